// Signed 32-bit arithmetic throughout: it is the same in every JavaScript engine and never allocates.

/** Spreads every input bit over the whole word. No two inputs share a result. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** Folds a 32-bit integer into a running hash. */
export function fold(hash: number, value: number): number {
  return scramble(((hash ^ value) + 0x3c6ef372) | 0);
}

/** Like `fold` at a third of the cost. It spreads bits less well, but any change still changes the result. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Like `hashText`, with the speed and the spread of `mix`. */
export function mixText(hash: number, text: string): number {
  let sum = hash;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return mix(sum, text.length);
}

export function hashText(hash: number, text: string): number {
  let result = fold(hash, text.length);
  for (let i = 0; i < text.length; i++) result = fold(result, text.charCodeAt(i));
  return result;
}

const PRIME_1 = 0x9e3779b1 | 0;
const PRIME_2 = 0x85ebca77 | 0;
const PRIME_3 = 0xc2b2ae3d | 0;
const PRIME_4 = 0x27d4eb2f;
const PRIME_5 = 0x165667b1;

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

export function hashBytes(seed: number, bytes: Uint8Array): number {
  return hashView(seed, new DataView(bytes.buffer, bytes.byteOffset), bytes.length);
}

/** The xxHash32 of the first `size` bytes. It is several times as fast as `fold`, as its lanes do not wait for each other. */
export function hashView(seed: number, view: DataView, size: number): number {
  let hash = (size < 16 ? seed + PRIME_5 + size : stripes(seed, view, size & -16) + size) | 0;
  let at = size & -16;
  for (; at + 4 <= size; at += 4)
    hash = Math.imul(rotate((hash + Math.imul(view.getInt32(at, true), PRIME_3)) | 0, 17), PRIME_4);
  for (; at < size; at++)
    hash = Math.imul(rotate((hash + Math.imul(view.getUint8(at), PRIME_5)) | 0, 11), PRIME_1);
  hash = Math.imul(hash ^ (hash >>> 15), PRIME_2);
  hash = Math.imul(hash ^ (hash >>> 13), PRIME_3);
  return hash ^ (hash >>> 16);
}

function stripes(seed: number, view: DataView, end: number): number {
  // It uses no name from outside: in a bundle those are variables, which the loop would keep checking.
  const stir = (lane: number, at: number): number => {
    const sum = (lane + Math.imul(view.getInt32(at, true), 0x85ebca77)) | 0;
    return Math.imul((sum << 13) | (sum >>> 19), 0x9e3779b1);
  };
  let a = (seed + PRIME_1 + PRIME_2) | 0;
  let b = (seed + PRIME_2) | 0;
  let c = seed | 0;
  let d = (seed - PRIME_1) | 0;
  for (let at = 0; at < end; at += 16) {
    a = stir(a, at);
    b = stir(b, at + 4);
    c = stir(c, at + 8);
    d = stir(d, at + 12);
  }
  return (rotate(a, 1) + rotate(b, 7) + rotate(c, 12) + rotate(d, 18)) | 0;
}

/** The check that closes a recording. It is a well-known one, so that other programs can make it too. */
export function fnv1a(bytes: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hash >>> 0;
}
