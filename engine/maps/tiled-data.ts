// Decodes the tiles of one layer or chunk of a Tiled map.

import { fromBase64 } from "../util/base64.ts";
import type { Chunk, Layer } from "./tiled-schema.ts";
import { unpack } from "./unpack.ts";

/** The top four bits of a global id say how the tile is flipped or turned. */
export const WITHOUT_FLIPS = 0x0fffffff;

/** The chunk's global ids, row by row. */
export function decodeTiles(layer: Layer, { data, width, height }: Chunk): number[] {
  const count = width * height;
  const ids = typeof data === "string" ? decodeText(layer, data, count) : data;
  if (ids.length !== count)
    throw new Error(`layer "${layer.name}" has ${ids.length} tiles where it needs ${count}`);
  return ids.map((id) => {
    if (typeof id === "number" && id === id >>> 0) return id & WITHOUT_FLIPS;
    throw new Error(`layer "${layer.name}" has a tile that is not a whole number from 0`);
  });
}

function decodeText({ name, encoding, compression }: Layer, text: string, count: number): unknown[] {
  if (encoding === "csv") return text.split(",").map((id) => id.trim() && Number(id));
  if (encoding !== "base64") throw new Error(`layer "${name}" has the unknown encoding "${encoding}"`);
  if (compression && compression !== "zlib" && compression !== "gzip") {
    const advice = "In the map's properties, set Tile Layer Format to CSV, zlib or gzip";
    throw new Error(`layer "${name}" is compressed with ${compression}, which is not supported. ${advice}`);
  }
  const packed = tryBase64(text);
  const bytes =
    packed && compression ? unpack(packed, 4 * count, compression === "zlib" ? "zlib" : "gzip") : packed;
  if (bytes?.length !== 4 * count)
    throw new Error(`layer "${name}" is damaged, or does not have ${count} tiles`);
  const view = new DataView(bytes.buffer);
  return Array.from({ length: count }, (_, index) => view.getUint32(4 * index, true));
}

function tryBase64(text: string): Uint8Array | undefined {
  try {
    return fromBase64(text);
  } catch {
    return undefined;
  }
}
