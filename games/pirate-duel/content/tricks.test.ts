// No one trick wins, and no quick hand is needed. The figures are in docs/balance.md.

import { expect, test } from "vitest";
import { importBundled } from "../../../tools/testing/programs.ts";
import { CAPTAIN_IDS } from "./captains.ts";

const { playBout, TRICKS, BEST_WEAPONS, rollPirate, RULES, playing, playVoyage } = importBundled(
  [
    "bots/bout",
    "bots/built-in",
    "duel/pirate",
    "duel/rules",
    "testing/scenario",
    "voyage/bot/bot-voyage",
  ].map((name) => `games/pirate-duel/${name}.ts`),
);

test.each(Object.keys(TRICKS))("the %s finishes under one voyage in twenty", (bot) => {
  const voyages = Array.from({ length: 41 }, (_, i) => playVoyage(`${i}`, playing(bot)));
  expect(voyages.filter(({ phase }) => phase === "victory").length).toBeLessThanOrEqual(2);
});

test.each(Object.keys(TRICKS))(
  "the %s wins no more than two in five against the last four captains",
  (bot) => {
    const kit = { armor: "plate", shield: true, weapons: BEST_WEAPONS[bot] ?? ["cutlass"] };
    for (const captain of CAPTAIN_IDS.slice(2))
      expect(winRate(captain, playing(bot), 150, kit)).toBeLessThanOrEqual(0.4);
  },
);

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
