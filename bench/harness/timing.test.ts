import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { mapSpread, ratioOf } from "./spread.ts";
import { statsOf, time } from "./timing.ts";

test.each([1, 5, 40])(
  "mitata makes exactly %i calls, however quick they are, and keeps every sample",
  async (calls) => {
    let made = 0;
    const { samples } = await time(() => made++, calls);
    expect([made, samples.length]).toEqual([calls, calls]);
  },
);

test("a call that gives a promise is timed until that is kept", async () => {
  let clock = 0;
  const work = async () => {
    await setImmediate();
    clock += 7;
  };
  expect((await time(work, 3, () => clock)).samples).toEqual([7, 7, 7]);
});

test("known figures get mitata's statistics", async () => {
  expect(await statsOf([9, -1, 0.1, 4, 2.9])).toEqual({
    samples: [-1, 0.1, 2.9, 4, 9],
    min: -1,
    avg: 3,
    p75: 4,
    max: 9,
  });
});

test("a ratio is taken lap by lap, and its spread leaves out outliers", () => {
  const ratio = ratioOf([20, 400, 25, 1, 900], [10, 100, 10, 1, 10]);
  expect(ratio).toEqual({ low: 2, median: 2.5, high: 4 });
  expect(ratioOf([3, 1, 2], [1, 1, 1])).toEqual({ low: 1, median: 2, high: 3 });
  expect(mapSpread(ratio, (times) => 1 / times)).toEqual({ low: 0.25, median: 0.4, high: 0.5 });
});
