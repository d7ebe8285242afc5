// The figures in docs/balance.md come from the same command with more duels.

import { expect, test } from "vitest";
import { node, PIRATEDUEL } from "../../../tools/testing/programs.ts";
import { playBout } from "../bots/bout.ts";
import { TRICKS } from "../bots/built-in.ts";
import { rollPirate } from "../duel/pirate.ts";
import { RULES } from "../duel/rules.ts";
import { playing } from "../testing/scenario.ts";
import { playVoyage } from "../voyage/bot/bot-voyage.ts";
import { CAPTAIN_IDS } from "./captains.ts";

/** As the search has them. */
const BEST_WEAPONS = {
  masher: ["axe"],
  kiter: ["blunderbuss", "cutlass"],
  brawler: ["axe"],
  blaster: ["blunderbuss", "blunderbuss"],
  trickster: ["axe", "blunderbuss"],
};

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

test.each(Object.keys(TRICKS))("the %s finishes under 5%% of voyages", (bot) => {
  const voyages = Array.from({ length: 41 }, (_, i) => playVoyage(`${i}`, playing(bot)));
  expect(voyages.filter(({ phase }) => phase === "victory").length).toBeLessThanOrEqual(2);
});

test.each(Object.keys(TRICKS))("the %s wins no more than 40%% against the last four captains", (bot) => {
  const kit = { armor: "plate", shield: true, weapons: BEST_WEAPONS[bot] ?? ["cutlass"] };
  for (const captain of CAPTAIN_IDS.slice(2))
    expect(winRate(captain, playing(bot), 150, kit)).toBeLessThanOrEqual(0.4);
});

test("a slow reaction costs a little at a time", () => {
  const rates = [250, 300, 350, 400, 450, 500].map((lag) =>
    winRate("calico-jack", playing("skilled", lag), 250),
  );
  expect(rates[3]).toBeGreaterThanOrEqual(0.6);
  expect(Math.max(...rates.slice(1).map((rate, i) => rates[i] - rate))).toBeLessThanOrEqual(0.2);
});

function winRate(captain, player, duels, kit) {
  let wins = 0;
  for (let i = 0; i < duels; i++)
    wins += playBout(RULES.start(`${i}`, { captain, pirate: rollPirate(`${i}`, kit) }), player, `${i}`).won;
  return wins / duels;
}
