import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { plainText } from "keelson";
import { readRecordingFile, withLock } from "keelson/node";
import { type BotChoice, withBotName } from "./bot/file.ts";
import { withBotThread } from "./bot/thread.ts";
import type { DuelToRecord } from "./record-duel.ts";

/** How a recording starts: "KEELSON", the byte 0x1a, and a 32-bit format number. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the header is binary
const RECORDING_HEAD = /^KEELSON\x1a.\0\0\0/s;

/** Saves one bot duel. If the bot fails, nothing is written. */
export async function recordBotDuel(duel: DuelToRecord, bot: BotChoice, path: string): Promise<void> {
  const { seed, captain } = duel;
  const { name } = bot;
  refuseOtherFiles(path);
  const { file, outcome } = await withBotThread(bot, (thread) =>
    withBotName(name, () => thread.run("record", duel), captain),
  );
  await saveRecording(path, file);
  console.log(plainText(`Recorded ${path}: ${name} against ${captain}, seed ${seed}, ending in ${outcome}.`));
}

/** Throws if `saveRecording` would fail, so that the player finds out before the match. */
export async function checkRecordable(path: string): Promise<void> {
  refuseOtherFiles(path);
  await withLock(dirname(path), () => {});
}

/** Writes a recording atomically. It refuses to overwrite a file that is not a recording. */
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
