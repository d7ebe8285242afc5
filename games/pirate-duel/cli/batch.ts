// Plays one batch of `sim`. Its input and output are plain data, so any thread can run it.

import { armorClass, type Entity, TICKS_PER_ROUND } from "keelson";
import type { Bot } from "../bots/bot.ts";
import { type BotDuelResult, playBotDuel } from "../bots/bot-duel.ts";
import type { Pirate } from "../content/pirate.ts";
import { RULES } from "../duel/rules.ts";
import type { PlaceChoice } from "../places/places.ts";
import type { Duel } from "../rules/duel.ts";
import { rollPirate } from "../rules/pirate-stats.ts";
import { type BotVoyageOptions, playVoyage } from "../voyage/bot/bot-voyage.ts";
import type { Voyage } from "../voyage/voyage.ts";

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
  for (let index = first; index < first + count; index++) {
    // The first duel uses the seed itself, so that `duel --seed` meets the same captain.
    const seed = index === 0 ? base : `${base}+${index}`;
    if (captain === undefined) {
      const { beaten, ticks } = playVoyage(seed, player, batch);
      voyages.push({ beaten, ticks });
      continue;
    }
    const duel = RULES.start(seed, { pirate: rollPirate(seed, batch.pirate), captain, ship });
    const print = (type: string, fields: object): unknown =>
      lines.push(`${JSON.stringify({ type, tick: duel.world.tick, ...fields })}\n`);
    if (events) {
      const { kind, plan } = duel.deck;
      print("duel", { seed, captain, ticksPerRound: TICKS_PER_ROUND, ship: kind, deck: plan });
      for (const fighter of duel.roster.everyone()) print("fighter", describeFighter(duel, fighter));
      duel.world.listen((event) => event.type !== "refused" && print(event.type, event));
    }
    const bout = playBotDuel(duel, player, seed);
    if (events && bout.outcome === "timeout") print("end", { outcome: "timeout", winner: null });
    bouts.push(bout);
  }
  return { captain, bouts, voyages, events: lines.join("") };
}

function describeFighter({ roster }: Duel, id: Entity): object {
  const pirate = roster.pirate(id);
  const side = roster.foes(id, roster.inSeat(0)) ? "captain" : "player";
  const { name, level, strength: str, dexterity: dex, hp, armor, shield, weapons } = pirate;
  return { id, name, side, level, str, dex, hp, armor, shield, ac: armorClass(pirate), weapons };
}
