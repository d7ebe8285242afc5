// No trick or loop wins, and no quick hand is needed. The figures are in docs/balance.md.

import { expect, test } from "vitest";
import { importBundled } from "../../../tools/testing/programs.ts";
import { CAPTAIN_IDS } from "../content/captains.ts";

const { playBotDuel, TRICKS, LOOPS, BEST_WEAPONS, rollPirate, RULES, playing, playVoyage } = importBundled(
  [
    "bots/bot-duel",
    "bots/built-in",
    "rules/pirate-stats",
    "duel/rules",
    "testing/scenario",
    "voyage/bot/bot-voyage",
  ].map((name) => `games/pirate-duel/${name}.ts`),
);

test.each(Object.keys(TRICKS))("the %s finishes under one voyage in twenty", (bot) => {
  const voyages = Array.from({ length: 41 }, (_, i) => playVoyage(`${i}`, playing(bot)));
  expect(voyages.filter(({ phase }) => phase === "victory").length).toBeLessThanOrEqual(2);
});

test.each(Object.keys({ ...TRICKS, ...LOOPS }))(
  "the %s wins no more than two in five against the last four captains",
  (bot) => {
    const kit = { armor: "plate", shield: true, weapons: BEST_WEAPONS[bot] ?? ["cutlass"] };
    for (const captain of CAPTAIN_IDS.slice(2)) {
      // Ninety losses in 150 settle it, so the rest need not be played.
      let losses = 0;
      for (let i = 0; i < 150 && losses < 90; i++) losses += !wins(captain, playing(bot), i, kit);
      expect(losses, captain).toBe(90);
    }
  },
);

test("a slow reaction costs a little at a time", () => {
  const rates = [250, 300, 350, 400, 450, 500].map((lag) =>
    winRate("calico-jack", playing("skilled", lag), 250),
  );
  expect(rates[3]).toBeGreaterThanOrEqual(0.6);
  expect(Math.max(...rates.slice(1).map((rate, i) => rates[i] - rate))).toBeLessThanOrEqual(0.2);
});

function winRate(captain, player, duels) {
  return Array.from({ length: duels }, (_, i) => wins(captain, player, i)).filter(Boolean).length / duels;
}

function wins(captain, player, seed, kit) {
  const duel = RULES.start(`${seed}`, { captain, pirate: rollPirate(`${seed}`, kit) });
  return playBotDuel(duel, player, `${seed}`).won;
}
