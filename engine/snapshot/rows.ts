// Reads some entities' values out of an array by entity, and puts such pieces together again.

import { arrayName, trimmed } from "./arrays.ts";
import { ARRAY_TYPES, type Rows, type Saved, type TypedArray } from "./section.ts";

/** Copies the values of `rows`, each `width` bytes, to the start of `to`. */
export function gather(from: DataView, width: number, rows: readonly number[], to: DataView): void {
  const count = rows.length;
  if (width === 1) for (let i = 0; i < count; i++) to.setUint8(i, from.getUint8(rows[i]));
  else if (width === 2)
    for (let i = 0; i < count; i++) to.setUint16(2 * i, from.getUint16(2 * rows[i], true), true);
  else
    for (let at = 0; at < width; at += 4)
      for (let i = 0; i < count; i++)
        to.setInt32(width * i + at, from.getInt32(width * rows[i] + at, true), true);
}

/** The values of `rows`. It may share memory with `array`. */
export function pick<T extends TypedArray>(array: T, rows: Rows): T {
  if (typeof rows === "number") return array.subarray(0, rows) as T;
  const picked = arrayLike(array, rows.length);
  gather(viewOf(array), array.BYTES_PER_ELEMENT, rows, viewOf(picked));
  return picked;
}

/** Like `pick`, but without trailing zeros, and undefined if that leaves nothing. */
export function pickTrimmed<T extends TypedArray>(array: T, rows: Rows): T | undefined {
  return typeof rows === "number" ? trimmed(array, rows) : trimmed(pick(array, rows), rows.length);
}

/** What one field holds for some entities. */
export type Piece = readonly [rows: Int32Array, saved: Saved];

/** The field for all of the pieces' entities. `allot` is told the size of its array before that is made. */
export function joinPieces(pieces: readonly Piece[], allot: (bytes: number) => void): Saved {
  const [[, first]] = pieces;
  if (pieces.some(([, saved]) => typeOf(saved) !== typeOf(first))) throw new Error("is of two kinds");
  if (first.kind === "data") {
    const entries = pieces.flatMap(([, saved]) => Object.entries((saved as typeof first).value ?? {}));
    return { kind: "data", value: Object.fromEntries(entries) };
  }

  const arrays = pieces as (readonly [Int32Array, typeof first])[];
  if (arrays.some(([rows, { array }]) => array.length > rows.length)) throw new Error("has too many values");
  const length = arrays.reduce(
    (most, [rows, { array }]) => Math.max(most, (rows[array.length - 1] ?? -1) + 1),
    0,
  );
  allot(length * Math.max(4, first.array.BYTES_PER_ELEMENT));
  const joined = first.kind === "choices" ? new Uint32Array(length) : arrayLike(first.array, length);
  const names = new Map<string, number>();
  for (const [rows, saved] of arrays) {
    const { array } = saved;
    const places = saved.kind === "choices" && [0, ...saved.names.map((name) => placeOf(name, names))];
    for (let i = 0; i < array.length; i++) joined[rows[i]] = places ? places[Number(array[i])] : array[i];
  }
  return { ...first, array: joined, ...(first.kind === "choices" && { names: [...names.keys()] }) } as Saved;
}

function placeOf(name: string, places: Map<string, number>): number {
  const place = places.get(name) ?? places.size + 1;
  places.set(name, place);
  return place;
}

function typeOf(saved: Saved): string | undefined {
  return saved.kind === "numbers" ? arrayName(saved.array) : saved.kind;
}

function arrayLike<T extends TypedArray>(array: T, length: number): T {
  return new ARRAY_TYPES[arrayName(array) ?? "Float64Array"](length) as TypedArray as T;
}

function viewOf(array: TypedArray): DataView {
  return new DataView(array.buffer, array.byteOffset);
}
