import { readdirSync, readFileSync, statSync } from "node:fs";
import { codeOf, fileError } from "./file-errors.ts";

/** A regular file's bytes, or undefined if there is no such file. */
export function readBytes(path: string, mostBytes: number): Buffer | undefined {
  try {
    // Looked at first, because reading a pipe or a device might never end.
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error(`it is ${stats.isDirectory() ? "a directory, " : ""}not a file`);
    if (stats.size > mostBytes) throw new Error(`it is over the limit of ${mostBytes} bytes`);
    return readFileSync(path);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw fileError("read", path, error);
  }
}

/**
 * A small file's text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark.
 * Undefined if there is no such file. Anything else that goes wrong throws, naming the path and the cause.
 */
export function readText(path: string, mostBytes: number): string | undefined {
  const bytes = readBytes(path, mostBytes);
  if (!bytes) return undefined;
  // Without a mark, UTF-16 shows itself by the zero half of its first character.
  const little = (bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0;
  const big = (bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0;
  try {
    return new TextDecoder(big ? "utf-16be" : little ? "utf-16le" : "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`Cannot read ${path}: it is neither UTF-8 nor UTF-16 text. Save it as UTF-8.`);
  }
}

/** The names in a directory: none if it does not exist yet. */
export function listDirectory(path: string): string[] {
  try {
    return readdirSync(path);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return [];
    throw fileError("read", path, error);
  }
}
