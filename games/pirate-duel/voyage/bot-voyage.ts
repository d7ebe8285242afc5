import type { BotName } from "../content/personalities.ts";
import { playBout } from "../duel/bout.ts";
import type { Pirate } from "../duel/pirate.ts";
import { RULES } from "../duel/rules.ts";
import { bestOf } from "./chest.ts";
import { afterDuel, fateOf, nextDuel, plunder, resultOf, setSail, spoils, type Voyage } from "./voyage.ts";

/** Sails a whole voyage. The bot always takes the best spoils, and a duel that times out is a surrender. */
export function playVoyage(seed: string, pirate: Pirate, bot: BotName): Voyage {
  let voyage = setSail(seed, seed, pirate);
  while (!fateOf(voyage)) {
    const next = nextDuel(voyage);
    const duel = RULES.start(next.seed, next.setup);
    playBout(duel, bot, next.seed);
    voyage = afterDuel(voyage, resultOf(duel));
    if (voyage.phase === "spoils") voyage = plunder(voyage, bestOf(spoils(voyage)));
  }
  return voyage;
}
