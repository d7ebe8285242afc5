import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { KeyDecoder } from "./key-decoder.ts";
import { ink } from "./painter.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function decode(...reads) {
  const got = [];
  const decoder = new KeyDecoder((key) =>
    got.push(typeof key === "string" ? key : (key.shift ? "S-" : "") + key.name),
  );
  for (const read of reads) decoder.write(read);
  vi.advanceTimersByTime(60);
  return got.join(" ");
}

const CASES = [
  ["aW? \t\r\x7f鄭😀", "a S-w ? space tab enter backspace 鄭 😀"],
  ["\x1b[A\x1bOB\x1b[1;2C\x1b[d", "up down S-right S-left"],
  ["\x1b[H\x1b[4~\x1b[5~\x1b[6;2~\x1b[E\x1bOw\x1bOM", "home end pageup S-pagedown clear 7 enter"],
  ["\x03\x1a\x1b[O\x1b[I", "interrupt suspend blur"],
  ["\x1b", "escape"],
  ["\x1b\x1b[A", "escape up"],
  ["\x1b[<0;10;5Ma\x1b[M qqa", "a a"],
  ["\x1b[?62;4c\x1b[12;40R\x1b]11;rgb:00/00/00\x07\x1bP>|xterm\x1b\\a", "a"],
  ["\x1b[15~\x1bOP\x1b[[A\x1bOk\x1bq\x00a", "a"],
  ["\x1b[\x03", "interrupt"],
];

test.each(CASES)("%j is read as '%s', whole or split anywhere", (input, keys) => {
  expect(decode(input)).toBe(keys);
  expect(decode(...input)).toBe(keys);
});

test("a colour goes to the terminal's nearest level", () => {
  const levels = (color) =>
    ink(color)
      .match(/\d+/g)
      .map((channel) => Math.floor((channel * 6) / 256));
  expect([levels(0x005f87), levels(0xafd7ff), levels(0x2e3073)]).toEqual([
    [0, 1, 2],
    [3, 4, 5],
    [0, 1, 1],
  ]);
});
