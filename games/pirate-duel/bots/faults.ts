// Calls a bot, and turns its mistakes into errors that name the seed and the tick.

import { clip, messageOf } from "keelson";
import type { Bot, Fight } from "./bot.ts";

const MOST_COMMANDS = 16;

/** A fault of a bot in a duel. The message follows the bot's name. */
export class BotError extends Error {
  readonly did: string;
  readonly detail: string;

  constructor(did: string, seed: string, tick: number, detail: string) {
    super(`${did} at tick ${tick} of the duel with seed "${clip(seed, 300)}": ${detail}`);
    this.did = did;
    this.detail = detail;
  }
}

/** One safe line about anything thrown. */
export function describeThrown(thrown: unknown): string {
  // Twice, because an error's message need not be a string.
  return clip(messageOf(messageOf(thrown)).replace(/\s+/g, " "), 500) || "an error with no message";
}

/** Starts `bot` on a fight. What it returns gives an array of commands, or throws a `BotError`. */
export function startBot(bot: Bot, fight: Fight, firstTick: number): ReturnType<Bot> {
  const { seed } = fight;
  let play: ReturnType<Bot>;
  try {
    play = bot(fight);
  } catch (error) {
    throw new BotError("threw", seed, firstTick, describeThrown(error));
  }
  if (typeof play !== "function") {
    const cause = `its default export returned ${kindOf(play)}, not a function to call on every tick.`;
    throw new BotError("failed", seed, firstTick, cause);
  }

  return (view) => {
    const { tick } = view;
    let commands: ReturnType<typeof play>;
    try {
      commands = play(view);
    } catch (error) {
      throw new BotError("threw", seed, tick, describeThrown(error));
    }
    if (Array.isArray(commands) && commands.length <= MOST_COMMANDS) return commands;
    const cause = Array.isArray(commands)
      ? `it gave ${commands.length} commands, and one tick takes ${MOST_COMMANDS} at most.`
      : `it returned ${kindOf(commands)}, not an array of commands such as [] or ["attack"].`;
    throw new BotError("failed", seed, tick, cause);
  };
}

function kindOf(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (!(value instanceof Promise)) return typeof value === "object" ? "an object" : `a ${typeof value}`;
  // Otherwise the promise's rejection would be reported in place of this error.
  value.catch(() => {});
  return "a promise";
}
