import { once } from "node:events";
import { writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { WriteQueue } from "../../saves/write-queue.ts";
import { plainText } from "../../screen/text.ts";
import { attempt } from "../node/file-errors.ts";
import { STALE_MS } from "../node/writing/lock-folder.ts";

const MOMENT_MS = 1000;

/** Waits for the last saves or for `abort`, and prints what is not saved. With no `signal`, it outlasts a stale lock. */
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

/** Waits for `work`, but for a second at most. */
export function briefly(work: Promise<void>): Promise<void> {
  return Promise.race([work, sleep(MOMENT_MS, undefined, { ref: false })]);
}

/** Writes synchronously, since a signal may kill the process next. After a hangup the write fails, which is ignored. */
function say(line: string): void {
  attempt(() => writeSync(2, `${plainText(line)}\n`));
}
