import { clip, gauge, textWidth, wrap } from "keelson";
import { expect, test } from "vitest";
import { Screen } from "./screen.ts";

test.each([
  ["Anne", 4],
  ["鄭一嫂", 6],
  ["Jose\u0301", 4],
  ["🏴‍☠️", 2],
  ["\x1b[2J", 4],
])("%j is %i cells wide", (text, width) => {
  expect(textWidth(text)).toBe(width);
});

test("clipping and wrapping count cells", () => {
  expect(clip("鄭一嫂", 5)).toBe("鄭一");
  expect(wrap("yo ho 鄭一嫂鄭一嫂", 5)).toEqual(["yo ho", "鄭一", "嫂鄭", "一嫂"]);
});

test("text stays text", () => {
  const screen = new Screen(30, 1);
  screen.text(0, 0, "%c{red}\x1b[2J\x07\u009b\u202e\n!");
  expect(String(screen)).toBe("%c{red}?[2J????!");
});

test("half of a wide glyph is never left, by overwriting or at the edge", () => {
  const screen = new Screen(5, 2);
  screen.text(0, 0, "鄭一嫂");
  expect(String(screen)).toBe("鄭一\n");
  screen.text(1, 0, "ab");
  expect(screen.glyphs.slice(0, 5)).toEqual([" ", "a", "b", " ", " "]);
});

test("the diff holds only what changed", () => {
  const [shown, next] = [new Screen(4, 2), new Screen(4, 2)];
  next.text(1, 1, "a b");
  expect(shown.catchUp(next)).toEqual([5, 7]);
  expect(shown.catchUp(next)).toEqual([]);
  next.text(1, 1, "a", 0xff0000);
  expect(shown.catchUp(next)).toEqual([5]);
});

test("a gauge looks empty or full only when it is", () => {
  expect([0, 0.01, 0.5, 0.99, 1].map((share) => gauge(share, 4))).toEqual([
    "[----]",
    "[#---]",
    "[##--]",
    "[###-]",
    "[####]",
  ]);
});
