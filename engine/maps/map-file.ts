import { cellAt, type Point, type Rectangle } from "../grid/direction.ts";
import { type Tile, TileMap } from "../grid/tile-map.ts";
import { quotable } from "../util/errors.ts";

/** What a map editor saved. */
export interface MapFile {
  readonly width: number;
  readonly height: number;
  /** The layers of tiles, in the file's order, including hidden ones and those in groups. */
  readonly layers: readonly MapLayer[];
  /** The objects of all layers, in the file's order. */
  readonly objects: readonly MapObject[];
}

export interface MapLayer {
  readonly name: string;
  /** Row by row: Tiled's global ids without their flip bits, with 0 for no tile, or REXPaint's glyph codes. */
  readonly tiles: readonly number[];
}

/** An object in Tiled. `x`, `y`, `width` and `height` are the block of whole cells that best fits it. */
export interface MapObject extends Rectangle {
  readonly id: number;
  readonly name: string;
  /** Its class. */
  readonly type: string;
  /** The name of its layer. */
  readonly layer: string;
  /** The global id of a tile object's tile, or 0. */
  readonly tile: number;
  /** The cells of a polygon's or polyline's corners. Other shapes have none. */
  readonly points: readonly Point[];
  readonly properties: Readonly<Record<string, unknown>>;
}

/**
 * Makes a `TileMap` of the layer with this name or index. `legend` gives the tile for each number in it, as a table
 * or a function.
 */
export function toTileMap<T extends Tile>(
  file: MapFile,
  layer: string | number,
  legend: Readonly<Record<number, T>> | ((id: number) => T | undefined),
): TileMap<T> {
  const { tiles } = findLayer(file, layer);
  const tileAt = (index: number): T => {
    const tile = typeof legend === "function" ? legend(tiles[index]) : legend[tiles[index]];
    if (tile) return tile;
    const { x, y } = cellAt(index, file.width);
    throw new Error(`The map has ${tiles[index] || "no tile (0)"} at ${x},${y}: add it to the legend.`);
  };
  const map = new TileMap(file.width, file.height, tileAt(0));
  for (let index = 1; index < tiles.length; index++) map.set(cellAt(index, file.width), tileAt(index));
  return map;
}

function findLayer({ layers }: MapFile, wanted: string | number): MapLayer {
  const found = layers.filter(({ name }, index) => name === wanted || index === wanted);
  if (found.length === 1) return found[0];
  const names = quotable(layers.map(({ name }) => `"${name}"`).join(", ") || "none");
  const problem = found.length === 0 ? "no layer" : `${found.length} layers called`;
  throw new Error(`The map has ${problem} ${JSON.stringify(wanted)}. Its layers of tiles are: ${names}.`);
}
