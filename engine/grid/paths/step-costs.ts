import { DX, DY, type Point, STRAIGHT_HEADINGS } from "../direction.ts";
import { SOLID, type Tile, type TileMap } from "../tile-map.ts";

/** Where a search may step, and what that costs. */
export interface StepOptions<T extends Tile = Tile> {
  /**
   * The price of entering a cell, where ordinary floor is 1 and `Infinity` bars it. A diagonal step pays 1.4 times
   * that. It is asked about solid tiles too, so that it can allow a door. `cell` is reused, so do not keep it.
   * By default, solid tiles are barred and all others cost 1.
   */
  cost?(tile: T, cell: Point): number;
  /** Set it to false to keep to four directions. */
  readonly diagonals?: boolean;
}

/** The legal steps of one search. It asks for a cell's price once, and only if the search comes near it. */
export class StepCosts {
  /** By cell. It is valid for the cells that `exits` or `allows` has allowed, and only if `weighted`. */
  prices = new Float64Array(0);
  weighted = false;
  /** A bit for each heading that may be used. */
  headings = 0;
  /** The number of the search that last asked about each cell, so that a new search need not clear anything. */
  #askedIn = new Float64Array(0);
  #search = 0;
  #map!: TileMap;
  #options!: StepOptions;
  #leastPrice = 0;
  readonly #cell = { x: 0, y: 0 };

  /** Begins a search, in which a price below `leastPrice` is an error. */
  begin(map: TileMap, options: StepOptions, leastPrice: number): void {
    this.#map = map;
    this.#options = options;
    this.#leastPrice = leastPrice;
    this.headings = options.diagonals === false ? STRAIGHT_HEADINGS : 0xff;
    this.#search++;
    this.weighted = options.cost !== undefined;
    if (!this.weighted || this.prices.length >= map.flags.length) return;
    this.prices = new Float64Array(map.flags.length);
    this.#askedIn = new Float64Array(map.flags.length);
  }

  /** Whether a step can end on `cell`. */
  allows(cell: number): boolean {
    if (!this.weighted) return !(this.#map.flags[cell] & SOLID);
    if (this.#askedIn[cell] !== this.#search) this.#ask(cell);
    return this.prices[cell] < Infinity;
  }

  /** One bit for each heading in which a step from `cell` is legal. */
  exits(cell: number): number {
    if (!this.weighted) return this.#map.exits()[cell] & this.headings;
    const { width, height, flags } = this.#map;
    const x = cell % width;
    const y = (cell - x) / width;
    let allowed = 0;
    let solid = flags[cell] & SOLID ? 0xff : 0;
    let open = 0;
    for (let heading = 0; heading < 8; heading++) {
      const toX = x + DX[heading];
      const toY = y + DY[heading];
      const bit = (1 << heading) & this.headings;
      if (!bit || toX < 0 || toY < 0 || toX >= width || toY >= height) continue;
      if (!this.allows(toY * width + toX)) continue;
      allowed |= bit;
      if (flags[toY * width + toX] & SOLID) solid |= bit;
      else open |= bit;
    }
    // A diagonal needs an allowed cell beside it. A closed door does not count, since `Movement` would not squeeze
    // past it. But if the step begins or ends in a solid tile, the walker may be a ghost, and a solid one does.
    return allowed & (STRAIGHT_HEADINGS | beside(open) | (solid & beside(allowed)));
  }

  #ask(index: number): void {
    const cell = this.#cell;
    cell.x = index % this.#map.width;
    cell.y = (index - cell.x) / this.#map.width;
    const price = this.#options.cost?.(this.#map.at(cell), cell);
    if (typeof price !== "number" || !(price >= this.#leastPrice)) {
      const least = this.#leastPrice === Number.MIN_VALUE ? "above 0" : `from ${this.#leastPrice}`;
      throw new RangeError(`Cell ${cell.x},${cell.y} cannot cost ${price}: give a number ${least}.`);
    }
    this.prices[index] = price;
    this.#askedIn[index] = this.#search;
  }
}

/** The headings that are next to any of these. */
function beside(headings: number): number {
  return (headings << 1) | (headings >> 1) | (headings << 7);
}
