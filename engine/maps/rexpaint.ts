import { messageOf } from "../util/errors.ts";
import { checkLength, MOST_CELLS, TOO_MANY_CELLS } from "./limits.ts";
import type { MapFile, MapLayer } from "./map-file.ts";
import { unpack } from "./unpack.ts";

/** The file's header is a version and a count of layers. A layer's is its width and height. */
const HEADER_BYTES = 8;
/** A glyph's code, and two colours. */
const CELL_BYTES = 10;
/** REXPaint itself has nine. */
const MOST_LAYERS = 100;

/** Reads a REXPaint `.xp` file, without its colours. Its layers are named "1", "2" and so on, as in the editor. */
export function readRexPaint(bytes: Uint8Array): MapFile {
  if (!ArrayBuffer.isView(bytes)) throw new TypeError("Give readRexPaint the file's bytes, as a Uint8Array.");
  try {
    return readLayers(unpackFile(bytes));
  } catch (cause) {
    throw new Error(`Cannot read the REXPaint image: ${messageOf(cause)}.`, { cause });
  }
}

function unpackFile(bytes: Uint8Array): DataView {
  checkLength(bytes);
  if (bytes.length < 18 || bytes[0] !== 0x1f || bytes[1] !== 0x8b)
    throw new Error("it is not compressed with gzip, as every .xp file is");
  // A gzip file ends with its unpacked size.
  const size = new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 4, true);
  if (size > MOST_CELLS * CELL_BYTES + HEADER_BYTES * (1 + MOST_LAYERS))
    throw new Error(`it is cut short, or ${TOO_MANY_CELLS}`);
  const body = unpack(bytes, size, "gzip");
  if (!body) throw new Error("it is damaged or cut short");
  return new DataView(body.buffer);
}

function readLayers(data: DataView): MapFile {
  const at = (offset: number): number => (offset + 4 <= data.byteLength ? data.getInt32(offset, true) : 0);
  // The version is negative. Files from before there was one begin with the count of layers.
  const start = at(0) < 0 ? HEADER_BYTES : 4;
  const [count, width, height] = [at(start - 4), at(start), at(start + 4)];
  const layerBytes = HEADER_BYTES + width * height * CELL_BYTES;
  if (
    Math.min(count, width, height) < 1 ||
    count > MOST_LAYERS ||
    start + count * layerBytes !== data.byteLength
  )
    throw new Error("its size does not match its layers");
  const layers = Array.from({ length: count }, (_, layer): MapLayer => {
    const offset = start + layer * layerBytes;
    if (at(offset) !== width || at(offset + 4) !== height) throw new Error("its layers differ in size");
    // The file runs column by column.
    const tiles = Array.from({ length: width * height }, (_, cell) =>
      at(offset + HEADER_BYTES + ((cell % width) * height + Math.floor(cell / width)) * CELL_BYTES),
    );
    return { name: String(layer + 1), tiles };
  });
  return { width, height, layers, objects: [] };
}
