// The Node build of fflate loads worker threads, which no page can bundle.
import { Inflate } from "fflate/browser";
import { MIB } from "./limits.ts";

/** Deflate expands at most 1032 times, so one chunk overshoots a limit by 4 MiB at worst. */
const CHUNK_BYTES = 4096;

/** fflate's `Inflate`, `Unzlib` or `Gunzip`. */
type Inflater = new (
  receive: (chunk: Uint8Array) => void,
) => { push(chunk: Uint8Array, last: boolean): void };

/** The unpacked bytes, or undefined if they are damaged or not exactly `size`. It stops as soon as it passes that. */
export function inflateTo(
  packed: Uint8Array,
  size: number,
  Stream: Inflater = Inflate,
): Uint8Array | undefined {
  const body = new Uint8Array(size);
  let filled = 0;
  let idle = 0;
  const stream = new Stream((chunk) => {
    body.set(chunk, filled); // throws as soon as the size is passed
    filled += chunk.length;
    if (chunk.length > 0) idle = 0;
  });
  try {
    for (let at = 0; at < packed.length; at += CHUNK_BYTES) {
      // No valid block is this long without output, and the inflater gets ever slower as it buffers such input.
      if (++idle * CHUNK_BYTES > MIB / 8) return undefined;
      stream.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
    }
  } catch {
    return undefined;
  }
  return filled === size ? body : undefined;
}
