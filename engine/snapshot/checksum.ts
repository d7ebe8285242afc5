// A digest is 0 for what a snapshot would leave out, so that merely creating an empty section changes no checksum.

import { fold, hashBytes, hashText, hashView } from "../util/hash.ts";
import { bytesOf, usedBytes } from "./arrays.ts";
import { gather } from "./rows.ts";
import type { Contents, Rows, Saved, TypedArray } from "./section.ts";

/** Adds a named part's digest to those of the others. Their order does not matter. */
export function addNamed(sum: number, name: string, digest: number): number {
  return digest === 0 ? sum : (sum + hashText(digest, name)) | 0;
}

export function hashContents(contents: Contents): number {
  let sum = 0;
  for (const [name, saved] of contents) sum = addNamed(sum, name, hashSaved(saved));
  return sum;
}

export function hashSaved(saved: Saved | undefined): number {
  if (!saved) return 0;
  if (saved.kind === "data") return hashText(0, JSON.stringify(saved.value));
  const hash = hashBytes(0, bytesOf(saved.array));
  return saved.kind === "choices" ? saved.names.reduce(hashText, hash) : hash;
}

const FLOAT = new DataView(new ArrayBuffer(8));

/** Folds plain data into `hash`, without the cost of making its JSON. */
export function hashPlain(hash: number, value: unknown): number {
  if (typeof value === "string") return hashText(fold(hash, 1), value);
  if (typeof value === "number") {
    // JSON has no -0, and adding 0 removes it.
    FLOAT.setFloat64(0, value + 0);
    return fold(fold(fold(hash, 2), FLOAT.getInt32(0)), FLOAT.getInt32(4));
  }
  if (typeof value !== "object" || value === null) return fold(hash, value === null ? 3 : value ? 4 : 5);
  let sum = fold(hash, Array.isArray(value) ? 6 : 7);
  if (Array.isArray(value)) for (const item of value) sum = hashPlain(sum, item);
  else for (const key in value) sum = hashPlain(hashText(sum, key), Reflect.get(value, key));
  return fold(sum, 8);
}

/** Holds the values of a list of rows while they are hashed. */
let gathered = new DataView(new ArrayBuffer(0));

/** Hashes some rows of an array of integers, without trailing zeros, and allocates nothing. */
export function hasherOf(array: TypedArray): (rows: Rows) => number {
  const view = new DataView(array.buffer, array.byteOffset);
  const width = array.BYTES_PER_ELEMENT;
  return (rows) => {
    if (typeof rows === "number") return hashUsed(view, rows * width);
    const size = rows.length * width;
    if (gathered.byteLength < size) gathered = new DataView(new ArrayBuffer(2 * size));
    gather(view, width, rows, gathered);
    return hashUsed(gathered, size);
  };
}

function hashUsed(view: DataView, size: number): number {
  const used = usedBytes(view, size);
  return used && hashView(0, view, used);
}
