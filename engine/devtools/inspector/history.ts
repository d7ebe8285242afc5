import { type Decision, watchMinds } from "../../ai/utility.ts";
import type { Entity } from "../../ecs/component.ts";
import { setCommands } from "../../replay/inputs.ts";
import type { Recorder } from "../../replay/recorder.ts";
import type { Screen } from "../../screen/screen.ts";
import { TICKS_PER_SECOND } from "../../sim/clock.ts";
import type { Input } from "../../sim/commands.ts";
import { type AnySimulation, type AnyWorld, worldOf } from "../../sim/rules.ts";
import type { System } from "../../sim/schedule.ts";
import { copyState } from "../../snapshot/copy.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import type { SceneStack } from "../../ui/scene-stack.ts";
import { clamp } from "../../util/clamp.ts";
import { messageOf } from "../../util/errors.ts";

const SECONDS_KEPT = 20;

/** The part of a `Play` that the inspector uses. */
export interface Inspected {
  readonly app: SceneStack & { readonly host: { now(): number } };
  readonly world: AnyWorld;
  /** Builds a new copy of the run's world, at tick 0. */
  replica(): AnySimulation;
  /** Plays one more tick. */
  step(): void;
  draw(screen: Screen): void;
  checkpoint(): void;
  /** Called when the inspector closes. `rewound` says whether the world was left in the past. */
  closed(rewound: boolean): void;
}

/** What happened in one tick. */
export interface Tick {
  readonly tick: number;
  readonly commands: readonly Input[];
  readonly events: unknown[];
  /** The entity is 0 if the decision's owner is unknown. An entry with no decision marks a despawn. */
  readonly decisions: [Entity, Decision?][];
  readonly ms: Map<System, number>;
  /** The one in the recording, if it has one for this tick. */
  checksum?: number | undefined;
}

/** Up to a second of ticks. `start` is the state before them, or the error from copying it. */
interface Second {
  readonly start: Snapshot | string;
  readonly ticks: Tick[];
}

/** Keeps a run's latest ticks, and seeks among them by replaying a second world, so that no event fires twice. */
export class History {
  /** True while `goTo` is restoring the world. `Play` ignores such restores. */
  seeking = false;
  readonly run: Inspected;
  #seconds: Second[] = [];
  #replica: AnySimulation | undefined;
  /** The latest state, kept while the world is in the past. */
  #present: { readonly tick: number; readonly state: Snapshot } | undefined;
  #currentTick: Tick | undefined;

  constructor(run: Inspected) {
    this.run = run;
    run.world.listen((event) => this.#currentTick?.events.push(event));
    run.world.onDespawn((entity) => this.#currentTick?.decisions.push([entity]));
    run.world.onRestore(() => {
      if (this.seeking) return;
      this.#seconds = [];
      this.#present = undefined;
    });
  }

  /** How many ticks the world is behind the latest one played. */
  get behind(): number {
    return this.#present ? this.#present.tick - this.run.world.tick : 0;
  }

  /** The ticks that led to the world as it stands, oldest first. */
  get past(): Tick[] {
    return this.#seconds.flatMap(({ ticks }) => ticks).filter(({ tick }) => tick < this.run.world.tick);
  }

  /** Steps `recorder` once, and logs what happened. */
  record(recorder: Recorder): void {
    const { world, app } = this.run;
    const { ticks } = this.#latestSecond();
    const commands = world.inputs.all();
    const tick: Tick = { tick: world.tick, commands, events: [], decisions: [], ms: new Map() };
    // A decision belongs to the entity whose timer is firing, or else to the one that it is about.
    let timerOwner: Entity = 0;
    const decided = (decision: Decision): void => {
      const { situation } = decision;
      const subject = typeof situation === "number" && world.alive(situation) ? situation : 0;
      tick.decisions.push([timerOwner || subject, decision]);
    };
    this.#currentTick = tick;
    world.probe = {
      run(system) {
        const began = app.host.now();
        system();
        tick.ms.set(system, (tick.ms.get(system) ?? 0) + app.host.now() - began);
      },
      follow: (fire) => (entity) => {
        timerOwner = entity;
        fire(entity);
        timerOwner = 0;
      },
    };
    try {
      watchMinds(decided, () => recorder.step());
    } finally {
      this.#currentTick = undefined;
      world.probe = undefined;
    }
    tick.checksum = recorder.checksum;
    ticks.push(tick);
  }

  /** Moves the world to the kept tick nearest to `tick`. If that fails, it throws and changes nothing. */
  goTo(tick: number): void {
    const { world } = this.run;
    const last = world.tick + this.behind;
    const goal = clamp(tick, this.#seconds[0]?.ticks[0].tick ?? last, last);
    if (goal === world.tick) return;
    const present = this.#present ?? { tick: last, state: world.snapshots.copy() };
    const state = goal === last ? present.state : this.#replayTo(goal);
    this.#present = goal === last ? undefined : present;
    this.seeking = true;
    try {
      world.snapshots.rewind(state);
    } finally {
      this.seeking = false;
    }
  }

  /** Discards the ticks after the current one. */
  dropFuture(): void {
    const now = this.run.world.tick;
    this.#seconds = this.#seconds
      .map(({ start, ticks }) => ({ start, ticks: ticks.filter(({ tick }) => tick < now) }))
      .filter(({ ticks }) => ticks.length > 0);
    this.#present = undefined;
  }

  #replayTo(goal: number): Snapshot {
    // Start before the goal if possible, since a kept state includes the next tick's queued commands.
    const { start, ticks } = this.#seconds.findLast(({ ticks }) => ticks[0].tick < goal) ?? this.#seconds[0];
    if (typeof start === "string") throw new Error(start);
    this.#replica ??= this.run.replica();
    const replica = worldOf(this.#replica);
    replica.snapshots.rewind({ ...start, state: copyState(start.state) });
    const steps = ticks.filter(({ tick }) => tick < goal);
    const compared = steps.findLast(({ checksum }) => checksum !== undefined);
    for (const step of steps) {
      setCommands(replica, step.commands);
      replica.step();
      if (step === compared && replica.checksum() !== step.checksum)
        throw new Error(
          "The run plays out differently a second time, so some state is outside the world. syncTest finds it.",
        );
    }
    return replica.snapshots.copy();
  }

  #latestSecond(): Second {
    const latest = this.#seconds.at(-1);
    if (latest && latest.ticks.length < TICKS_PER_SECOND) return latest;
    let start: Second["start"];
    try {
      start = this.run.world.snapshots.copy();
    } catch (error) {
      // A world that cannot be copied can still be inspected.
      start = messageOf(error);
    }
    const second = { start, ticks: [] };
    this.#seconds = [...this.#seconds.slice(-SECONDS_KEPT), second];
    return second;
  }
}
