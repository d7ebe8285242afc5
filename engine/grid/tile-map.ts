import type { WorldWith } from "../sim/world.ts";
import { loadChoices } from "../snapshot/arrays.ts";
import { Catalog } from "../snapshot/catalog.ts";
import { KindArray } from "../snapshot/kind-array.ts";
import { type Contents, dataIn, EMPTY, field, type Saved, type Section } from "../snapshot/section.ts";
import { numbered } from "../snapshot/sections.ts";
import { fold } from "../util/hash.ts";
import { cellAt, DX, DY, type Point } from "./direction.ts";
import { pictureRows } from "./picture-rows.ts";

/** What the engine needs to know about a tile. Add your own fields, such as a glyph, and never change them. */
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
  #kinds: KindArray<T>;
  #tiles: T[];
  #revision = 0;
  #exits: Uint8Array | undefined;
  #saved = EMPTY;

  /** A map that is `fill` everywhere. */
  constructor(width: number, height: number, fill: T) {
    if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
      throw new RangeError(`A map cannot be ${width}x${height}: give whole sides from 1.`);
    }
    this.width = width;
    this.height = height;
    this.flags = new Uint8Array(width * height).fill(flagsOf(fill));
    this.#tiles = new Array<T>(width * height).fill(fill);
    this.#kinds = KindArray.filled(new Catalog<T>("map.declare"), width * height, fill);
  }

  /**
   * Reads a picture with one character per tile. Indentation and blank lines are ignored. If the legend has " ",
   * a row can also begin or end with spaces, and a picture that starts on a new line loses the indentation that its
   * rows share.
   */
  static parse<T extends Tile>(picture: string, legend: Readonly<Record<string, T>>): TileMap<T> {
    const rows = pictureRows(picture, " " in legend);
    const map = new TileMap(rows[0]?.length ?? 0, rows.length, Object.values(legend)[0]);
    for (const tile of Object.values(legend)) map.#kinds.catalog.kindOf(tile);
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

  /** Rises whenever a tile changes, by `set` or by a restore, so that a cache can tell when it is stale. */
  get revision(): number {
    return this.#revision;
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
    this.#put(index, tile, this.#kinds.catalog.kindOf(tile));
  }

  /**
   * Copies a hand-made `vault` onto this map, with its top left cell at `corner`. Where the vault has the tile
   * `keep`, this map is left as it is. Use `joinRegions` afterwards if the vault may have cut something off.
   */
  stamp(vault: TileMap<T>, corner: Point, keep?: T): void {
    const far = { x: corner.x + vault.width - 1, y: corner.y + vault.height - 1 };
    if (!this.contains(corner) || !this.contains(far)) {
      throw new RangeError(
        `A ${vault.width}x${vault.height} vault at ${corner.x},${corner.y} does not fit on the ${this.width}x${this.height} map.`,
      );
    }
    for (const cell of vault.find((tile) => tile !== keep))
      this.set({ x: corner.x + cell.x, y: corner.y + cell.y }, vault.at(cell));
  }

  /** The cells whose tile passes `test`, row by row. */
  find(test: (tile: T) => boolean): Point[] {
    const { width } = this;
    const cells: Point[] = [];
    for (let i = 0; i < this.#tiles.length; i++) if (test(this.#tiles[i])) cells.push(cellAt(i, width));
    return cells;
  }

  /**
   * Names tiles for snapshots, which then restore the same objects even if their fields have changed.
   * A tile that the set-up does not use must be declared.
   */
  declare(tiles: Readonly<Record<string, T>>): this {
    this.#kinds.declare(tiles);
    return this;
  }

  /** A map with the same tiles, which can change without changing this one. */
  copy(): TileMap<T> {
    const copy = new TileMap(this.width, this.height, this.#tiles[0]);
    copy.flags.set(this.flags);
    copy.#kinds = this.#kinds.copy();
    copy.#tiles = this.#tiles.slice();
    copy.#exits = this.exits().slice();
    return copy;
  }

  /** Makes the map part of a world's snapshots and checksum. `Movement` does this for its own. */
  attach(world: WorldWith): this {
    if (world.parts(TileMap).includes(this)) return this;
    world.sections.set(numbered("map", world.parts(TileMap).push(this)), this.section());
    // An earlier world may have had this map.
    this.#kinds.catalog.setupOver = false;
    world.parts(Catalog).push(this.#kinds.catalog);
    world.snapshots.setupCheck.maps.push(() => [`${this.width}x${this.height}`, this.#kinds.hash()]);
    return this;
  }

  /** @internal */
  section(): Required<Pick<Section, "save" | "hash" | "load" | "endSetup">> {
    return {
      endSetup: () => {
        this.#kinds.catalog.setupOver = true;
      },
      save: () => this.#save(),
      hash: () => fold(this.#kinds.hash(), this.width),
      load: (contents) => this.#load(contents),
    };
  }

  /** @internal A copy that can have only the tiles in `catalog`. */
  copyWith(catalog: Catalog<T>): TileMap<T> {
    const copy = new TileMap(this.width, this.height, catalog.object(1));
    copy.#kinds = KindArray.filled(catalog, this.#tiles.length, catalog.object(1));
    for (let i = 0; i < this.#tiles.length; i++) copy.#put(i, this.#tiles[i], catalog.kindOf(this.#tiles[i]));
    return copy;
  }

  /** @internal Per cell, one bit for each heading in which a step is legal. */
  exits(): Uint8Array {
    this.#exits ??= this.flags.map((_, index) =>
      this.#exitsFrom(index % this.width, Math.floor(index / this.width)),
    );
    return this.#exits;
  }

  #put(index: number, tile: T, kind: number): void {
    if (this.#tiles[index] !== tile || this.flags[index] !== flagsOf(tile)) this.#revision++;
    const wasSolid = this.flags[index] & SOLID;
    this.#tiles[index] = tile;
    this.#kinds.set(index, kind);
    this.flags[index] = flagsOf(tile);
    if (!this.#exits || wasSolid === (this.flags[index] & SOLID)) return;
    // Only a neighbour can step into the cell, or round its corner.
    for (let heading = 0; heading < 8; heading++) {
      const x = (index % this.width) + DX[heading];
      const y = Math.floor(index / this.width) + DY[heading];
      if (this.contains({ x, y })) this.#exits[y * this.width + x] = this.#exitsFrom(x, y);
    }
  }

  #save(): Contents {
    const tiles = this.#kinds.save();
    if (tiles && tiles !== this.#saved.get("tiles")) {
      const size: Saved = { kind: "data", value: `${this.width}x${this.height}` };
      this.#saved = new Map(Object.entries({ size, tiles }));
    }
    return this.#saved;
  }

  #load(contents: Contents): () => void {
    const size = dataIn(contents, "size");
    if (size === undefined) throw new Error("there is no such map: add it with save.addMap");
    if (size !== `${this.width}x${this.height}`)
      throw new Error(`the size is ${size} there, and ${this.width}x${this.height} here: use save.resizeMap`);
    const kinds = loadChoices(field(contents, "tiles", "choices"), this.#kinds.catalog.find);
    if (kinds.length !== this.#tiles.length || kinds.includes(0)) throw new Error("a cell has no tile");
    return () => {
      for (let i = 0; i < kinds.length; i++)
        if (kinds[i] !== this.#kinds.at(i)) this.#put(i, this.#kinds.catalog.object(kinds[i]), kinds[i]);
    };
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

/** @internal The size of the map in a section of a snapshot. */
export function savedSize(contents: Contents): { width: number; height: number } {
  const [width, height] = String(dataIn(contents, "size")).split("x").map(Number);
  return { width, height };
}

function flagsOf(tile: Tile): number {
  return (tile.solid ? SOLID : 0) | (tile.opaque ? OPAQUE : 0);
}

function offTheMap({ x, y }: Point, { width, height }: TileMap): RangeError {
  return new RangeError(`Cell ${x},${y} is off the ${width}x${height} map: check map.contains(cell) first.`);
}
