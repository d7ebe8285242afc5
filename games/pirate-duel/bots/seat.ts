import { clip, messageOf, TICKS_PER_SECOND } from "keelson";
import type { Duel } from "../duel/duel.ts";
import type { Bot } from "./bot.ts";
import { observe, terrainOf } from "./observe.ts";

export const USUAL_LAG_MS = 250;
export const MOST_LAG_MS = 2000;
const MOST_COMMANDS = 16;

/** A bot in a seat, and how late it sees. */
export interface Player {
  readonly bot: Bot;
  readonly lagMs: number;
}

/** A bot threw, or gave something that is no command. The message goes on from the bot's name. */
export class BotError extends Error {}

/**
 * Puts a bot in a seat. Call the result before each tick. It stays outside the world, as a person does.
 * In a match `duel` is a prediction, and `told` is as much of it as is sure.
 */
export function seatBot(duel: Duel, { bot, lagMs }: Player, seed: string, seat = 0, told = duel): () => void {
  const { world, roster } = duel;
  const fighter = roster.inSeat(seat);
  const fault = (did: string, cause: string): BotError =>
    new BotError(
      `${did} at tick ${world.tick} of the duel with seed "${clip(seed, 60)}": ${clip(cause, 500)}`,
    );
  const look = observe(
    duel,
    fighter,
    Math.round((lagMs * TICKS_PER_SECOND) / 1000),
    Math.max(1, Math.trunc(bot.period || 1)),
    told,
  );
  let play: ReturnType<Bot>;
  try {
    play = bot({ seed, deck: terrainOf(duel.deck), knacks: { ...roster.knacks(fighter) } });
  } catch (error) {
    throw fault("threw", messageOf(error));
  }
  if (typeof play !== "function")
    throw fault(
      "failed",
      `its default export returned ${kindOf(play)}, not a function to call on every tick.`,
    );

  return () => {
    if (!roster.stands(fighter)) return;
    const view = look();
    if (!view) return;
    let commands: ReturnType<typeof play>;
    try {
      commands = play(view);
    } catch (error) {
      throw fault("threw", messageOf(error));
    }
    if (!Array.isArray(commands))
      throw fault(
        "failed",
        `it returned ${kindOf(commands)}, not an array of commands such as [] or ["attack"].`,
      );
    if (commands.length > MOST_COMMANDS)
      throw fault(
        "failed",
        `it gave ${commands.length} commands, and one tick takes ${MOST_COMMANDS} at most.`,
      );
    try {
      for (const command of commands) world.command(command, seat);
    } catch (error) {
      throw fault("gave a bad command", messageOf(error));
    }
  };
}

function kindOf(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (!(value instanceof Promise)) return typeof value === "object" ? "an object" : `a ${typeof value}`;
  // Or its failure would end the program before this one was told.
  value.catch(() => {});
  return "a promise";
}
