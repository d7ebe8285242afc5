import { TICKS_PER_SECOND } from "keelson";
import type { Outcome } from "../content/vocabulary.ts";
import type { Duel } from "../rules/duel.ts";
import { type Player, seatBot } from "./seat.ts";

/** A bot's duel is given up after five minutes of game time. */
export const TIMEOUT_TICKS = 5 * 60 * TICKS_PER_SECOND;

export interface BotDuelResult {
  readonly outcome: Outcome | "timeout";
  readonly won: boolean;
  /** The tick at which it ended. */
  readonly ticks: number;
}

/** Plays a duel to its end, with a bot in the player's seat and no screen. */
export function playBotDuel(duel: Duel, player: Player, seed: string): BotDuelResult {
  const { world } = duel;
  const pilot = seatBot(duel, player, seed);
  while (!world.over && world.tick < TIMEOUT_TICKS) {
    pilot();
    world.step();
  }
  const { result } = duel.endings;
  if (!result) return { outcome: "timeout", won: false, ticks: TIMEOUT_TICKS };
  return { outcome: result.outcome, won: duel.endings.won(duel.roster.inSeat(0)), ticks: world.tick - 1 };
}
