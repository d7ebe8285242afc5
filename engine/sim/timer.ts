import type { Entity } from "../ecs/component.ts";
import type { Entities } from "../ecs/entities.ts";
import { hasherOf } from "../snapshot/checksum.ts";
import { pickTrimmed } from "../snapshot/rows.ts";
import { type Contents, EMPTY, field, type TypedArray } from "../snapshot/section.ts";
import type { System } from "./schedule.ts";
import { Wheel } from "./wheel.ts";

// V8 treats a function that is written straight into a property as long-lived, which keeps the whole world alive.
// So the engine's classes assign their systems from constants. That makes a run of many short worlds a tenth faster.

/** Lets the inspector watch a tick. It must change nothing. */
export interface Probe {
  run(system: System): void;
  /** Wraps a timer's handler, to learn which entity it is called for. */
  follow(fire: (entity: Entity) => void): (entity: Entity) => void;
}

type Owner = Entities & { readonly probe: Probe | undefined; tickFor(entity: Entity): number };

/** How the name of a timer's section begins. */
export const TIMER = "timer ";

const NEVER_RAN = -2;
const NOT_SINCE_RESTORE = -1;

/**
 * At most one deadline per entity, kept on a timing wheel. A tick costs time only for the entities
 * that are due, and once warm nothing allocates. It stands still for an entity that sleeps. Get one from `world.timer`.
 */
export class Timer {
  /** @internal Its name in a snapshot, such as "timer thought". */
  readonly name: string;
  /** @internal What `system` last returned, so that the inspector can name it. */
  latestSystem: System | undefined;
  // With `declare`, a field is assigned only once, so V8 knows its type and skips the checks on each read.
  declare private readonly world: Owner;
  /** The wheel's array, kept here to save a lookup. */
  declare private readonly deadlines: Uint32Array;
  declare private readonly wheel: Wheel;
  /** The last tick in which its system ran; NEVER_RAN, or NOT_SINCE_RESTORE. */
  #ranAt = NEVER_RAN;

  /** @internal */
  constructor(world: Owner, name: string) {
    this.wheel = new Wheel(world.capacity + 1, world.sleepers);
    this.world = world;
    this.deadlines = this.wheel.deadlines;
    world.sections.set(name, {
      saveRows: (rows) => onlyField("deadlines", pickTrimmed(this.deadlines, rows)),
      save: () => onlyField("wheel", this.wheel.entries()),
      hash: () => this.wheel.hash(),
      hashRows: hasherOf(this.deadlines),
      load: (contents, alive) => this.#load(contents, alive),
    });
    this.name = name;
    world.onCleanUp((entity) => this.cancel(entity));
    world.sleepers.onWake((entity, since) => {
      if (this.running(entity)) this.start(entity, Math.max(0, this.deadlines[entity] - 1 - since));
    });
  }

  /** @internal Whether its system has ever run. */
  get scheduled(): boolean {
    return this.#ranAt !== NEVER_RAN;
  }

  /** Makes `entity` due `ticks` from now, in place of any earlier deadline. With 0 it fires when its system next runs. */
  start(entity: Entity, ticks: number): void {
    if (ticks < 0 || (ticks | 0) !== ticks) throw notAhead(ticks);
    this.world.assertAlive(entity);
    this.wheel.start(entity, this.world.tickFor(entity) + (ticks || Number(this.world.tick === this.#ranAt)));
  }

  /** @internal Like `start`, without its checks: `entity` must be alive, and `due` a later tick than this one. */
  startAt(entity: Entity, due: number): void {
    this.wheel.start(entity, due);
  }

  /** Stops the timer, if it is running. To pause, keep `remaining` and `start` with it later. */
  cancel(entity: Entity): void {
    this.wheel.stop(entity);
  }

  /** True from `start` until the timer fires or is cancelled. */
  running(entity: Entity): boolean {
    return this.deadlines[entity] > 0;
  }

  /** Ticks until the deadline, or 0 if there is none. */
  remaining(entity: Entity): number {
    return Math.max(0, this.deadlines[entity] - 1 - this.world.tickFor(entity));
  }

  /**
   * The system that stops each due timer and calls `fire`, for a game that orders its systems by hand: put
   * it in `world.schedule`. A timer that is only ever read needs none, and stops as its last tick ends.
   */
  system(fire: (entity: Entity) => void): System {
    const world = this.world;
    const wheel = this.wheel;
    const system: System = () => {
      const now = world.tick;
      this.#ranAt = now;
      if (wheel.holds(now)) wheel.turn(now, world.probe?.follow(fire) ?? fire);
    };
    this.latestSystem = system;
    return system;
  }

  /** @internal Called at the end of each tick for a timer whose system has never run. It stops those that are due. */
  expire(): void {
    const now = this.world.tick;
    if (!this.wheel.holds(now)) return;
    this.wheel.turn(now, () => {
      if (!this.latestSystem) return;
      throw new Error(
        `The ${this.name} is due, but its system has never run: put that in world.schedule, to run on every tick.`,
      );
    });
  }

  #load(contents: Contents, alive: Uint8Array): () => void {
    const deadlines = field(contents, "deadlines", "numbers")?.array ?? new Uint32Array(0);
    const entries = field(contents, "wheel", "numbers")?.array ?? new Int32Array(0);
    for (let entity = 0; entity < deadlines.length; entity++) {
      if (deadlines[entity] && !alive[entity]) throw new Error(`it runs for ${entity}, which is no entity`);
    }
    if (!(entries instanceof Int32Array)) throw new Error("the wheel is of another type");
    const fill = this.wheel.load(deadlines, entries, alive.length, this.world.ids.last + 1);
    return () => {
      fill();
      if (this.scheduled) this.#ranAt = NOT_SINCE_RESTORE;
    };
  }
}

function onlyField(name: string, array: TypedArray | undefined): Contents {
  return array?.length ? new Map([[name, { kind: "numbers", array }]]) : EMPTY;
}

function notAhead(ticks: number): RangeError {
  return new RangeError(`A timer cannot run for ${ticks} ticks: give a whole number from 0 to 2147483647.`);
}
