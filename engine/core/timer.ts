import type { Entity } from "./component.ts";
import { fold } from "./hash.ts";

/** One piece of a tick's work. */
export type System = () => void;

interface Owner {
  readonly tick: number;
  assertAlive(entity: Entity): void;
}

const SLOTS = 1024;
// An entity's three words sit side by side, so that a timer costs one cache miss in a large world.
const DEADLINE = 0;
const NEXT = 1;
const PREVIOUS = 2;
const WORDS = 3;

/**
 * At most one deadline per entity, kept on a timing wheel. A tick costs time only for the entities
 * that are due, and starting or cancelling allocates nothing. Get one from `world.timer()`.
 */
export class Timer {
  readonly #world: Owner;
  readonly #firstInSlot = new Int32Array(SLOTS);
  readonly #links: Int32Array;
  readonly #due: Int32Array;

  /** @internal */
  constructor(world: Owner, ids: number) {
    this.#world = world;
    this.#links = new Int32Array(ids * WORDS);
    this.#due = new Int32Array(ids);
  }

  /** Makes `entity` due `ticks` from now, in place of any earlier deadline. */
  start(entity: Entity, ticks: number): void {
    if (ticks < 1 || (ticks | 0) !== ticks) throw notAhead(ticks);
    this.#world.assertAlive(entity);
    this.cancel(entity);
    const links = this.#links;
    const deadline = this.#world.tick + ticks;
    const slot = deadline & (SLOTS - 1);
    const first = this.#firstInSlot[slot];
    links[entity * WORDS + DEADLINE] = deadline;
    links[entity * WORDS + NEXT] = first;
    links[entity * WORDS + PREVIOUS] = 0;
    links[first * WORDS + PREVIOUS] = entity;
    this.#firstInSlot[slot] = entity;
  }

  /** Stops the timer, if it is running. To pause, keep `remaining` and `start` with it later. */
  cancel(entity: Entity): void {
    const links = this.#links;
    const deadline = links[entity * WORDS + DEADLINE];
    if (!deadline) return;
    const next = links[entity * WORDS + NEXT];
    const previous = links[entity * WORDS + PREVIOUS];
    if (previous === 0) this.#firstInSlot[deadline & (SLOTS - 1)] = next;
    else links[previous * WORDS + NEXT] = next;
    links[next * WORDS + PREVIOUS] = previous;
    links[entity * WORDS + DEADLINE] = 0;
  }

  /** True from `start` until the timer fires or is cancelled. */
  running(entity: Entity): boolean {
    return this.#links[entity * WORDS + DEADLINE] > 0;
  }

  /** Ticks until the deadline, or 0 if there is none. */
  remaining(entity: Entity): number {
    return Math.max(0, this.#links[entity * WORDS + DEADLINE] - this.#world.tick);
  }

  /** The system that stops each due timer and calls `fire`. Every timer needs one in `world.schedule`. */
  system(fire: (entity: Entity) => void): System {
    const links = this.#links;
    const due = this.#due;
    return () => {
      const now = this.#world.tick;
      let count = 0;
      // Listed first, since `fire` may relink the slot.
      for (let e = this.#firstInSlot[now & (SLOTS - 1)]; e !== 0; e = links[e * WORDS + NEXT])
        due[count++] = e;
      for (let i = 0; i < count; i++) {
        const entity = due[i];
        // Anything else was cancelled a moment ago, or waits for a later turn of the wheel.
        if (links[entity * WORDS + DEADLINE] !== now) continue;
        this.cancel(entity);
        fire(entity);
      }
    };
  }

  /** @internal */
  hash(hash: number, lastId: Entity): number {
    let result = hash;
    for (let entity = 1; entity <= lastId; entity++)
      result = fold(result, this.#links[entity * WORDS + DEADLINE]);
    return result;
  }
}

function notAhead(ticks: number): RangeError {
  return new RangeError(`A timer cannot run for ${ticks} ticks: give a whole number from 1, or act at once.`);
}
