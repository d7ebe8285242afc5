import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { jsonExcess, parseJson } from "./json.ts";

afterEach(() => vi.restoreAllMocks());

const nested = (depth, inside = "") => "[".repeat(depth) + inside + "]".repeat(depth);
const list = (count, item) => `[${`${item},`.repeat(count - 1)}${item}]`;

test.each([
  ["is nested over 1,000 deep", (more) => nested(999 + more, "{}")],
  ["has over 3 million arrays and objects", (more) => list(2_999_999 + more, "{}")],
  ["has over 16 million values", (more) => list(16_000_000 + more, "0")],
])("JSON that %s is refused without being parsed", (excess, make) => {
  const parse = vi.spyOn(JSON, "parse");
  expect(jsonExcess([make(0)])).toBeUndefined();
  expect(() => parseJson(make(1))).toThrow(new RangeError(`it ${excess}`));
  expect(parse).not.toHaveBeenCalled();
});

test("brackets in a string do not count, and no string hides those after it", () => {
  const text = fc.string({ unit: fc.constantFrom('"', "\\", "[", "]", "{", "}", "a") });
  fc.assert(
    fc.property(text, (text) => {
      const after = (depth) => `[${JSON.stringify(text)},${nested(depth)}]`;
      expect(parseJson(after(999))[0]).toBe(text);
      expect(() => parseJson(after(1000))).toThrow(RangeError);
    }),
    { seed: 1 },
  );
});

test("several texts share the limits, and a broken one hides nothing in the next", () => {
  const half = list(1_500_000, "[]");
  expect(jsonExcess([half, '"', half])).toBe("has over 3 million arrays and objects");
  expect(jsonExcess(["]]", nested(1001)])).toBe("is nested over 1,000 deep");
});

test.each(["", "[", '"a\\', "]["])("%j is still a syntax error", (text) => {
  expect(() => parseJson(text)).toThrow(SyntaxError);
});
