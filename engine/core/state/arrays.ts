import { ARRAY_TYPES, type ArrayName, type Indexes, type Saved, type TypedArray } from "./section.ts";

/** An array of numbers or of bigints, for code that treats both alike. */
export type Cells = Record<number, number | bigint>;

const NAMES = Object.keys(ARRAY_TYPES) as ArrayName[];
/** V8 gives an array this small no buffer until a view asks for one, which then costs far more than a copy. */
const SMALL_BYTES = 64;

/** Which typed array `value` is, if any. */
export function arrayName(value: unknown): ArrayName | undefined {
  return NAMES.find((name) => value instanceof ARRAY_TYPES[name]);
}

function isFloat(array: TypedArray): array is Float32Array | Float64Array {
  return array instanceof Float64Array || array instanceof Float32Array;
}

export function isBig(array: TypedArray): array is BigInt64Array | BigUint64Array {
  return array instanceof BigInt64Array || array instanceof BigUint64Array;
}

/** The bytes of `array`, with one pattern for every NaN: engines differ in which they make. */
export function bytesOf(array: TypedArray): Uint8Array {
  if (array instanceof Uint8Array) return array;
  const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  if (!isFloat(array) || !array.includes(Number.NaN)) return bytes;
  const pattern = array instanceof Float32Array ? [0, 0, 0xc0, 0x7f] : [0, 0, 0, 0, 0, 0, 0xf8, 0x7f];
  const copy = bytes.slice();
  for (let i = 0; i < array.length; i++) if (Number.isNaN(array[i])) copy.set(pattern, i * pattern.length);
  return copy;
}

/** The first `count` values, less any zeros at their end; undefined if that leaves none. */
export function trimmed<T extends TypedArray>(array: T, count: number): T | undefined {
  const zero = isBig(array) ? 0n : 0;
  let end = count;
  while (end > 0 && Object.is(array[end - 1], zero)) end--;
  if (end === 0) return undefined;
  return (array.byteLength <= SMALL_BYTES ? array.slice(0, end) : array.subarray(0, end)) as T;
}

/** A test of whether a value survives being stored in an array like this one. */
export function fitting(array: TypedArray): (value: unknown) => boolean {
  const probe: Cells = array.slice(0, 1);
  const type = isBig(array) ? "bigint" : "number";
  // A float may round, but not overflow.
  const rounds = isFloat(array);
  return (value) => {
    if (typeof value !== type) return false;
    probe[0] = value as number | bigint;
    return rounds ? Number.isFinite(probe[0]) === Number.isFinite(value) : probe[0] === value;
  };
}

/** The work of copying `saved` over `array`. The types may differ, as long as no value changes. */
export function overwrite(array: TypedArray, saved: TypedArray, name: string): () => void {
  if (saved.length > array.length) throw new Error(`"${name}" has ${saved.length} values, too many`);
  if (arrayName(saved) !== arrayName(array)) {
    const fits = fitting(array);
    for (const value of saved) {
      const exact = !(array instanceof Float32Array) || Object.is(Math.fround(Number(value)), value);
      if (!fits(value) || !exact) throw new Error(`"${name}" cannot hold ${value}`);
    }
  }
  return () => {
    new Uint8Array(array.buffer, array.byteOffset, array.byteLength).fill(0);
    // The check above has kept numbers and bigints apart.
    if (saved.length > 0) (array as Float64Array).set(saved as Float64Array);
  };
}

/** Renumbers `indexes` into `names` by first use, so the result does not depend on what else is in the table. */
export function saveChoices(indexes: Indexes, nameOf: (index: number) => string): Saved {
  const places = new Map([[0, 0]]);
  const names: string[] = [];
  const wide = new Uint32Array(indexes.length);
  for (let i = 0, last = 0, place = 0; i < indexes.length; i++) {
    if (indexes[i] !== last) {
      last = indexes[i];
      place = places.get(last) ?? names.push(nameOf(last));
      places.set(last, place);
    }
    wide[i] = place;
  }
  return { kind: "choices", names, array: names.length < 256 ? new Uint8Array(wide) : wide };
}

/** The reverse of `saveChoices`. `indexOf` throws for a name that it does not know. */
export function loadChoices(
  saved: Extract<Saved, { kind: "choices" }> | undefined,
  indexOf: (name: string) => number,
): Uint32Array {
  const indexes = [0, ...(saved?.names.map(indexOf) ?? [])];
  return new Uint32Array(saved?.array ?? []).map((place) => indexes[place]);
}
