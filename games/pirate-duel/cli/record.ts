import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { plainText, TICKS_PER_SECOND } from "keelson";
import { playHeadless } from "keelson/headless";
import { readRecordingFile, withLock } from "keelson/node";
import { TIMEOUT_TICKS } from "../bots/bout.ts";
import { type Player, seatBot } from "../bots/seat.ts";
import { DEFAULT_SETTINGS } from "../content/settings.ts";
import type { Duel } from "../duel/duel.ts";
import { rollPirate } from "../duel/pirate.ts";
import { pirateDuel } from "../game.ts";
import { duelScene } from "../scenes/duel/duel-scene.ts";
import type { Trial } from "./batch.ts";
import { withBot } from "./bot-file.ts";

/** The name, the byte that ends it, and a format number too small to be text. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these bytes are the point
const RECORDING_HEAD = /^KEELSON\x1a.\0\0\0/s;

/** Saves one bot duel. If the bot fails, nothing is written. */
export async function recordBotDuel(trial: Trial, captain: string, path: string): Promise<void> {
  const { seed, bot: name, lagMs } = trial;
  refuseOtherFiles(path);
  const { file, outcome } = await withBot(name, (bot) => film(trial, { bot, lagMs }, captain), captain);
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

/** Plays it in the real duel scene, so that the recording shows what a player would see. */
async function film(
  { seed, pirate, ship }: Trial,
  player: Player,
  captain: string,
): Promise<{ file: Uint8Array; outcome: string }> {
  let duel: Duel | undefined;
  let leave = (): void => {};
  const host = await playHeadless({
    ...pirateDuel(),
    start(app) {
      leave = () => app.quit?.();
      const pilot = (started: Duel): (() => void) => {
        duel = started;
        return seatBot(started, player, seed);
      };
      const setup = { pirate: rollPirate(seed, pirate), captain, ...(ship && { ship }) };
      app.go(duelScene(app, { seed, setup, settings: DEFAULT_SETTINGS, pilot, quit: leave, ended: leave }));
    },
  });
  host.press("enter");
  for (let tick = 0; !host.closed; tick++) {
    if (tick >= TIMEOUT_TICKS && !duel?.world.over) leave();
    else host.advance(1000 / TICKS_PER_SECOND);
  }
  return { file: host.recordings[0], outcome: duel?.endings.result?.outcome ?? "timeout" };
}

function refuseOtherFiles(path: string): void {
  const head = existsSync(path)
    ? Buffer.from(readRecordingFile(path).subarray(0, 12)).toString("latin1")
    : "";
  if (head && !RECORDING_HEAD.test(head))
    throw new Error(`${path} exists and is not a recording. Choose another name.`);
}
