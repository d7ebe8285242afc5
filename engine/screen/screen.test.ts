import fc from "fast-check";
import { clip, gauge, keyBar, textWidth, wrap } from "keelson";
import { expect, test, vi } from "vitest";
import { Screen } from "./screen.ts";
import { glyphs } from "./text.ts";

test.each([
  ["Anne", 4],
  ["鄭一嫂", 6],
  ["Jose\u0301", 4],
  ["🏴‍☠️", 2],
  ["ｶﾞﾝﾀﾞﾑ", 6],
  ["किताब", 5],
  ["น้ำ", 2],
  ["흡".normalize("NFD"), 2],
  ["\x1b[2J", 4],
])("%j is %i cells wide", (text, width) => {
  expect(textWidth(text)).toBe(width);
});

test("clipping and wrapping count cells", () => {
  expect(clip("鄭一嫂", 5)).toBe("鄭一");
  expect(wrap("yo ho 鄭一嫂鄭一嫂", 5)).toEqual(["yo ho", "鄭一", "嫂鄭", "一嫂"]);
});

test("long text is split into the same glyphs as when it is taken whole", () => {
  const part = fc.constantFrom(
    "a",
    "鄭",
    "e\u0301",
    "𠮷",
    "🇳",
    "🏴‍☠️",
    "👩‍👩‍👧",
    "흡".normalize("NFD"),
    `o${"\u0301".repeat(300)}`,
  );
  const whole = (text) =>
    Array.from(new Intl.Segmenter("en").segment(text), ({ segment }) =>
      segment.length > 24 ? "?" : segment,
    );
  fc.assert(
    fc.property(fc.array(part, { maxLength: 150, size: "max" }), (parts) => {
      expect(glyphs(parts.join(""))).toEqual(whole(parts.join("")));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("the segmenter, which is slow on long text, gets a little at a time and no more than is needed", () => {
  const segment = vi.spyOn(Intl.Segmenter.prototype, "segment");
  const name = "鄭".repeat(5000);
  expect([clip(name, 4), segment.mock.calls.length]).toEqual(["鄭鄭", 1]);
  expect(wrap(name, 80)).toHaveLength(125);
  expect(segment.mock.calls.length).toBeLessThan(100);
  expect(Math.max(...segment.mock.calls.map(([text]) => text.length))).toBeLessThan(200);
  segment.mockRestore();
});

test("control characters are replaced", () => {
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

test("a glyph of three cells is kept or blanked whole", () => {
  const screen = new Screen(5, 1);
  screen.text(0, 0, "ﾊﾞﾞa");
  expect([screen.span(0), screen.glyphs[3]]).toEqual([3, "a"]);
  screen.text(1, 0, "b");
  expect(String(screen)).toBe(" b a");
});

test("a panel counts from its own corner, and clips text and targets to itself", () => {
  const screen = new Screen(8, 3);
  const panel = screen.panel({ x: 2, y: 1, width: 4, height: 9 }).panel({ x: 1, y: 0, width: 9, height: 1 });
  for (const y of [-1, 0, 1]) panel.text(-1, y, "abcdef");
  panel.target({ x: -5, y: 0, width: 7, height: 4 }, () => {});
  expect([String(screen), screen.targets[0].area]).toEqual([
    "\n   bcd\n",
    { x: 3, y: 1, width: 2, height: 1 },
  ]);
});

test("a panel that begins off the screen keeps its own corner", () => {
  const screen = new Screen(5, 2);
  const panel = screen.panel({ x: -3, y: -1, width: 20, height: 2 });
  for (const y of [0, 1, 2]) panel.text(0, y, `012345${y}`);
  expect([String(screen), panel.locate({ x: 0, y: 0 })]).toEqual(["3451\n", { x: 3, y: 1 }]);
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

test("a key bar drops the named hints first, and colours the clickable label under the mouse", () => {
  const screen = new Screen(16, 1);
  screen.mouse = { x: 8, y: 0 };
  const hints = ["A one", "B two", ["C three", () => {}]];
  keyBar(screen, hints, { dropFirst: ["two", "one"], color: 1, hover: 2 });
  expect([screen.toString(), screen.fg[2], screen.fg[9]]).toEqual(["A one  C three", 1, 2]);
});
