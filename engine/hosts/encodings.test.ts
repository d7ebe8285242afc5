import { expect, test } from "vitest";
import { decodeText } from "./encodings.ts";

const utf16 = (text) => Buffer.from(text, "utf16le");
const TEXT = "José 海 🦜 \ufffd\r\n";

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE with a mark", utf16(`\ufeff${TEXT}`)],
  ["UTF-16BE with a mark", utf16(`\ufeff${TEXT}`).swap16()],
])("%s is read exactly, a real U+FFFD included", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test.each([
  ["Latin-1", Buffer.from("José!", "latin1")],
  ["UTF-16LE with no mark", utf16("{}")],
  ["UTF-16BE with no mark", utf16("{}").swap16()],
  ["UTF-16 that is cut short", utf16("\ufeff12").subarray(0, -1)],
  ["UTF-32", Buffer.from([0xff, 0xfe, 0, 0, 0x37, 0, 0, 0])],
])("%s is refused", (_, bytes) => {
  expect(decodeText(bytes)).toBeUndefined();
});
