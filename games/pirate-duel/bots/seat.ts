import { TICKS_PER_SECOND } from "keelson";
import type { Duel } from "../rules/duel.ts";
import type { Bot } from "./bot.ts";
import { BotError, describeThrown, startBot } from "./faults.ts";
import { observe, terrainOf } from "./observe.ts";

export const USUAL_LAG_MS = 250;
export const MOST_LAG_MS = 2000;

/** A bot in a seat, and how late it sees. */
export interface Player {
  readonly bot: Bot;
  readonly lagMs: number;
}

/**
 * Puts a bot in a seat. Call the result before each tick. It stays outside the world, as a person does.
 * In a match `duel` is the predicted duel, and `confirmed` the one that both sides agree on.
 */
export function seatBot(
  duel: Duel,
  { bot, lagMs }: Player,
  seed: string,
  seat = 0,
  confirmed = duel,
): () => void {
  const { world, roster } = duel;
  const fighter = roster.inSeat(seat);
  const look = observe(
    duel,
    fighter,
    Math.round((lagMs * TICKS_PER_SECOND) / 1000),
    bot.period ?? 1,
    confirmed,
  );
  const fight = { seed, deck: terrainOf(duel.deck), knacks: { ...roster.knacks(fighter) } };
  const play = startBot(bot, fight, world.tick);

  return () => {
    if (!roster.stands(fighter)) return;
    const view = look();
    if (!view) return;
    const commands = play(view);
    try {
      for (const command of commands) world.command(command, seat);
    } catch (error) {
      throw new BotError("gave a bad command", seed, world.tick, describeThrown(error));
    }
  };
}
