// Looks for the blind bot, and the kit, that do best against a captain: `node dist/bench/tricks.js CAPTAIN STEPS [BOT...]`.

import { parseArgs } from "node:util";
import { ARMORS, Random } from "keelson";
import type { Bot } from "../games/pirate-duel/bots/bot.ts";
import { playBotDuel } from "../games/pirate-duel/bots/bot-duel.ts";
import { BEST_WEAPONS, LOOPS, TRICKS } from "../games/pirate-duel/bots/built-in.ts";
import { GUESSES, type Loops } from "../games/pirate-duel/bots/fencer/blind-guessers.ts";
import { fencer } from "../games/pirate-duel/bots/fencer/fencer.ts";
import { looping } from "../games/pirate-duel/bots/fencer/styles.ts";
import { oneTrick, REPLIES, SIGNS, type Trick } from "../games/pirate-duel/bots/one-trick.ts";
import { USUAL_LAG_MS } from "../games/pirate-duel/bots/seat.ts";
import type { Kit } from "../games/pirate-duel/content/pirate.ts";
import { WEAPON_NAMES } from "../games/pirate-duel/content/weapons.ts";
import { chooseCaptain, chooseName } from "../games/pirate-duel/duel/choices.ts";
import { RULES } from "../games/pirate-duel/duel/rules.ts";
import { CLASSIC } from "../games/pirate-duel/places/classic.ts";
import { Deck } from "../games/pirate-duel/rules/deck.ts";
import { rollPirate } from "../games/pirate-duel/rules/pirate-stats.ts";

interface Candidate {
  readonly play: Trick | Loops;
  readonly kit: Kit;
}

const STARTS: Readonly<Record<string, Trick | Loops>> = { ...LOOPS, ...TRICKS };
const LONGEST_LOOP = 6;

const [name = "black-bart", steps = "60", ...chosen] = parseArgs({ allowPositionals: true }).positionals;
const captain = chooseCaptain(name).id;
const dice = new Random(captain, "search");
const { floor } = Deck.parse(CLASSIC);

const botOf = (play: Candidate["play"]): Bot => ("replies" in play ? oneTrick(play) : fencer(looping(play)));

function winRate({ play, kit }: Candidate, duels: number, seeds: string): number {
  const player = { bot: botOf(play), lagMs: USUAL_LAG_MS };
  let wins = 0;
  for (let i = 0; i < duels; i++) {
    const seed = `${seeds}+${i}`;
    wins += Number(
      playBotDuel(RULES.start(seed, { captain, pirate: rollPirate(seed, kit) }), player, seed).won,
    );
  }
  return wins / duels;
}

function varyTrick(trick: Trick): Trick {
  if (dice.chance(75))
    return { ...trick, replies: { ...trick.replies, [dice.pick(SIGNS)]: dice.pick(REPLIES) } };
  if (dice.chance(50)) return { ...trick, nerve: dice.roll(40) - 1, reloads: dice.chance(30) };
  return { ...trick, footwork: dice.pick<Trick["footwork"]>(["stand", "chase", "kite", dice.pick(floor)]) };
}

function varyLoops(loops: Loops): Loops {
  if (dice.chance(20)) return { ...loops, peek: dice.pick([0, 24, 48]), boldness: dice.pick([0, 2, 100]) };
  const loop = Array.from({ length: dice.roll(LONGEST_LOOP) }, () => dice.pick(["u", "o"])).join("");
  return { ...loops, [dice.pick(GUESSES)]: loop };
}

function varyKit(kit: Kit): Kit {
  if (dice.chance(50)) return { ...kit, armor: dice.pick(ARMORS), shield: dice.chance(70) };
  return { ...kit, weapons: Array.from({ length: dice.roll(2) }, () => dice.pick(WEAPON_NAMES)) };
}

/** Returns the candidate with one random change. */
function vary({ play, kit }: Candidate): Candidate {
  if (dice.chance(20)) return { play, kit: varyKit(kit) };
  return { play: "replies" in play ? varyTrick(play) : varyLoops(play), kit };
}

// Hill-climb from each built-in bot. Measure the result on new seeds, since the search overfits its own.
const names = Object.keys(STARTS);
for (const from of chosen.length > 0 ? chosen.map((bot) => chooseName("bot", bot, names)) : names) {
  let best: Candidate = {
    play: STARTS[from],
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
