import { Gunzip, gzipSync, Unzlib, zlibSync } from "fflate/browser";
import { inflateTo } from "../util/inflate.ts";

const FORMATS = {
  gzip: { Stream: Gunzip, pack: gzipSync, checksumBytes: 8 },
  zlib: { Stream: Unzlib, pack: zlibSync, checksumBytes: 4 },
};

/** The unpacked bytes, or undefined if they are damaged or not exactly `size`. */
export function unpack(
  packed: Uint8Array,
  size: number,
  format: keyof typeof FORMATS,
): Uint8Array | undefined {
  const { Stream, pack, checksumBytes } = FORMATS[format];
  const body = inflateTo(packed, size, Stream);
  // fflate writes the checksum at the end of a stream, but does not check it.
  const checksumOf = (bytes: Uint8Array): string => bytes.subarray(-checksumBytes).join();
  return body && checksumOf(pack(body, { level: 0 })) === checksumOf(packed) ? body : undefined;
}
