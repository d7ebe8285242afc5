import { MOST_FILE_BYTES } from "../../replay/envelope.ts";
import { fileError } from "./file-errors.ts";
import { readBytes } from "./read.ts";

/** A recording's bytes. It refuses a file that is too large to be one without reading it. */
export function readRecordingFile(path: string): Uint8Array {
  const bytes = readBytes(path, MOST_FILE_BYTES);
  if (!bytes) throw fileError("read", path, "there is no such file. Check the path");
  return bytes;
}
