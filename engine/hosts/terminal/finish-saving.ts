import { once } from "node:events";
import { writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { WriteQueue } from "../../saves/write-queue.ts";
import { plainText } from "../../screen/text.ts";
import { attempt } from "../node/file-errors.ts";
import { STALE_MS } from "../node/writing/lock-folder.ts";

/** Time enough for any healthy disk. */
const MOMENT_MS = 1000;

/**
 * Waits for the last saves, unless `impatience` is aborted, and prints what is not saved.
 * With no signal to hurry it, it outwaits the lock of a program that hangs.
 */
export async function finishSaving(
  writes: WriteQueue,
  impatience: AbortController,
  signal?: NodeJS.Signals,
): Promise<void> {
  const hurried = signal !== undefined && signal !== "SIGHUP";
  const givenUp = impatience.signal.aborted || once(impatience.signal, "abort");
  const timers = [
    setTimeout(() => writes.losses.length > 0 && say("Still saving. Ctrl-C gives up."), MOMENT_MS),
    setTimeout(() => impatience.abort(), 2 * MOMENT_MS + (hurried ? 0 : STALE_MS)),
  ];
  await Promise.race([writes.settle(), givenUp]);
  await briefly(writes.settle());
  for (const timer of timers) clearTimeout(timer);
  for (const loss of writes.losses) {
    process.exitCode = 1;
    say(loss);
  }
}

/** Waits for `work`, but no longer than a moment. */
export function briefly(work: Promise<void>): Promise<void> {
  return Promise.race([work, sleep(MOMENT_MS, undefined, { ref: false })]);
}

/** Straight to the descriptor, since a signal may come next. After a hangup there is nobody to tell. */
function say(line: string): void {
  attempt(() => writeSync(2, `${plainText(line)}\n`));
}
