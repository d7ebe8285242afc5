import type { Entity } from "./ecs/component.ts";

export const SLOTS = 1024;
export const SLOT_MASK = SLOTS - 1;
/**
 * A slot is a chain of blocks, each one cache line: a link to the block before, then entities.
 * A list with a link per entity would cost a cache miss for each, one after another.
 */
const BLOCK = 16;

// A wheel allocates nothing until its first entry, as most timers of a short-lived world never get one.
const UNUSED = new Int32Array(SLOTS);
const NO_BLOCKS = new Int32Array(0);

/** A timer's entries, in a slot for each tick of a lap. Within a slot the latest fires first. */
export class Wheel {
  readonly #agenda: Uint8Array;
  /** For each slot, the place in `#blocks` of its latest entry, or 0. */
  #latest = UNUSED;
  #blocks = NO_BLOCKS;
  #freeBlock = 0;
  #blocksInUse = 0;
  #unusedBlock = BLOCK;

  /** `agenda` is shared by a world's wheels, and gets a 1 for each slot that any of them uses. */
  constructor(agenda: Uint8Array) {
    this.#agenda = agenda;
  }

  enter(entity: Entity, slot: number): void {
    this.#agenda[slot] = 1;
    const latest = this.#latest[slot];
    const at = latest === 0 || ((latest + 1) & (BLOCK - 1)) === 0 ? this.#addBlock(latest) + 1 : latest + 1;
    this.#blocks[at] = entity;
    this.#latest[slot] = at;
  }

  holds(tick: number): boolean {
    return this.#latest[tick & SLOT_MASK] !== 0;
  }

  /** Empties the slot for `now`, and fires those who are due. `deadlines` are as `Timer` keeps them. */
  turn(now: number, deadlines: Uint32Array, fire: (entity: Entity) => void): void {
    const slot = now & SLOT_MASK;
    let at = this.#latest[slot];
    this.#latest[slot] = 0;
    while (at !== 0) {
      const block = at & -BLOCK;
      for (; at > block; at--) {
        const entity = this.#blocks[at];
        const due = deadlines[entity] - 1;
        if (due === now) {
          deadlines[entity] = 0;
          fire(entity);
        } else if (due > now && (due & SLOT_MASK) === slot) {
          this.enter(entity, slot); // for a later lap
        }
      }
      at = this.#blocks[block];
      this.#blocks[block] = this.#freeBlock;
      this.#freeBlock = block;
      this.#blocksInUse--;
    }
  }

  /**
   * For each slot in use: its number, a count, and that many entities, oldest first. Stale entries are
   * state too, as one that a restart revives takes its old place in the firing order.
   */
  entries(): Int32Array {
    if (this.#blocksInUse === 0) return NO_BLOCKS;
    const [blocks, latest] = [this.#blocks, this.#latest];
    const entries = new Int32Array(this.#blocksInUse * (BLOCK + 1));
    let first = entries.length;
    for (let slot = SLOTS - 1; slot >= 0; slot--) {
      if (latest[slot] === 0) continue;
      const end = first;
      for (let at = latest[slot]; at !== 0; at = blocks[at]) {
        for (; at & (BLOCK - 1); at--) entries[--first] = blocks[at];
      }
      entries[first - 1] = end - first;
      entries[first - 2] = slot;
      first -= 2;
    }
    return entries.subarray(first);
  }

  /** Checks what `entries` gave, for ids below `ids`. Returns the work of putting it back. */
  load(entries: Int32Array, ids: number): () => void {
    const slots: [slot: number, entities: Int32Array][] = [];
    for (let at = 0; at < entries.length; at += 2 + entries[at + 1]) {
      const entities = entries.subarray(at + 2, at + 2 + entries[at + 1]);
      const whole = entities.length === entries[at + 1] && entries[at] === (entries[at] & SLOT_MASK);
      if (!whole || entities.some((entity) => entity < 1 || entity >= ids))
        throw new Error("the wheel is out of range");
      slots.push([entries[at], entities]);
    }
    return () => {
      this.#latest.fill(0);
      this.#freeBlock = 0;
      this.#blocksInUse = 0;
      this.#unusedBlock = BLOCK;
      for (const [slot, entities] of slots) for (const entity of entities) this.enter(entity, slot);
    };
  }

  #addBlock(link: number): number {
    const block = this.#freeBlock || this.#unusedBlock;
    if (block >= this.#blocks.length) {
      if (this.#latest === UNUSED) this.#latest = new Int32Array(SLOTS);
      const grown = new Int32Array(Math.max(2 * block, 8 * BLOCK));
      grown.set(this.#blocks);
      this.#blocks = grown;
    }
    if (this.#freeBlock) this.#freeBlock = this.#blocks[block];
    else this.#unusedBlock += BLOCK;
    this.#blocks[block] = link;
    this.#blocksInUse++;
    return block;
  }
}
