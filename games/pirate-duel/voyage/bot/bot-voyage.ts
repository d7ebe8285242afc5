import { playBotDuel } from "../../bots/bot-duel.ts";
import type { Player } from "../../bots/seat.ts";
import type { Pirate } from "../../content/pirate.ts";
import { RULES } from "../../duel/rules.ts";
import type { Duel } from "../../rules/duel.ts";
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

export interface VoyageWatcher {
  /** Called with each state in which the bot is about to choose or to fight. */
  step(voyage: Voyage): void;
  /** Called as each fight is about to begin. What it returns is called after the fight. */
  fight(voyage: Voyage, duel: Duel): () => void;
}

/** Sails a whole voyage. A fight that times out is a surrender. */
export function playVoyage(
  seed: string,
  player: Player,
  { pirate, rank = 1, prefer }: BotVoyageOptions = {},
  watcher?: VoyageWatcher,
): Voyage {
  const recruit = chooseRecruit(seed, pirate);
  const plan = { build: recruit.build, prefer };
  let voyage = createVoyage(seed, { seed, rank, daily: false }, recruit);
  while (!fateOf(voyage)) {
    if (voyage.attempts >= MOST_ATTEMPTS) return { ...voyage, phase: "surrender" };
    watcher?.step(voyage);
    voyage =
      voyage.phase === "boarding" ? fight(wearBestTrinkets(voyage), player, watcher) : decide(voyage, plan);
  }
  return voyage;
}

function fight(voyage: Voyage, player: Player, watcher?: VoyageWatcher): Voyage {
  const { seed, setup } = nextDuel(voyage);
  const duel = RULES.start(seed, setup);
  const ended = watcher?.fight(voyage, duel);
  playBotDuel(duel, player, seed);
  ended?.();
  return afterDuel(voyage, resultOf(duel));
}
