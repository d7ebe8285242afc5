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

export function hashText(hash: number, text: string): number {
  let result = fold(hash, text.length);
  for (let i = 0; i < text.length; i++) result = fold(result, text.charCodeAt(i));
  return result;
}

export function hashBytes(hash: number, bytes: Uint8Array): number {
  let result = hash;
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4)
    result = fold(result, bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24));
  for (; at < bytes.length; at++) result = fold(result, bytes[at]);
  return result;
}

/** The check that closes a stored file. It is a well-known one, so that other programs can make it too. */
export function fnv1a(bytes: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hash >>> 0;
}
