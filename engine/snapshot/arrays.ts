import { ARRAY_TYPES, type ArrayName, type SavedChoices, type TypedArray } from "./section.ts";

/** An array of numbers or of bigints, for code that treats both alike. */
export type Cells = Record<number, number | bigint>;

/** Which typed array `value` is, if any. */
export function arrayName(value: unknown): ArrayName | undefined {
  const name = ArrayBuffer.isView(value) ? (value as TypedArray)[Symbol.toStringTag] : "";
  return Object.hasOwn(ARRAY_TYPES, name) ? (name as ArrayName) : undefined;
}

export function isFloat(array: unknown): array is Float32Array | Float64Array {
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

/** `array.slice()` would not copy a Node `Buffer`. */
export function copyOf<T extends TypedArray>(array: T): T {
  return Uint8Array.prototype.slice.call(array) as T;
}

/** The first `count` values, without trailing zeros; undefined if that leaves none. */
export function trimmed<T extends TypedArray>(array: T, count: number): T | undefined {
  const width = array.BYTES_PER_ELEMENT;
  const end = usedBytes(new DataView(array.buffer, array.byteOffset), count * width);
  return end === 0 ? undefined : (array.subarray(0, Math.ceil(end / width)) as T);
}

/** The length of the first `size` bytes without their trailing zeros. */
export function usedBytes(view: DataView, size: number): number {
  let end = size | 0;
  // Test 32 bytes at a time as floats, the widest fast read. Subtracted from -0, they give -0 only if all bits are 0.
  for (; end >= 32; end -= 32) {
    const half = -0 - view.getFloat64(end - 8, true) - view.getFloat64(end - 16, true);
    if (!Object.is(half - view.getFloat64(end - 24, true) - view.getFloat64(end - 32, true), -0)) break;
  }
  while (end > 0 && view.getUint8(end - 1) === 0) end--;
  return end;
}

/** A test of whether a value survives being stored in an array like this one. */
export function fitting(array: TypedArray): (value: unknown) => boolean {
  const probe: Cells = copyOf(array.subarray(0, 1));
  const type = isBig(array) ? "bigint" : "number";
  // A float may round, but not overflow.
  const rounds = isFloat(array);
  return (value) => {
    if (typeof value !== type) return false;
    probe[0] = value as number | bigint;
    return rounds ? Number.isFinite(probe[0]) === Number.isFinite(value) : probe[0] === value;
  };
}

/**
 * Returns a function that copies `saved` over `array`, and zeroes the rest of its first `used` values.
 * The types may differ, as long as no value changes.
 */
export function overwrite(array: TypedArray, saved: TypedArray, name: string, used = 0): () => void {
  if (saved.length > array.length) throw new Error(`"${name}" has ${saved.length} values, too many`);
  if (arrayName(saved) !== arrayName(array)) {
    const fits = fitting(array);
    for (const value of saved) {
      const exact = !(array instanceof Float32Array) || Object.is(Math.fround(Number(value)), value);
      if (!fits(value) || !exact) throw new Error(`"${name}" cannot hold ${value}`);
    }
  }
  return () => {
    const width = array.BYTES_PER_ELEMENT;
    new Uint8Array(array.buffer, array.byteOffset).fill(0, saved.length * width, used * width);
    // The check above has kept numbers and bigints apart.
    if (saved.length > 0) (array as Float64Array).set(saved as Float64Array);
  };
}

/** Renumbers `indexes` into `names` by first use, so the result does not depend on what else is in the table. */
export function saveChoices(indexes: Uint32Array, nameOf: (index: number) => string): SavedChoices {
  const places = [0];
  const names: string[] = [];
  const wide = new Uint32Array(indexes.length);
  for (let i = 0; i < indexes.length; i++) {
    const index = indexes[i];
    while (places.length <= index) places.push(-1);
    if (places[index] < 0) places[index] = names.push(nameOf(index));
    wide[i] = places[index];
  }
  return { kind: "choices", names, array: names.length < 256 ? new Uint8Array(wide) : wide };
}

/** The reverse of `saveChoices`. `indexOf` throws for a name that it does not know. */
export function loadChoices(saved: SavedChoices | undefined, indexOf: (name: string) => number): Uint32Array {
  const indexes = [0, ...(saved?.names.map(indexOf) ?? [])];
  const places = new Uint32Array(saved?.array ?? []);
  for (let i = 0; i < places.length; i++) places[i] = indexes[places[i]];
  return places;
}
