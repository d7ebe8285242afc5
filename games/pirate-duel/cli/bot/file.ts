// Loads a bot from a file. That runs its code, so only the command line may name one.

import { existsSync, readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { clip } from "keelson";
import type { Bot } from "../../bots/bot.ts";
import { BOTS } from "../../bots/built-in.ts";
import { BotError, describeThrown } from "../../bots/faults.ts";
import { BadChoice } from "../../duel/choices.ts";

export interface BotChoice {
  /** A built-in bot's name, or the path of a module. */
  readonly name: string;
  /** How long a module may take to load, or to answer one call. */
  readonly timeoutSeconds: number;
}

export function isBotFile(name: string): boolean {
  return /\.m?js$/i.test(name);
}

/** Checks that `text` names a built-in bot or an existing file. */
export function chooseBotName(text: string): string {
  const names = Object.keys(BOTS);
  const name = text.trim().toLowerCase();
  if (names.includes(name)) return name;
  if (!isBotFile(text))
    throw new BadChoice(
      `There is no bot "${clip(text, 30)}". Choose from: ${names.join(", ")}, or a FILE.mjs.`,
    );
  if (!existsSync(text) || !statSync(text).isFile())
    throw new BadChoice(`There is no bot file "${clip(text, 200)}".`);
  return text;
}

/** An error whose message starts with the names of the bot and its opponent. */
export class BotFailure extends Error {
  constructor(name: string, fault: string, foe?: string) {
    super(`The bot ${clip(name, 200)}${foe ? `, against ${foe},` : ""} ${fault}`);
  }
}

/** Runs `work`, and turns any `BotError` into a `BotFailure` that names the bot. */
export async function withBotName<T>(name: string, work: () => T | Promise<T>, foe?: string): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof BotError) throw new BotFailure(name, error.message, foe);
    // The terminal host wraps the error in a crash report, which also says where the recording was saved.
    if (error instanceof Error && error.cause instanceof BotFailure) throw error.cause;
    if (!(error instanceof Error && error.cause instanceof BotError)) throw error;
    const [fault, kept] = error.message.slice(error.message.indexOf(error.cause.message)).split("\n");
    throw new BotFailure(name, kept ? `${fault} (${kept})` : fault, foe);
  }
}

/** Runs the module, so only a worker thread may call this. */
export async function loadBot(path: string): Promise<Bot> {
  const { default: bot } = await import(pathToFileURL(path).href).catch((error) => {
    throw new BotFailure(path, `cannot be loaded: ${loadProblem(path, error)}`);
  });
  if (typeof bot !== "function")
    throw new BotFailure(
      path,
      "needs a function as its default export, such as: export default () => () => [];",
    );
  const { period = 1 } = bot;
  if (!Number.isInteger(period) || period < 1)
    throw new BotFailure(path, "has a bad period: it must be a whole number of ticks, from 1.");
  return bot;
}

function loadProblem(path: string, error: unknown): string {
  if (!(error instanceof SyntaxError)) return describeThrown(error);
  if (isUtf16(readFileSync(path))) return "the file is in UTF-16. Save it as UTF-8.";
  // Node gives the line only when it reports the error itself.
  return `${describeThrown(error)}. Run the file with node to see the line.`;
}

/** Detects UTF-16 by its byte-order mark, or by a zero byte in the first character. */
function isUtf16([first, second]: Uint8Array): boolean {
  return first === 0 || second === 0 || (first >= 0xfe && second >= 0xfe);
}
