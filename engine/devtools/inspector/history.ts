import { type Decision, watchMinds } from "../../ai/utility.ts";
import type { Entity } from "../../ecs/component.ts";
import { feed } from "../../replay/inputs.ts";
import type { Recorder } from "../../replay/recorder.ts";
import type { Screen } from "../../screen/screen.ts";
import { TICKS_PER_SECOND } from "../../sim/clock.ts";
import type { AnyCommand, Input } from "../../sim/commands.ts";
import { type AnySimulation, worldOf } from "../../sim/rules.ts";
import type { System } from "../../sim/schedule.ts";
import type { Probe } from "../../sim/timer.ts";
import type { World } from "../../sim/world.ts";
import { copyState } from "../../snapshot/copy.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import type { SceneStack } from "../../ui/scene-stack.ts";
import { clamp } from "../../util/clamp.ts";
import { messageOf } from "../../util/errors.ts";

const SECONDS_KEPT = 20;

/** A run, as `Play` lends it to the inspector. */
export interface Inspected {
  readonly app: SceneStack & { readonly host: { now(): number } };
  readonly world: World<unknown, AnyCommand>;
  /** Builds the run's world afresh. */
  twin(): AnySimulation;
  /** Plays one more tick. */
  step(): void;
  /** Paints the game's own picture. */
  draw(screen: Screen): void;
  /** Saves the run as it now stands. */
  checkpoint(): void;
  /** The inspector has closed, perhaps with the world in the past. */
  closed(rewound: boolean): void;
}

/** What one tick did. */
export interface Tick {
  readonly tick: number;
  readonly commands: readonly Input[];
  readonly events: unknown[];
  /** The entity is 0 if there is no telling whose mind it was. One with no decision has gone, and its id is free. */
  readonly decisions: [Entity, Decision?][];
  readonly ms: Map<System, number>;
  checksum: number;
}

/** Up to a second of ticks, and the state before them, or why that could not be kept. */
interface Second {
  readonly start: Snapshot | string;
  readonly ticks: Tick[];
}

/**
 * A run's latest ticks, to any of which its world can be taken. A twin of the world plays its way there and
 * is copied, so that no view hears an event twice.
 */
export class History {
  /** True while this is restoring the world. Until the inspector closes, that is only a look. */
  travelling = false;
  readonly #run: Inspected;
  #seconds: Second[] = [];
  #twin: AnySimulation | undefined;
  /** While the world is in the past: the state that it left. */
  #present: { readonly tick: number; readonly state: Snapshot } | undefined;
  #underWay: Tick | undefined;

  constructor(run: Inspected) {
    this.#run = run;
    run.world.listen((event) => this.#underWay?.events.push(event));
    run.world.onDespawn((entity) => this.#underWay?.decisions.push([entity]));
    run.world.onRestore(() => {
      if (this.travelling) return;
      this.#seconds = [];
      this.#present = undefined;
    });
  }

  /** How many ticks the world is behind the furthest that it has been. */
  get behind(): number {
    return this.#present ? this.#present.tick - this.#run.world.tick : 0;
  }

  /** The ticks that led to the world as it stands, oldest first. */
  get past(): Tick[] {
    return this.#seconds.flatMap(({ ticks }) => ticks).filter(({ tick }) => tick < this.#run.world.tick);
  }

  /** Takes down one step of `recorder`. */
  record(recorder: Recorder): void {
    const { world } = this.#run;
    const { ticks } = this.#latestSecond();
    const commands = world.inputs.all();
    const tick: Tick = { tick: world.tick, commands, events: [], decisions: [], ms: new Map(), checksum: 0 };
    const probe = new TickProbe(tick, this.#run);
    this.#underWay = tick;
    world.probe = probe;
    try {
      watchMinds(probe.decided, () => recorder.step());
    } finally {
      this.#underWay = undefined;
      world.probe = undefined;
    }
    tick.checksum = recorder.checksum;
    ticks.push(tick);
  }

  /** Takes the world as near to `tick` as is kept. If it cannot, this throws and leaves the world be. */
  goTo(tick: number): void {
    const { world } = this.#run;
    const last = world.tick + this.behind;
    const goal = clamp(tick, this.#seconds[0]?.ticks[0].tick ?? last, last);
    if (goal === world.tick) return;
    const present = this.#present ?? { tick: last, state: world.copy() };
    const state = goal === last ? present.state : this.#replayTo(goal);
    this.#present = goal === last ? undefined : present;
    this.travelling = true;
    try {
      world.rewind(state);
    } finally {
      this.travelling = false;
    }
  }

  /** Makes the tick that the world is at the present. */
  dropFuture(): void {
    const now = this.#run.world.tick;
    this.#seconds = this.#seconds
      .map(({ start, ticks }) => ({ start, ticks: ticks.filter(({ tick }) => tick < now) }))
      .filter(({ ticks }) => ticks.length > 0);
    this.#present = undefined;
  }

  #replayTo(goal: number): Snapshot {
    // From before the goal if possible, since a kept state has the next tick's commands waiting in it.
    const { start, ticks } = this.#seconds.findLast(({ ticks }) => ticks[0].tick < goal) ?? this.#seconds[0];
    if (typeof start === "string") throw new Error(start);
    this.#twin ??= this.#run.twin();
    const twin = worldOf(this.#twin);
    twin.rewind({ ...start, state: copyState(start.state) });
    const steps = ticks.filter(({ tick }) => tick < goal);
    for (const { commands } of steps) {
      feed(twin, commands);
      twin.step();
    }
    if (steps.length > 0 && twin.checksum() !== steps[steps.length - 1].checksum)
      throw new Error(
        "The run plays out differently a second time, so some state is outside the world. syncTest finds it.",
      );
    return twin.copy();
  }

  #latestSecond(): Second {
    const latest = this.#seconds.at(-1);
    if (latest && latest.ticks.length < TICKS_PER_SECOND) return latest;
    let start: Second["start"];
    try {
      start = this.#run.world.copy();
    } catch (error) {
      // A world with no snapshots can still be looked at.
      start = messageOf(error);
    }
    const second = { start, ticks: [] };
    this.#seconds = [...this.#seconds.slice(-SECONDS_KEPT), second];
    return second;
  }
}

/** Times a tick's systems, and works out whose mind makes each decision. */
class TickProbe implements Probe {
  readonly #tick: Tick;
  readonly #run: Inspected;
  /** Whose timer is firing. */
  #due: Entity = 0;

  constructor(tick: Tick, run: Inspected) {
    this.#tick = tick;
    this.#run = run;
  }

  run(system: System): void {
    const { host } = this.#run.app;
    const { ms } = this.#tick;
    const began = host.now();
    system();
    ms.set(system, (ms.get(system) ?? 0) + host.now() - began);
  }

  follow(fire: (entity: Entity) => void): (entity: Entity) => void {
    return (entity) => {
      this.#due = entity;
      fire(entity);
      this.#due = 0;
    };
  }

  readonly decided = (decision: Decision): void => {
    const { situation } = decision;
    const own = typeof situation === "number" && this.#run.world.alive(situation) ? situation : 0;
    this.#tick.decisions.push([this.#due || own, decision]);
  };
}
