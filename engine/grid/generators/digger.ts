import Digger from "rot-js/lib/map/digger.js";
import RNG from "rot-js/lib/rng.js";

/**
 * rot.js's digger, with the same result for the same dice. At every attempt, the original scans and sorts all the
 * walls that it might dig through. This leaves only the few priority walls in `_walls`, and keeps the rest sorted.
 */
export class LinearDigger extends Digger {
  readonly #ordinary = new SortedCells(this._width, this._height);

  override _findWall(): string | null {
    for (const [wall, priority] of Object.entries(this._walls)) {
      const [x, y] = wall.split(",").map(Number);
      this.#ordinary.set(x, y, priority === 1);
      if (priority === 1) delete this._walls[wall];
    }
    if (Object.keys(this._walls).length > 0 || this.#ordinary.size === 0) return super._findWall();
    return this.#ordinary.take(Math.floor(RNG.getUniform() * this.#ordinary.size)).join(",");
  }

  override _removeSurroundingWalls(x: number, y: number): void {
    super._removeSurroundingWalls(x, y);
    for (const by of [-2, -1, 1, 2]) {
      this.#ordinary.set(x + by, y, false);
      this.#ordinary.set(x, y + by, false);
    }
  }
}

/** A set of cells in the order of their text, "x,y". It is a Fenwick tree, so each call takes logarithmic time. */
class SortedCells {
  size = 0;
  readonly #columns: TextOrder;
  readonly #rows: TextOrder;
  readonly #present: Uint8Array;
  readonly #counts: Int32Array;

  constructor(width: number, height: number) {
    this.#columns = textOrder(width);
    this.#rows = textOrder(height);
    this.#present = new Uint8Array(width * height);
    this.#counts = new Int32Array(width * height + 1);
  }

  /** Adds or removes a cell. It ignores one that is off the map. */
  set(x: number, y: number, present: boolean): void {
    const rank = this.#columns.ranks[x] * this.#rows.ranks.length + this.#rows.ranks[y];
    const change = Number(present) - this.#present[rank];
    if (!change) return;
    this.#present[rank] += change;
    this.size += change;
    for (let node = rank + 1; node < this.#counts.length; node += node & -node) this.#counts[node] += change;
  }

  /** Removes and returns the cell that has `index` others before it. */
  take(index: number): [x: number, y: number] {
    let rank = 0;
    for (let step = 1 << 30, left = index; step > 0; step >>= 1) {
      if (rank + step >= this.#counts.length || this.#counts[rank + step] > left) continue;
      rank += step;
      left -= this.#counts[rank];
    }
    const height = this.#rows.ranks.length;
    const [x, y] = [this.#columns.sorted[Math.floor(rank / height)], this.#rows.sorted[rank % height]];
    this.set(x, y, false);
    return [x, y];
  }
}

/** The numbers from 0 in the order of their text, and the place of each in that order. */
type TextOrder = { readonly sorted: readonly number[]; readonly ranks: readonly number[] };

function textOrder(length: number): TextOrder {
  const sorted = Array.from({ length }, (_, number) => number).sort();
  const ranks = sorted.map(() => 0);
  for (const [rank, number] of sorted.entries()) ranks[number] = rank;
  return { sorted, ranks };
}
