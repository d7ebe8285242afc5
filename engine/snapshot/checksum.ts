// A digest is 0 for what a snapshot would leave out, so that merely creating an empty section changes no checksum.

import { hashBytes, hashText, hashView } from "../util/hash.ts";
import { bytesOf, usedBytes } from "./arrays.ts";
import type { Contents, Saved, TypedArray } from "./section.ts";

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

/** Hashes the first `count` integers of an array in place, without trailing zeros. */
export function hasherOf(array: TypedArray): (count: number) => number {
  const view = new DataView(array.buffer, array.byteOffset);
  const width = array.BYTES_PER_ELEMENT;
  return (count) => {
    const size = usedBytes(view, count * width);
    return size && hashView(0, view, size);
  };
}
