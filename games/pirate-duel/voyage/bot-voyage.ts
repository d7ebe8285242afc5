import { playBout } from "../bots/bout.ts";
import type { Player } from "../bots/seat.ts";
import type { Pirate } from "../duel/pirate.ts";
import { RULES } from "../duel/rules.ts";
import { bestOf } from "./chest.ts";
import { afterDuel, fateOf, nextDuel, plunder, resultOf, setSail, spoils, type Voyage } from "./voyage.ts";

/** Sails a whole voyage. The bot always takes the best spoils, and a duel that times out is a surrender. */
export function playVoyage(seed: string, pirate: Pirate, player: Player): Voyage {
  let voyage = setSail(seed, seed, pirate);
  while (!fateOf(voyage)) {
    const next = nextDuel(voyage);
    const duel = RULES.start(next.seed, next.setup);
    playBout(duel, player, next.seed);
    voyage = afterDuel(voyage, resultOf(duel));
    if (voyage.phase === "spoils") voyage = plunder(voyage, bestOf(spoils(voyage)));
  }
  return voyage;
}
