import { expect, test } from "vitest";
import { inverse, ratioOf } from "../harness/spread.ts";
import { peer, target } from "./rows.ts";

const words = (row) => row.split(/ +/).join(" ");

test("a ratio is taken lap by lap, and its spread leaves out outliers", () => {
  const ratio = ratioOf([20, 400, 25, 1, 900], [10, 100, 10, 1, 10]);
  expect(ratio).toEqual({ low: 2, median: 2.5, high: 4 });
  expect(inverse(ratio)).toEqual({ low: 0.25, median: 0.4, high: 0.5 });
});

test.each([
  [{ low: 0.9, median: 1, high: 1.25 }, "<=", 2, "x", "1.00x 0.90..1.25 ████····|··· <=2x met"],
  [{ low: 19, median: 21.5, high: 130 }, "<=", 10, "x", "21.5x 19.0..130 ████████|███ <=10x MISS"],
  [
    { low: 8200, median: 9000, high: 12_345 },
    ">=",
    10_000,
    "x",
    "9,000x 8.2..12.3k ███████·|··· >=10kx MISS?",
  ],
  [{ low: -5.814, median: 3, high: 9 }, "<", 25, "%", "3.00% -5.81..9.00 █·······|··· <25% met"],
  [25, "<", 25, "%", "25.0% ████████|··· <25% MISS"],
  [0, "<=", 0, " B", "0 B ········|··· <=0B met"],
  [3, "<=", 0, " B", "3.00 B ████████|███ <=0B MISS"],
])("%j is judged against %s %d", (measured, bound, limit, unit, expected) => {
  expect(words(target("it", measured, bound, limit, unit))).toBe(`it ${expected}`);
});

test("a peer's bar is its share of the slowest, and never empty", () => {
  expect(words(peer("it", { low: 5, median: 6, high: 7 }, 24))).toBe("it 6.00x 5.00..7.00 ███·········");
  expect(peer("it", { low: 0.4, median: 0.4, high: 0.4 }, 24)).toMatch(/ █·+$/);
});
