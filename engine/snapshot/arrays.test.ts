import { expect, test } from "vitest";
import { trimmed } from "./arrays.ts";

test.each([Uint8Array, Int16Array, Float64Array, BigInt64Array])(
  "trimming keeps any one bit of a %o",
  (Type) => {
    const array = new Type(104 / Type.BYTES_PER_ELEMENT);
    const bytes = new Uint8Array(array.buffer);
    expect(trimmed(array, array.length)).toBeUndefined();
    for (let bit = 0; bit < 8 * bytes.length; bit++) {
      bytes.fill(0)[bit >> 3] = 1 << (bit & 7);
      const place = Math.floor(bit / 8 / Type.BYTES_PER_ELEMENT);
      expect(trimmed(array, array.length)?.length).toBe(place + 1);
      expect(trimmed(array, place)).toBeUndefined();
    }
  },
);

test.each([
  [5, -5],
  [-0, -0],
  [Infinity, -Infinity],
  [Number.MIN_VALUE, -Number.MIN_VALUE],
])("trimming keeps %d and %d, which add up to nothing", (...pair) => {
  expect(trimmed(Float64Array.of(0, 0, 0, 0, 0, ...pair, 0), 8)?.length).toBe(7);
});
