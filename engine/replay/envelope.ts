// The outer layer of a recording file: magic bytes, compression and a checksum.

import { deflateSync } from "fflate/browser"; // the Node build loads worker threads, which no page can bundle
import { fnv1a } from "../util/hash.ts";
import { inflateTo } from "../util/inflate.ts";
import { MIB } from "../util/limits.ts";
import { damaged } from "./bytes.ts";

const MAGIC = Uint8Array.from("KEELSON\x1a", (letter) => letter.charCodeAt(0));
export const FORMAT = 3;
const HEAD_BYTES = MAGIC.length + 12;

export const MOST_UNPACKED_BYTES = 64 * MIB;
/** Deflate adds a little to data that it cannot shrink. */
export const MOST_FILE_BYTES = MOST_UNPACKED_BYTES + MIB;

export function seal(body: Uint8Array): Uint8Array {
  const packed = deflateSync(body);
  const file = new Uint8Array(HEAD_BYTES + packed.length + 4);
  const view = new DataView(file.buffer);
  file.set(MAGIC);
  view.setUint32(8, FORMAT, true);
  view.setUint32(12, packed.length, true);
  view.setUint32(16, body.length, true);
  file.set(packed, HEAD_BYTES);
  view.setUint32(file.length - 4, fnv1a(file.subarray(0, -4)), true);
  return file;
}

/** Lets a host refuse a huge file before reading it. */
export function checkFileSize(bytes: number): void {
  if (bytes > MOST_FILE_BYTES)
    throw new Error(`The file is over ${MOST_FILE_BYTES / MIB} MiB, too large for a recording.`);
}

export function unseal(file: Uint8Array): { format: number; body: Uint8Array } {
  checkFileSize(file.length);
  if (file.length === 0 || file.subarray(0, MAGIC.length).some((byte, i) => byte !== MAGIC[i]))
    throw new Error("This is not a recording. Choose a .keel file that the game saved.");
  if (file.length < HEAD_BYTES) throw damaged("it is cut short");
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const format = view.getUint32(8, true);
  if (format > FORMAT)
    throw new Error(`The recording is in a newer format (${format}). Update the game to play it.`);
  const end = HEAD_BYTES + view.getUint32(12, true);
  if (file.length < end + 4) throw damaged("it is cut short");
  if (format < 1 || file.length > end + 4 || view.getUint32(end, true) !== fnv1a(file.subarray(0, end)))
    throw damaged("it has been altered");
  const size = view.getUint32(16, true);
  if (size > MOST_UNPACKED_BYTES)
    throw new Error(
      `The recording unpacks to over ${MOST_UNPACKED_BYTES / MIB} MiB, more than the game ever saves.`,
    );
  return { format, body: unpack(file.subarray(HEAD_BYTES, end), size) };
}

/** Inflates raw DEFLATE, and throws as soon as it passes `size`. */
export function unpack(packed: Uint8Array, size: number): Uint8Array {
  const body = inflateTo(packed, size);
  if (!body) throw damaged("it does not unpack to the size that it states");
  return body;
}
