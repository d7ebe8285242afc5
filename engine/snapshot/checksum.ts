// A digest is 0 for what a snapshot would leave out, so that merely creating an empty section changes no checksum.

import { fold, hashBytes, hashView, mix, mixText } from "../util/hash.ts";
import { bytesOf, usedBytes } from "./arrays.ts";
import { DEEPEST, isPlainObject } from "./plain.ts";
import { gather } from "./rows.ts";
import type { Contents, Rows, Saved, TypedArray } from "./section.ts";

/** An item of a list, a key or a character of text takes about as long to hash as this many bytes of an array. */
const BYTES_PER_ITEM = 8;
let bytesRead = 0;

/** Calls `digest`, and says how much it hashed. What has a digest kept for it, such as a map, does not count. */
export function withSize(digest: () => number): readonly [digest: number, bytes: number] {
  bytesRead = 0;
  return [digest(), bytesRead];
}

/** Adds a named part's digest to those of the others. Their order does not matter. */
export function addNamed(sum: number, name: string, digest: number): number {
  return digest === 0 ? sum : (sum + fold(mixText(0, name), digest)) | 0;
}

export function hashContents(contents: Contents): number {
  let sum = 0;
  for (const [name, saved] of contents) sum = addNamed(sum, name, hashSaved(saved));
  return sum;
}

export function hashSaved(saved: Saved | undefined): number {
  if (!saved) return 0;
  // A `plainData` field is saved as one object of all its values, which adds a level.
  if (saved.kind === "data") return hashPlain(0, saved.value, -1);
  bytesRead += saved.array.byteLength;
  const hash = hashBytes(0, bytesOf(saved.array));
  return saved.kind === "choices" ? saved.names.reduce(mixText, hash) : hash;
}

const FLOAT = new DataView(new ArrayBuffer(8));

/**
 * Mixes plain data into `hash`, without the cost of making its JSON. Each kind of value has its own tag. It
 * throws for anything else, which saves a second walk to check it, but only `assertPlain` says what is wrong.
 */
export function hashPlain(hash: number, value: unknown, depth = 0): number {
  if (typeof value === "object") return value === null ? mix(hash, 1) : hashNested(hash, value, depth);
  if (typeof value === "string") return hashString(mix(hash, 2), value);
  if (typeof value === "boolean") return mix(hash, value ? 3 : 4);
  // This takes -0 for 0, as JSON does.
  if (typeof value === "number" && (value | 0) === value) return mix(mix(hash, 5), value);
  if (!Number.isFinite(value)) throw notPlain();
  FLOAT.setFloat64(0, value as number);
  return mix(mix(mix(hash, 6), FLOAT.getInt32(0)), FLOAT.getInt32(4));
}

function hashNested(hash: number, value: object, depth: number): number {
  if (depth === DEEPEST) throw notPlain();
  let sum = mix(hash, Array.isArray(value) ? 7 : 8);
  if (Array.isArray(value)) {
    bytesRead += BYTES_PER_ITEM * value.length;
    for (let i = 0; i < value.length; i++) sum = hashPlain(sum, value[i], depth + 1);
  } else {
    if (!isPlainObject(value)) throw notPlain();
    let place = 16 * depth;
    for (const key in value) sum = hashPlain(mix(sum, keyDigest(key, place++)), value[key], depth + 1);
  }
  return mix(sum, 9);
}

function hashString(hash: number, text: string): number {
  bytesRead += BYTES_PER_ITEM * text.length;
  return mixText(hash, text);
}

// The objects of one field mostly have the same keys, so the digest of the latest key at each place is kept.
const KEYS = new Array<string>(256).fill("");
const KEY_DIGESTS = new Int32Array(256).fill(mixText(0, ""));

function keyDigest(key: string, place: number): number {
  const at = place & 255;
  bytesRead += BYTES_PER_ITEM;
  if (KEYS[at] !== key) {
    KEYS[at] = key;
    KEY_DIGESTS[at] = mixText(0, key);
  }
  return KEY_DIGESTS[at];
}

function notPlain(): Error {
  return new TypeError("The state has a value that is not plain data.");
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
  bytesRead += size;
  const used = usedBytes(view, size);
  return used && hashView(0, view, used);
}
