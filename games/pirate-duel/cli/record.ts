import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { plainText } from "keelson";
import { readRecordingFile, withLock } from "keelson/node";
import { type BotChoice, namingBot } from "./bot/file.ts";
import { withBotThread } from "./bot/thread.ts";
import type { FilmedDuel } from "./film.ts";

/** The name, the byte that ends it, and a format number too small to be text. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these bytes are the point
const RECORDING_HEAD = /^KEELSON\x1a.\0\0\0/s;

/** Saves one bot duel. If the bot fails, nothing is written. */
export async function recordBotDuel(duel: FilmedDuel, bot: BotChoice, path: string): Promise<void> {
  const { seed, captain } = duel;
  const { name } = bot;
  refuseOtherFiles(path);
  const { file, outcome } = await withBotThread(bot, (thread) =>
    namingBot(name, () => thread.run("film", duel), captain),
  );
  await saveRecording(path, file);
  console.log(plainText(`Recorded ${path}: ${name} against ${captain}, seed ${seed}, ending in ${outcome}.`));
}

/** Fails now as `saveRecording` would later, for a duel that cannot be played again. */
export async function checkRecordable(path: string): Promise<void> {
  refuseOtherFiles(path);
  await withLock(dirname(path), () => {});
}

/** Writes a recording whole or not at all, and over nothing but another. */
export async function saveRecording(path: string, file: Uint8Array): Promise<void> {
  await withLock(dirname(path), (write) => {
    refuseOtherFiles(path);
    write(basename(path), file);
  });
}

function refuseOtherFiles(path: string): void {
  const head = existsSync(path)
    ? Buffer.from(readRecordingFile(path).subarray(0, 12)).toString("latin1")
    : "";
  if (head && !RECORDING_HEAD.test(head))
    throw new Error(`${path} exists and is not a recording. Choose another name.`);
}
