import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { keyOf } from "../../../input/keys.ts";
import { Decoder } from "./decoder.ts";
import { RepeatDetector } from "./repeats.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function spell({ kind, key, report, text }) {
  if (report) return `${report.button ?? report.by ?? ""}:${report.type}@${report.x},${report.y}`;
  if (kind === "paste") return JSON.stringify(text);
  if (!key) return kind;
  const place = key.place && key.place !== key.name ? `(${key.place})` : "";
  return `${key.shift ? "S-" : ""}${key.name}${place}${kind === "release" ? "^" : key.repeat ? "*" : ""}`;
}

/** A number among the reads is a wait of so many milliseconds. */
function inputs(...reads) {
  const got = [];
  const decoder = new Decoder((input) => got.push(input));
  for (const read of [...reads, 2000]) {
    if (typeof read === "number") vi.advanceTimersByTime(read);
    else decoder.write(read);
  }
  return got;
}

const decode = (...reads) =>
  inputs(...reads)
    .map(spell)
    .join(" ");
const KITTY = "\x1b[?31u";

test.each([
  ["aW? \t\r\x7f鄭😀", "a S-w ? space tab enter backspace 鄭 😀"],
  ["\x1b[A\x1bOB\x1b[1;2C\x1b[d\x1b[7$a", "up down S-right S-left S-home a"],
  ["\x1b[H\x1b[4~\x1b[5~\x1b[6;2~\x1b[3~\x1bOw\x1bOM", "home end pageup S-pagedown delete 7 enter"],
  ["\x1b[E\x1b[G\x1bOE\x1b[57427~", "clear clear clear clear"],
  ["\x03\x1a\x0c\x1b[O\x1b[I", "interrupt suspend redraw blur"],
  ["\x1b", "escape"],
  ["\x1b\x1b", "escape escape"],
  ["\x1b\x1b[A\x1b\x1bOD\x1b[1;3A", "up left up"],
  ["\x1b[?62;4c\x1b[12;40R\x1b]11;rgb:00/00/00\x07\x1bP>|xterm\x1b\\\x1b[?2026;2$ya", "a"],
  ["\x1b[15~\x1bOP\x1b[[A\x1b[Z\x1bq\x1b\r\x1b\x7f\x00a", `${"unknown ".repeat(8)}a`],
  ["\x1b]dd\x1bPf\x1b_a\x1b]4d", "unknown d d unknown f unknown a unknown 4 d"],
  ["\x1b[\x03", "unknown interrupt"],
  ["йЫю", "й(q) S-ы(s) ю(.)"],
  [
    "\x1b[<0;10;5M\x1b[<0;10;5m\x1b[<2;1;1M\x1b[<35;200;55M",
    "left:down@9,4 left:up@9,4 right:down@0,0 :move@199,54",
  ],
  ["\x1b[<64;3;3M\x1b[<65;3;3M\x1b[<66;3;3M\x1b[M qqa", "-1:wheel@2,2 1:wheel@2,2 left:down@80,80 a"],
  ["\x1b[200~Anne\r\rx\r\x1b[A\x03\x1b[201~a", '"Anne\\r\\rx\\r\\u001b[A\\u0003" a'],
  [`${KITTY}\x1b[D\x1b[1;1:2D\x1b[1;1:3D\x1b[97;;97u\x1b[97;1:3u`, "key-up left left* left^ a a^"],
  [
    `${KITTY}\x1b[57441;2u\x1b[47:63;2;63u\x1b[57441;1:3u\x1b[27u\x1b[13u\x1b[32;;32u`,
    "key-up S-?(/) unknown escape enter space",
  ],
  [`${KITTY}\x1b[1092::97;;1092u\x1b[97;65;65u\x1b[57403;129;52u\x1b[57421u`, "key-up ф(a) a 4 pageup"],
  [
    `${KITTY}\x1b[99;5u\x1b[1089::99;5u\x1b[122;133u\x1b[113;3u\x1b[0;;37165u`,
    'key-up interrupt interrupt suspend unknown "鄭"',
  ],
])("%j is read as '%s', whole or split anywhere", (input, keys) => {
  expect(decode(input)).toBe(keys);
  expect(decode(...input)).toBe(keys);
});

