// A slice of a simulation. It is plain data in and out, so any thread can play it.

import { armorClass, type Entity, TICKS_PER_ROUND } from "keelson";
import { type Bout, playBout } from "../bots/bout.ts";
import type { Player } from "../bots/seat.ts";
import type { Duel } from "../duel/duel.ts";
import { type Pirate, rollPirate } from "../duel/pirate.ts";
import { RULES } from "../duel/rules.ts";
import { playVoyage } from "../voyage/bot-voyage.ts";
import { withBot } from "./bot-file.ts";

export interface Trial {
  readonly seed: string;
  /** A built-in bot's name, or the path of a module. */
  readonly bot: string;
  readonly lagMs: number;
  /** What is not rolled. */
  readonly pirate: Partial<Pirate>;
}

export interface Batch extends Trial {
  /** A captain's id, or undefined for whole voyages. */
  readonly captain: string | undefined;
  readonly first: number;
  readonly count: number;
  readonly events: boolean;
}

export interface Harvest {
  readonly captain: string | undefined;
  readonly bouts: readonly Bout[];
  /** For each voyage, how many captains were beaten. */
  readonly beaten: readonly number[];
  /** JSON lines, if the batch asked for events. */
  readonly events: string;
}

/** The first duel has the seed itself, so that `duel --seed` meets the same captain. */
function seedOf(seed: string, index: number): string {
  return index === 0 ? seed : `${seed}+${index}`;
}

export function playBatch(batch: Batch): Promise<Harvest> {
  return withBot(batch.bot, (bot) => play(batch, { bot, lagMs: batch.lagMs }), batch.captain);
}

function play({ seed: base, pirate: given, captain, first, count, events }: Batch, player: Player): Harvest {
  const bouts: Bout[] = [];
  const beaten: number[] = [];
  const lines: string[] = [];
  for (let index = first; index < first + count; index++) {
    const seed = seedOf(base, index);
    const pirate = rollPirate(seed, given);
    if (captain === undefined) {
      beaten.push(playVoyage(seed, pirate, player).beaten);
      continue;
    }
    const duel = RULES.start(seed, { pirate, captain });
    const print = (type: string, fields: object): unknown =>
      lines.push(`${JSON.stringify({ type, tick: duel.world.tick, ...fields })}\n`);
    if (events) {
      print("duel", { seed, captain, ticksPerRound: TICKS_PER_ROUND });
      for (const fighter of duel.roster.everyone()) print("fighter", introduce(duel, fighter));
      duel.world.listen((event) => event.type !== "refused" && print(event.type, event));
    }
    const bout = playBout(duel, player, seed);
    if (events && bout.outcome === "timeout") print("end", { outcome: "timeout", winner: null });
    bouts.push(bout);
  }
  return { captain, bouts, beaten, events: lines.join("") };
}

function introduce({ roster }: Duel, id: Entity): object {
  const pirate = roster.pirate(id);
  const side = roster.foes(id, roster.inSeat(0)) ? "captain" : "player";
  const { name, level, strength: str, dexterity: dex, hp, armor, shield, weapons } = pirate;
  return { id, name, side, level, str, dex, hp, armor, shield, ac: armorClass(pirate), weapons };
}
