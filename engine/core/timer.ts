import type { Entity } from "./component.ts";
import { hashNumbers } from "./hash.ts";

/** One piece of a tick's work. */
export type System = () => void;

interface Owner {
  readonly tick: number;
  assertAlive(entity: Entity): void;
}

const SLOTS = 1024;
/**
 * A slot is a chain of blocks, each one cache line: a link to the block before, then entities.
 * A list with a link per entity would cost a cache miss for each, one after another.
 */
const BLOCK = 16;

/**
 * At most one deadline per entity, kept on a timing wheel. A tick costs time only for the entities
 * that are due, and once warm nothing allocates. Get one from `world.timer()`.
 */
export class Timer {
  readonly #world: Owner;
  /** The truth. An entry in a slot that disagrees was cancelled or restarted, and is dropped when met. */
  readonly #deadlines: Int32Array;
  /** For each slot, the place in `#blocks` of its latest entry, or 0. */
  readonly #latest = new Int32Array(SLOTS);
  #blocks = new Int32Array(8 * BLOCK);
  #freeBlock = 0;
  #unusedBlock = BLOCK;

  /** @internal */
  constructor(world: Owner, ids: number) {
    this.#world = world;
    this.#deadlines = new Int32Array(ids);
  }

  /** Makes `entity` due `ticks` from now, in place of any earlier deadline. */
  start(entity: Entity, ticks: number): void {
    if (ticks < 1 || (ticks | 0) !== ticks) throw notAhead(ticks);
    this.#world.assertAlive(entity);
    const deadline = this.#world.tick + ticks;
    this.#deadlines[entity] = deadline;
    this.#enter(entity, deadline & (SLOTS - 1));
  }

  /** Stops the timer, if it is running. To pause, keep `remaining` and `start` with it later. */
  cancel(entity: Entity): void {
    this.#deadlines[entity] = 0;
  }

  /** True from `start` until the timer fires or is cancelled. */
  running(entity: Entity): boolean {
    return this.#deadlines[entity] > 0;
  }

  /** Ticks until the deadline, or 0 if there is none. */
  remaining(entity: Entity): number {
    return Math.max(0, this.#deadlines[entity] - this.#world.tick);
  }

  /** The system that stops each due timer and calls `fire`. Every timer needs one in `world.schedule`. */
  system(fire: (entity: Entity) => void): System {
    const deadlines = this.#deadlines;
    return () => {
      const now = this.#world.tick;
      const slot = now & (SLOTS - 1);
      let at = this.#latest[slot];
      this.#latest[slot] = 0;
      while (at !== 0) {
        const block = at & -BLOCK;
        for (; at > block; at--) {
          const entity = this.#blocks[at];
          const deadline = deadlines[entity];
          if (deadline === now) {
            deadlines[entity] = 0;
            fire(entity);
          } else if (deadline > now && (deadline & (SLOTS - 1)) === slot) {
            this.#enter(entity, slot); // for a later turn of the wheel
          }
        }
        at = this.#blocks[block];
        this.#blocks[block] = this.#freeBlock;
        this.#freeBlock = block;
      }
    };
  }

  /** @internal */
  hash(hash: number, lastId: Entity): number {
    return hashNumbers(hash, this.#deadlines, lastId + 1);
  }

  #enter(entity: Entity, slot: number): void {
    const latest = this.#latest[slot];
    const at = latest === 0 || ((latest + 1) & (BLOCK - 1)) === 0 ? this.#addBlock(latest) + 1 : latest + 1;
    this.#blocks[at] = entity;
    this.#latest[slot] = at;
  }

  #addBlock(link: number): number {
    const block = this.#freeBlock || this.#unusedBlock;
    if (block === this.#blocks.length) {
      const grown = new Int32Array(2 * block);
      grown.set(this.#blocks);
      this.#blocks = grown;
    }
    if (this.#freeBlock) this.#freeBlock = this.#blocks[block];
    else this.#unusedBlock += BLOCK;
    this.#blocks[block] = link;
    return block;
  }
}

function notAhead(ticks: number): RangeError {
  return new RangeError(`A timer cannot run for ${ticks} ticks: give a whole number from 1, or act at once.`);
}
