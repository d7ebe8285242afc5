/** Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark. Undefined if it is neither. */
export function decodeText(bytes: Uint8Array): string | undefined {
  // Without a mark, UTF-16 shows itself by the zero half of its first character.
  const little = (bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0;
  const big = (bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0;
  try {
    return new TextDecoder(big ? "utf-16be" : little ? "utf-16le" : "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
