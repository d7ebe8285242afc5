import { playBotDuel } from "../../bots/bot-duel.ts";
import type { Player } from "../../bots/seat.ts";
import type { Pirate } from "../../content/pirate.ts";
import { RULES } from "../../duel/rules.ts";
import { afterDuel, nextDuel, resultOf } from "../stops/fights.ts";
import { createVoyage, fateOf, type Voyage } from "../voyage.ts";
import { chooseRecruit, decide, type Preference, wearBestTrinkets } from "./policy.ts";

/** A bot that has rowed away from one captain this often gives up the voyage. */
const MOST_ATTEMPTS = 10;

export interface BotVoyageOptions {
  /** Overrides the recruit. */
  readonly pirate?: Partial<Pirate>;
  readonly rank?: number;
  /** The kind of stop to choose whenever possible. */
  readonly prefer?: Preference;
}

/** Sails a whole voyage. A fight that times out is a surrender. */
export function playVoyage(
  seed: string,
  player: Player,
  { pirate, rank = 1, prefer }: BotVoyageOptions = {},
): Voyage {
  let voyage = createVoyage(seed, { seed, rank, daily: false }, chooseRecruit(seed, pirate));
  while (!fateOf(voyage)) {
    if (voyage.attempts >= MOST_ATTEMPTS) return { ...voyage, phase: "surrender" };
    voyage = voyage.phase === "boarding" ? fight(wearBestTrinkets(voyage), player) : decide(voyage, prefer);
  }
  return voyage;
}

function fight(voyage: Voyage, player: Player): Voyage {
  const { seed, setup } = nextDuel(voyage);
  const duel = RULES.start(seed, setup);
  playBotDuel(duel, player, seed);
  return afterDuel(voyage, resultOf(duel));
}
