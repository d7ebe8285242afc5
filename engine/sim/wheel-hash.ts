import type { Entity } from "../ecs/component.ts";
import { fold } from "../util/hash.ts";

/** A digest of a wheel that is updated on each change, so that a checksum reads none of its entries. */
export class WheelHash {
  /** A sum with a term for each deadline and each slot, and so 0 for an empty wheel. */
  value = 0;
  readonly #slots: Int32Array;

  constructor(slots: number) {
    this.#slots = new Int32Array(slots);
  }

  /** 0 is no deadline. */
  moveDeadline(entity: Entity, from: number, to: number): void {
    const key = fold(1, entity);
    this.value = (this.value - (from ? fold(key, from) : 0) + (to ? fold(key, to) : 0)) | 0;
  }

  enter(entity: Entity, slot: number): void {
    const before = this.#slots[slot];
    this.#slots[slot] = fold(before || fold(2, slot), entity);
    this.value = (this.value + this.#slots[slot] - before) | 0;
  }

  empty(slot: number): void {
    this.value = (this.value - this.#slots[slot]) | 0;
    this.#slots[slot] = 0;
  }
}
