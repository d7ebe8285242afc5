import { DX, DY, type Point } from "./direction.ts";

/** What the engine needs to know about a tile. Add your own fields, such as a glyph. */
export interface Tile {
  /** Nobody can stand here. */
  readonly solid?: boolean;
  /** Nobody can see past it. */
  readonly opaque?: boolean;
}

export const SOLID = 1;
export const OPAQUE = 2;

/** A rectangle of tiles. */
export class TileMap<T extends Tile = Tile> {
  readonly width: number;
  readonly height: number;
  /** @internal SOLID and OPAQUE bits, row by row. */
  readonly flags: Uint8Array;
  readonly #tiles: T[];
  #exits: Uint8Array | undefined;

  /** A map that is `fill` everywhere. */
  constructor(width: number, height: number, fill: T) {
    if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
      throw new RangeError(`A map cannot be ${width}x${height}: give whole sides from 1.`);
    }
    this.width = width;
    this.height = height;
    this.flags = new Uint8Array(width * height).fill(flagsOf(fill));
    this.#tiles = new Array<T>(width * height).fill(fill);
  }

  /** Reads a picture with one character per tile. Indentation and blank lines are ignored. */
  static parse<T extends Tile>(picture: string, legend: Readonly<Record<string, T>>): TileMap<T> {
    const rows = picture.split("\n").flatMap((line) => (line.trim() ? [[...line.trim()]] : []));
    const map = new TileMap(rows[0]?.length ?? 0, rows.length, Object.values(legend)[0]);
    rows.forEach((row, y) => {
      if (row.length !== map.width)
        throw new Error(`Row ${y} of the map needs ${map.width} tiles, like row 0.`);
      row.forEach((symbol, x) => {
        if (!legend[symbol]) throw new Error(`The map has "${symbol}" at ${x},${y}: add it to the legend.`);
        map.set({ x, y }, legend[symbol]);
      });
    });
    return map;
  }

  /** Whether `cell` is on the map. */
  contains({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height && (x | 0) === x && (y | 0) === y;
  }

  /** A cell's place in a row-by-row array, for data that you keep per cell. */
  index(cell: Point): number {
    if (!this.contains(cell)) throw offTheMap(cell, this);
    return cell.y * this.width + cell.x;
  }

  /** The tile at `cell`. */
  at(cell: Point): T {
    return this.#tiles[this.index(cell)];
  }

  /** Replaces the tile at `cell`. Sight and flow fields notice when they are next computed. */
  set(cell: Point, tile: T): void {
    const index = this.index(cell);
    this.#tiles[index] = tile;
    this.flags[index] = flagsOf(tile);
    this.#exits = undefined;
  }

  /** The cells whose tile passes `test`, row by row. */
  find(test: (tile: T) => boolean): Point[] {
    const { width } = this;
    return this.#tiles.flatMap((tile, i) => (test(tile) ? [{ x: i % width, y: Math.floor(i / width) }] : []));
  }

  /** @internal Per cell, one bit for each heading in which a step is legal. */
  exits(): Uint8Array {
    this.#exits ??= this.flags.map((_, index) =>
      this.#exitsFrom(index % this.width, Math.floor(index / this.width)),
    );
    return this.#exits;
  }

  #exitsFrom(x: number, y: number): number {
    let bits = 0;
    for (let heading = 0; heading < 8; heading++) {
      const toX = x + DX[heading];
      const toY = y + DY[heading];
      // A diagonal may round a corner, but not squeeze between two walls.
      if (this.#open(toX, toY) && (this.#open(toX, y) || this.#open(x, toY))) bits |= 1 << heading;
    }
    return bits;
  }

  #open(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height && !(this.flags[y * this.width + x] & SOLID);
  }
}

function flagsOf(tile: Tile): number {
  return (tile.solid ? SOLID : 0) | (tile.opaque ? OPAQUE : 0);
}

function offTheMap({ x, y }: Point, { width, height }: TileMap): RangeError {
  return new RangeError(`Cell ${x},${y} is off the ${width}x${height} map: check map.contains(cell) first.`);
}
