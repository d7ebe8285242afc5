import { expect, test } from "vitest";
import { hashBytes } from "./hash.ts";

// From the reference library, so that other programs can check a snapshot.
test.each([
  [0, 0, 0x02cc5d05],
  [3, 0, 0xac6d4283],
  [15, 7, 0x76323d2f],
  [16, 0, 0xfdf6da63],
  [39, 0, 0x90c355d8],
  [200, -2, 0x0cc8e2cf],
])("%i bytes with the seed %i hash as xxHash32 does, wherever they lie", (length, seed, expected) => {
  const buffer = new Uint8Array(length + 9).fill(1);
  const bytes = buffer.subarray(3, 3 + length);
  for (let i = 0; i < length; i++) bytes[i] = i * 37 + 200;
  expect(hashBytes(seed, bytes) >>> 0).toBe(expected);
});
