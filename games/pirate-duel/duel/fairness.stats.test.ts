import { Random } from "keelson";
import { expect, test } from "vitest";
import { playBotDuel } from "../bots/bot-duel.ts";
import { CAPTAIN_IDS } from "../content/captains.ts";
import { SEASONED } from "../content/personalities.ts";
import { SAILOR_KINDS } from "../content/sailors.ts";
import { GENERATED } from "../places/places.ts";
import { Deck } from "../rules/deck.ts";
import { rollPirate } from "../rules/pirate-stats.ts";
import { playing } from "../testing/scenario.ts";
import { RULES } from "./rules.ts";
import { rollCrewMember } from "./setup.ts";
import { startDuel } from "./start.ts";

test("a mirror match favours neither seat", () => {
  const plan = (left, right) => `....O.....O....\n${left}.M....!....M.${right}\n.......B.......`;
  const decks = [Deck.parse(plan("@", "P")), Deck.parse(plan("P", "@"))];
  const wins = { 1: 0, 2: 0, null: 0 };
  for (let i = 0; i < 3000; i++) {
    const pirate = rollPirate(`${i}`);
    const duel = startDuel(`${i}`, {
      deck: decks[i % 2],
      fighters: [
        { team: 0, mind: SEASONED, startDelay: 3, pirate },
        { team: 1, mind: SEASONED, startDelay: 3, pirate },
      ],
    });
    while (!duel.world.over && duel.world.tick < 18_000) duel.world.step();
    wins[duel.endings.result?.winner ?? null]++;
  }
  // Three standard deviations of the difference.
  expect(Math.abs(wins[1] - wins[2])).toBeLessThan(165);
  expect(wins.null).toBeLessThan(200);
});

test("in generated places under 0.5% of fights time out", () => {
  const bouts = Array.from({ length: 400 }, (_, i) => {
    const [seed, dice] = [`fight ${i}`, new Random(`${i}`, "crew")];
    const hand = () => rollCrewMember(dice, dice.pick(SAILOR_KINDS), 1);
    const foes =
      i % 3 ? { crew: Array.from({ length: dice.roll(4) }, hand) } : { captain: dice.pick(CAPTAIN_IDS) };
    const mate = i % 4 ? undefined : hand();
    const duel = RULES.start(seed, {
      pirate: rollPirate(seed, { level: 3 }),
      ship: GENERATED[i % 5],
      mate,
      ...foes,
    });
    return playBotDuel(duel, playing("skilled"), seed);
  });
  expect(bouts.filter(({ outcome }) => outcome === "timeout").length).toBeLessThan(2);
});