test.each([
  [["\x1b", 80, "[A"], "up"],
  [["\x1b[", 80, "A"], "up"],
  [["\x1b", 80, "[", 80, "1", 300, ";2D"], "S-left"],
  [["\x1b[", 400, "A"], "up"],
  [["\x1b", 400, "[A"], "escape up"],
  [["\x1b", 60, "d"], "escape d"],
  [["\x1b", 60, "\x1b[A"], "escape up"],
  [["\x1b]", 60, "4", 60, "d"], "4 d"],
  [["\x1b[", 200, "d", "4"], "d 4"],
  [["\x1b[", 100, "a", "\x1b[", 100, "f", "\x1bO", 100, "w", "\x1b[", 500, "D"], "a f w S-d"],
  [["\x1b", 100, "O", 50, "l"], "escape S-o l"],
  [["\x1b[200~Anne", 3000, "\rx\x1b[201~"], '"Anne\\rx"'],
  [["\x1bO", 80, "P", "\x1b", 800, "[A"], "unknown escape up"],
  [["\x1b[200~no end", 500, "\x03"], '"no end" interrupt'],
  [["\x1b[200~no end", 11_000, "a"], '"no end" a'],
])("%j, with its waits, is read as '%s'", (reads, keys) => {
  expect(decode(...reads)).toBe(keys);
});

test("a key has an id only once the terminal has promised to release it, and the same one then", () => {
  expect(inputs("\x1b[D")[0].key.id).toBeUndefined();
  const [, down, up, other] = inputs(`${KITTY}\x1b[97:65;2;65u\x1b[97;5:3u\x1b[D`).map(({ key }) => key?.id);
  expect([down === up, down === other, down === undefined]).toEqual([true, false, false]);
});

test("a huge paste is cut short, and none of it becomes keys", () => {
  const [paste, ...rest] = inputs("\x1b[200~", ...Array(100).fill("x\r".repeat(30_000)), "\x1b[201~");
  expect([paste.text.length, rest]).toEqual([4096, []]);
});

test("whatever came before, a key after a pause is read as itself", () => {
  const part = fc.constantFrom(..."\x1b\x1b\x1b[[]OP_<?;:019$~uMmA\x07\r", "[200~", "1114112", "55296");
  fc.assert(
    fc.property(fc.array(part, { maxLength: 12 }), (parts) => {
      expect(decode(parts.join(""), 11_000, "z")).toMatch(/(^| )z$/);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

describe("with no key-up", () => {
  function presses(gaps, once = true) {
    const got = [];
    const repeats = new RepeatDetector(
      () => once,
      (key) => got.push(key.repeat ? "*" : "!"),
    );
    for (const gap of [0, ...gaps]) {
      vi.advanceTimersByTime(gap);
      repeats.press(keyOf("p"));
    }
    const prompt = got.length;
    vi.advanceTimersByTime(200);
    return [got.join(""), got.length - prompt];
  }

  test.each([
    ["a hold", [440, 33, 33, 33], "!****", 0],
    ["a slow keyboard's hold", [660, 90, 90], "!***", 0],
    ["a hold over a bad link", [500, 30, 30, 180, 30], "!*****", 0],
    ["quick taps, one of them very quick", [800, 125, 180, 180], "!!!!!", 1],
    ["a hold, and then a tap", [250, 33, 33, 400], "!***!", 1],
    ["three taps a second", [333, 333, 333], "!!!!", 1],
    ["seven taps a second", [140, 140, 140], "!!!!", 1],
    ["a script's keys, in one read", [0, 0, 0], "!!!!", 0],
    ["taps far apart", [1500], "!!", 0],
  ])("%s, with gaps %j, is %s, of which %i waited", (_, gaps, seen, waited) => {
    expect(presses(gaps)).toEqual([seen, waited]);
  });

  test.each([[[83, 83, 83, 83]], [[20, 45, 20, 45, 20]]])(
    "an Escape that is held, with gaps %j, acts once",
    (gaps) => {
      const got = [];
      const repeats = new RepeatDetector(
        () => true,
        (key) => key.repeat || got.push(key.name),
      );
      const decoder = new Decoder(({ key, late }) => repeats.press(key, late));
      for (const gap of [500, ...gaps, 2000]) {
        decoder.write("\x1b");
        vi.advanceTimersByTime(gap);
      }
      expect(got).toEqual(["escape"]);
    },
  );

  test("a key that may repeat, such as a parry, never waits", () => {
    expect(presses([333, 333], false)).toEqual(["!!!", 0]);
  });
});
