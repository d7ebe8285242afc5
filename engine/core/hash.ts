// Signed 32-bit arithmetic throughout: it is the same in every JavaScript engine and never allocates.

/** Spreads every input bit over the whole word. No two inputs share a result. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** Folds a 32-bit integer into a running hash. */
export function fold(hash: number, value: number): number {
  return scramble(((hash ^ value) + 0x3c6ef372) | 0);
}

export function hashText(hash: number, text: string): number {
  let result = fold(hash, text.length);
  for (let i = 0; i < text.length; i++) result = fold(result, text.charCodeAt(i));
  return result;
}

const wide = new DataView(new ArrayBuffer(8));

/** Folds in the first `count` values, every bit of each. */
export function hashNumbers(hash: number, values: ArrayLike<number>, count = values.length): number {
  let result = hash;
  for (let i = 0; i < count; i++) {
    const value = values[i];
    if ((value | 0) === value) {
      result = fold(result, value);
    } else {
      wide.setFloat64(0, value);
      result = fold(fold(result, wide.getInt32(0)), wide.getInt32(4));
    }
  }
  return result;
}
