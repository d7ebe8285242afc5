import { lstatSync, readdirSync, readFileSync, type Stats, statSync } from "node:fs";
import { MOST_FILE_BYTES } from "../../replay/envelope.ts";
import { SaveError } from "../../saves/save-error.ts";
import { decodeText } from "../encodings.ts";
import { brokenLink, codeOf, fileError } from "./file-errors.ts";

/** A regular file's bytes, or undefined if there is no such file. */
function readBytes(path: string, mostBytes: number): Buffer | undefined {
  // Check the type first, because reading a pipe or a device might never end.
  const stats = ifExists<Stats>(path, statSync);
  if (!stats) return undefined;
  if (!stats.isFile())
    throw unreadable(path, `it is ${stats.isDirectory() ? "a directory, " : ""}not a file`);
  if (stats.size > mostBytes) throw unreadable(path, `it is over the limit of ${mostBytes} bytes`);
  return ifExists<Buffer>(path, readFileSync);
}

/**
 * A small file's text as editors save it: UTF-8, or UTF-16 with a byte-order mark.
 * Undefined if there is no such file. Anything else that goes wrong throws, naming the path and the cause.
 */
export function readText(path: string, mostBytes: number): string | undefined {
  const bytes = readBytes(path, mostBytes);
  if (!bytes) return undefined;
  const text = decodeText(bytes);
  if (text === undefined)
    throw unreadable(path, "it is neither UTF-8 text nor UTF-16 with a byte-order mark. Save it as UTF-8");
  return text;
}

/** A recording's bytes. It refuses a file that is too large to be one without reading it. */
export function readRecordingFile(path: string): Uint8Array {
  const bytes = readBytes(path, MOST_FILE_BYTES);
  if (!bytes) throw fileError("read", path, "there is no such file. Check the path");
  return bytes;
}

/** The names in a directory: none if it does not exist yet. */
export function listDirectory(path: string): string[] {
  return ifExists(path, (path) => readdirSync(path)) ?? [];
}

function ifExists<T>(path: string, read: (path: string) => T): T | undefined {
  try {
    return read(path);
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw fileError("read", path, error);
  }
  const reason = brokenLink(path);
  if (reason === undefined) return undefined;
  if (!lstatSync(path, { throwIfNoEntry: false })) throw fileError("read", path, reason);
  throw new SaveError(`${path} is damaged: ${reason}.`, { reason: "it is a broken link", damaged: true });
}

function unreadable(path: string, reason: string): SaveError {
  return new SaveError(`Cannot read ${path}: ${reason}.`, { reason, damaged: true });
}
