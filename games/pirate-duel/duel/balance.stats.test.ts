// The figures in docs/balance.md come from the same command with more duels.

import { expect, test } from "vitest";
import { node, PIRATEDUEL } from "../../../tools/testing/programs.ts";

const sim = async (flags) =>
  JSON.parse((await node(PIRATEDUEL, `sim --seed 1 --json ${flags}`.split(" "))).stdout);

test("the ladder gets harder, skill pays, and duels last and end in every way", async () => {
  const { results } = await sim("--duels 1000 --workers 2");
  const rates = results.map(({ winRate }) => winRate);
  const [masher, idle] = await Promise.all(
    ["masher", "idle"].map((bot) => sim(`--captain calico-jack --bot ${bot}`)),
  );
  expect(rates[0]).toBeGreaterThanOrEqual(Math.max(0.7, masher.results[0].winRate + 0.2));
  expect(idle.results[0].winRate).toBeLessThanOrEqual(0.02);
  expect(rates).toEqual(rates.toSorted((a, b) => b - a));
  expect(rates[5]).toSatisfy((rate) => rate >= 0.1 && rate <= 0.4);
  for (const { medianSeconds } of results)
    expect(medianSeconds).toSatisfy((seconds) => seconds >= 15 && seconds <= 60);

  const share = (count) => results.reduce((sum, result) => sum + count(result), 0) / 6000;
  expect(share(({ withinFiveSeconds }) => withinFiveSeconds)).toBeLessThan(0.05);
  expect(share(({ outcomes }) => outcomes.timeout)).toBeLessThan(0.005);
  for (const ending of ["death", "surrender", "escape"])
    expect(share(({ outcomes }) => outcomes[ending])).toBeGreaterThanOrEqual(0.05);
});

test("skill finishes 10-35% of voyages, with at least 12 minutes of fighting", async () => {
  const { finishRate, medianSeconds } = await sim("--voyages 150 --workers 2");
  expect(finishRate).toSatisfy((rate) => rate >= 0.1 && rate <= 0.35);
  expect(medianSeconds).toBeGreaterThanOrEqual(12 * 60);
});
