import { expect, test } from "vitest";
import { statsOf } from "../harness/timing.ts";
import { contestantRow, peer, target } from "./rows.ts";

const words = (row) => row.split(/ +/).join(" ");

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
  [{ low: -5.814, median: 3, high: 9 }, "<", 25, "%", "3.00% -6..9 █·······|··· <25% met"],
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

test("a contestant's row has mitata's figures and histogram, in the unit of its table", async () => {
  const distribution = await statsOf([1000, 1000, 1000, 1000, 1500, 1500, 2000, 5000]);
  const row = contestantRow("it", { distribution, overKeelson: { low: 5, median: 6, high: 7 } }, 1000);
  expect(words(row)).toBe(" it 1.75 1.00 1.50 5.00 █▁▁▁▁▅▁▁▁▁▃ 6.00x 5.00..7.00");
});
