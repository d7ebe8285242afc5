// Plays one batch of `sim`. Its input and output are plain data, so any thread can run it.

import type { Bot } from "../bots/bot.ts";
import { type BotDuelResult, playBotDuel } from "../bots/bot-duel.ts";
import type { Pirate } from "../content/pirate.ts";
import { RULES } from "../duel/rules.ts";
import type { PlaceChoice } from "../places/places.ts";
import { rollPirate } from "../rules/pirate-stats.ts";
import { type BotVoyageOptions, playVoyage } from "../voyage/bot/bot-voyage.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { logDuel, logVoyage, type Print } from "./event-log.ts";

export interface BatchOptions extends BotVoyageOptions {
  readonly seed: string;
  readonly lagMs: number;
  /** The traits that flags have fixed. The rest are rolled. */
  readonly pirate: Partial<Pirate>;
  /** For duels. The default is the classic deck. */
  readonly ship?: PlaceChoice;
}

export interface Batch extends BatchOptions {
  /** A captain's id, or undefined for whole voyages. */
  readonly captain?: string;
  readonly first: number;
  readonly count: number;
  readonly events: boolean;
}

export interface BatchResult {
  readonly captain: string | undefined;
  readonly bouts: readonly BotDuelResult[];
  readonly voyages: readonly Pick<Voyage, "beaten" | "ticks">[];
  /** JSON lines, if the batch asked for events. */
  readonly events: string;
}

export function playBatch(batch: Batch, bot: Bot): BatchResult {
  const { seed: base, lagMs, captain, ship, first, count, events } = batch;
  const player = { bot, lagMs };
  const bouts: BotDuelResult[] = [];
  const voyages: BatchResult["voyages"][number][] = [];
  const lines: string[] = [];
  const print: Print = (event) => lines.push(`${JSON.stringify(event)}\n`);
  for (let index = first; index < first + count; index++) {
    // The first duel uses the seed itself, so that `duel --seed` meets the same captain.
    const seed = index === 0 ? base : `${base}+${index}`;
    if (captain === undefined) {
      const { beaten, ticks } = events
        ? logVoyage(print, seed, player, batch)
        : playVoyage(seed, player, batch);
      voyages.push({ beaten, ticks });
      continue;
    }
    const duel = RULES.start(seed, { pirate: rollPirate(seed, batch.pirate), captain, ship });
    const ended = events ? logDuel(print, duel, { seed, captain }) : undefined;
    bouts.push(playBotDuel(duel, player, seed));
    ended?.();
  }
  return { captain, bouts, voyages, events: lines.join("") };
}
