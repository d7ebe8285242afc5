// A bot's file is a program, so only the command line can name one: no link, save or recording does.

import { once } from "node:events";
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { clip, messageOf } from "keelson";
import type { Bot } from "../bots/bot.ts";
import { BOTS } from "../bots/built-in.ts";
import { BotError } from "../bots/seat.ts";
import { BadChoice } from "../duel/choices.ts";

const MODULE = /\.m?js$/i;

/** A built-in bot's name, or the path of a file that loads. */
export async function chooseBot(text: string): Promise<string> {
  const names = Object.keys(BOTS);
  const name = text.trim().toLowerCase();
  if (names.includes(name)) return name;
  if (!MODULE.test(text))
    throw new BadChoice(
      `There is no bot "${clip(text, 30)}". Choose from: ${names.join(", ")}, or a FILE.mjs.`,
    );
  if (!isFile(text)) throw new BadChoice(`There is no bot file "${clip(text, 200)}".`);
  await load(text);
  return text;
}

/** Loads a chosen bot for `work`, and puts its name, and that of its `foe`, to any fault of its own. */
export async function withBot<T>(name: string, work: (bot: Bot) => T | Promise<T>, foe?: string): Promise<T> {
  const bot = MODULE.test(name) ? await load(name) : BOTS[name];
  try {
    return await work(bot);
  } catch (error) {
    if (!(error instanceof BotError)) throw error;
    throw new Error(`The bot ${clip(name, 200)}${foe ? `, against ${foe},` : ""} ${error.message}`);
  }
}

async function load(path: string): Promise<Bot> {
  const named = `The bot ${clip(path, 200)}`;
  const loaded = new AbortController();
  // Node would otherwise end in silence, with nothing left to wait for.
  const stuck = once(process, "beforeExit", { signal: loaded.signal }).then(() =>
    Promise.reject(new Error("it waits for ever.")),
  );
  const module = await Promise.race([import(pathToFileURL(path).href), stuck])
    .catch((error) => {
      throw new Error(`${named} cannot be loaded: ${clip(messageOf(error), 500)}`);
    })
    .finally(() => loaded.abort());
  if (typeof module.default === "function") return module.default;
  throw new Error(`${named} needs a function as its default export, such as: export default () => () => [];`);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
