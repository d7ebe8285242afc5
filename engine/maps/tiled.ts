import type { Rectangle } from "../grid/direction.ts";
import { messageOf, quotable } from "../util/errors.ts";
import { parseJson } from "../util/json.ts";
import { parseWith } from "../util/schema.ts";
import { checkCells, checkLength, checkParts } from "./limits.ts";
import type { MapFile, MapLayer } from "./map-file.ts";
import { decodeTiles } from "./tiled-data.ts";
import { objectInCells } from "./tiled-objects.ts";
import { type Chunk, type Layer, TiledMap } from "./tiled-schema.ts";
import { tmxToJson } from "./tmx.ts";

/**
 * Reads the text of an orthogonal Tiled map, in XML (`.tmx`) or JSON (`.tmj`). An infinite map is cut to the
 * chunks that it has, and its top left cell becomes 0,0.
 */
export function readTiled(text: string): MapFile {
  if (typeof text !== "string") throw new TypeError("Give readTiled the file's text, as a string.");
  try {
    checkLength(text);
    checkParts(text);
    return readMap(parseWith(TiledMap, parseText(text.trim())));
  } catch (cause) {
    throw new Error(`Cannot read the Tiled map: ${quotable(messageOf(cause), 400)}.`, { cause });
  }
}

function parseText(text: string): unknown {
  if (text.startsWith("<")) return tmxToJson(text);
  if (!text.startsWith("{"))
    throw new Error("it is neither XML nor JSON. Give the text of a .tmx or .tmj file");
  const json = parseJson(text) as { type?: unknown };
  if (typeof json.type === "string" && json.type !== "map")
    throw new Error(`it is a ${json.type} file, and not a map`);
  return json;
}

function readMap(map: TiledMap): MapFile {
  if (map.orientation !== "orthogonal")
    throw new Error(
      `it is ${map.orientation === "staggered" ? "isometric (staggered)" : map.orientation}, and only orthogonal maps are supported`,
    );
  const all = withoutGroups(map.layers);
  const whole = { x: 0, y: 0, width: map.width, height: map.height };
  const tileLayers = all
    .filter(({ type }) => type === "tilelayer")
    .map((layer) => ({
      layer,
      chunks: map.infinite ? layer.chunks : [{ ...whole, data: layer.data ?? [] }],
    }));
  const chunks = tileLayers.flatMap(({ chunks }) => chunks);
  const bounds = chunks.reduce<Rectangle>(union, chunks[0] ?? whole);
  const { width, height } = bounds;
  if (width * height === 0) throw new Error("it has no cells");
  checkCells(width * height * Math.max(1, tileLayers.length));
  // Chunks could overlap.
  checkCells(chunks.reduce((sum, chunk) => sum + chunk.width * chunk.height, 0));
  return {
    width,
    height,
    layers: tileLayers.map(({ layer, chunks }) => assemble(layer, chunks, bounds)),
    objects: all.flatMap(({ name, objects }) =>
      objects.map((object) => objectInCells(object, name, map, bounds)),
    ),
  };
}

function withoutGroups(layers: readonly Layer[], found: Layer[] = []): Layer[] {
  for (const layer of layers) {
    if (layer.type === "group") withoutGroups(layer.layers, found);
    else found.push(layer);
  }
  return found;
}

function assemble(layer: Layer, chunks: readonly Chunk[], bounds: Rectangle): MapLayer {
  const tiles = new Array<number>(bounds.width * bounds.height).fill(0);
  for (const chunk of chunks) {
    const first = (chunk.y - bounds.y) * bounds.width + chunk.x - bounds.x;
    for (const [index, id] of decodeTiles(layer, chunk).entries())
      tiles[first + Math.floor(index / chunk.width) * bounds.width + (index % chunk.width)] = id;
  }
  return { name: layer.name, tiles };
}

function union(a: Rectangle, b: Rectangle): Rectangle {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}
