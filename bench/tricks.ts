// Looks for the one-trick bot, and the kit, that do best against a captain: `node dist/bench/tricks.js CAPTAIN STEPS`.

import { parseArgs } from "node:util";
import { ARMORS, Random } from "keelson";
import { playBotDuel } from "../games/pirate-duel/bots/bot-duel.ts";
import { BEST_WEAPONS, TRICKS } from "../games/pirate-duel/bots/built-in.ts";
import { oneTrick, REPLIES, SIGNS, type Trick } from "../games/pirate-duel/bots/one-trick.ts";
import { USUAL_LAG_MS } from "../games/pirate-duel/bots/seat.ts";
import type { Kit } from "../games/pirate-duel/content/pirate.ts";
import { WEAPON_NAMES } from "../games/pirate-duel/content/weapons.ts";
import { chooseCaptain } from "../games/pirate-duel/duel/choices.ts";
import { RULES } from "../games/pirate-duel/duel/rules.ts";
import { CLASSIC } from "../games/pirate-duel/places/classic.ts";
import { Deck } from "../games/pirate-duel/rules/deck.ts";
import { rollPirate } from "../games/pirate-duel/rules/pirate-stats.ts";

interface Candidate {
  readonly trick: Trick;
  readonly kit: Kit;
}

const [name = "black-bart", steps = "60"] = parseArgs({ allowPositionals: true }).positionals;
const captain = chooseCaptain(name).id;
const dice = new Random(captain, "search");
const { floor } = Deck.parse(CLASSIC);

function winRate({ trick, kit }: Candidate, duels: number, seeds: string): number {
  const player = { bot: oneTrick(trick), lagMs: USUAL_LAG_MS };
  let wins = 0;
  for (let i = 0; i < duels; i++) {
    const seed = `${seeds}+${i}`;
    wins += Number(
      playBotDuel(RULES.start(seed, { captain, pirate: rollPirate(seed, kit) }), player, seed).won,
    );
  }
  return wins / duels;
}

/** Returns the candidate with one random change. */
function vary({ trick, kit }: Candidate): Candidate {
  const weapon = (): Kit["weapons"][number] => dice.pick(WEAPON_NAMES);
  const reply = { replies: { ...trick.replies, [dice.pick(SIGNS)]: dice.pick(REPLIES) } };
  const [ofTrick, ofKit] = dice.pick<[Partial<Trick>, Partial<Kit>?]>([
    ...new Array(6).fill([reply]),
    [{ footwork: dice.pick<Trick["footwork"]>(["stand", "chase", "kite", dice.pick(floor)]) }],
    [{ nerve: dice.roll(40) - 1, reloads: dice.chance(30) }],
    [{}, { armor: dice.pick(ARMORS), shield: dice.chance(70) }],
    [{}, { weapons: dice.chance(60) ? [weapon()] : [weapon(), weapon()] }],
  ]);
  return { trick: { ...trick, ...ofTrick }, kit: { ...kit, ...ofKit } };
}

// Hill-climb from each built-in trick. Measure the result on new seeds, since the search overfits its own.
for (const [from, trick] of Object.entries(TRICKS)) {
  let best: Candidate = {
    trick,
    kit: { armor: "plate", shield: true, weapons: BEST_WEAPONS[from] ?? ["cutlass"] },
  };
  let rate = winRate(best, 150, "climb");
  for (let step = 0; step < Number(steps); step++) {
    const next = dice.chance(30) ? vary(vary(best)) : vary(best);
    if (winRate(next, 30, "climb") < 0.7 * rate) continue;
    const tried = winRate(next, 150, "climb");
    if (tried >= rate) [best, rate] = [next, tried];
  }
  console.log(
    `${captain}, from ${from}: ${(100 * winRate(best, 1000, "1")).toFixed(1)}% ${JSON.stringify(best)}`,
  );
}
