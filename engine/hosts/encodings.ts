import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** Decodes UTF-8, or UTF-16 if a byte-order mark says so. Undefined if the bytes are not such text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
    // No text file holds a NUL, but UTF-16 without a mark is valid UTF-8 that is full of them.
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}
