import type { Entity } from "../ecs/component.ts";
import type { Sleepers } from "../ecs/sleepers.ts";
import { overwrite } from "../snapshot/arrays.ts";
import type { TypedArray } from "../snapshot/section.ts";
import { mix } from "../util/hash.ts";

/** An enum, because esbuild writes its values into the code. A constant would be a variable for the hot path to load. */
enum Size {
  Slots = 1024,
  /**
   * A slot is a chain of blocks, each one cache line: a link to the block before, then entities.
   * A list with a link per entity would cost a cache miss for each, one after another.
   */
  Block = 16,
}

/** The slot that holds the entries for `tick`. `Wheel` writes this out, as V8 inlines only so many calls into a caller. */
export function slotOf(tick: number): number {
  return tick & (Size.Slots - 1);
}

// A wheel allocates nothing until its first entry, as most timers of a short-lived world never get one.
const UNUSED = new Int32Array(Size.Slots);
const NO_BLOCKS = new Int32Array(0);

/** A timer's deadlines, with entries in a slot for each tick of a lap. Within a slot the latest fires first. */
export class Wheel {
  /**
   * One more than the tick at which each is due, or 0. An entry in a slot that disagrees with it was
   * cancelled or restarted, and is dropped when its slot comes round. Only this class may change it.
   */
  declare readonly deadlines: Uint32Array;
  /** For each slot, the place in `#blocks` of its latest entry, or 0. */
  #latest = UNUSED;
  #blocks = NO_BLOCKS;
  #freeBlock = 0;
  #blocksInUse = 0;
  #unusedBlock = Size.Block;
  /** Their entries are dropped too, and they are entered again when they wake. */
  declare private readonly sleepers: Sleepers;

  constructor(ids: number, sleepers: Sleepers) {
    this.sleepers = sleepers;
    this.deadlines = new Uint32Array(ids);
  }

  start(entity: Entity, due: number): void {
    this.deadlines[entity] = due + 1;
    this.#enter(entity, due & (Size.Slots - 1));
  }

  stop(entity: Entity): void {
    this.deadlines[entity] = 0;
  }

  holds(tick: number): boolean {
    return this.#latest[tick & (Size.Slots - 1)] !== 0;
  }

  /** Empties the slot for `now`, and fires those who are due. */
  turn(now: number, fire: (entity: Entity) => void): void {
    const { deadlines, sleepers } = this;
    const slot = now & (Size.Slots - 1);
    let at = this.#latest[slot];
    this.#latest[slot] = 0;
    while (at !== 0) {
      for (; at & (Size.Block - 1); at--) {
        const entity = this.#blocks[at];
        if (sleepers.count > 0 && sleepers.has(entity)) continue;
        const due = deadlines[entity] - 1;
        if (due === now) {
          deadlines[entity] = 0;
          fire(entity);
        } else if (due > now && (due & (Size.Slots - 1)) === slot) {
          this.#enter(entity, slot); // for a later lap
        }
      }
      const block = at;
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
    const blocks = this.#blocks;
    const latest = this.#latest;
    const entries = new Int32Array(this.#blocksInUse * (Size.Block + 1));
    let first = entries.length;
    for (let slot = Size.Slots - 1; slot >= 0; slot--) {
      if (latest[slot] === 0) continue;
      const end = first;
      for (let at = latest[slot]; at !== 0; at = blocks[at]) {
        for (; at & (Size.Block - 1); at--) entries[--first] = blocks[at];
      }
      entries[first - 1] = end - first;
      entries[first - 2] = slot;
      first -= 2;
    }
    return entries.subarray(first);
  }

  /** A digest of what `entries` gives, and so 0 for an empty wheel. */
  hash(): number {
    const blocks = this.#blocks;
    const latest = this.#latest;
    if (this.#blocksInUse === 0) return 0;
    let sum = 0;
    for (let slot = 0; slot < Size.Slots; slot++) {
      if (latest[slot] === 0) continue;
      let hash = mix(0, ~slot);
      for (let at = latest[slot]; at !== 0; at = blocks[at]) {
        for (; at & (Size.Block - 1); at--) hash = mix(hash, blocks[at]);
      }
      sum = (sum + hash) | 0;
    }
    return sum;
  }

  /** Checks saved deadlines, and what `entries` gave, for ids below `ids`. Returns a function that puts them in place. */
  load(deadlines: TypedArray, entries: Int32Array, ids: number, used: number): () => void {
    const fill = overwrite(this.deadlines, deadlines, "deadlines", used);
    if (!isValid(entries, ids)) throw new Error("the wheel is out of range");
    return () => {
      fill();
      this.#latest.fill(0);
      this.#freeBlock = 0;
      this.#blocksInUse = 0;
      this.#unusedBlock = Size.Block;
      eachEntry(entries, (entity, slot) => this.#enter(entity, slot));
    };
  }

  #enter(entity: Entity, slot: number): void {
    const latest = this.#latest[slot];
    const at =
      latest === 0 || ((latest + 1) & (Size.Block - 1)) === 0 ? this.#addBlock(latest) + 1 : latest + 1;
    this.#blocks[at] = entity;
    this.#latest[slot] = at;
  }

  #addBlock(link: number): number {
    const block = this.#freeBlock || this.#unusedBlock;
    if (block >= this.#blocks.length) this.#grow();
    if (this.#freeBlock) this.#freeBlock = this.#blocks[block];
    else this.#unusedBlock += Size.Block;
    this.#blocks[block] = link;
    this.#blocksInUse++;
    return block;
  }

  #grow(): void {
    if (this.#latest === UNUSED) this.#latest = new Int32Array(Size.Slots);
    const grown = new Int32Array(Math.max(2 * this.#blocks.length, 8 * Size.Block));
    grown.set(this.#blocks);
    this.#blocks = grown;
  }
}

/** Reads a list as `entries` gives it. */
function eachEntry(entries: Int32Array, visit: (entity: Entity, slot: number) => void): void {
  for (let at = 0; at < entries.length; ) {
    const slot = entries[at++];
    for (let count = entries[at++]; count > 0; count--) visit(entries[at++], slot);
  }
}

function isValid(entries: Int32Array, ids: number): boolean {
  for (let at = 0; at < entries.length; ) {
    const slot = entries[at++];
    let count = entries[at++];
    if (slot !== (slot & (Size.Slots - 1)) || !(count >= 0 && count <= entries.length - at)) return false;
    for (; count > 0; count--, at++) if (entries[at] < 1 || entries[at] >= ids) return false;
  }
  return true;
}
