import { once } from "node:events";
import { writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { WriteQueue } from "../../saves/write-queue.ts";
import { plainText } from "../../screen/text.ts";
import { attempt } from "../node/file-errors.ts";
import { STALE_MS } from "../node/writing/lock-folder.ts";

const SHORT_WAIT_MS = 1000;

/** Waits for the last saves or for `abort`, and prints what is not saved. With no `signal`, it outlasts a stale lock. */
export async function finishSaving(
  writes: WriteQueue,
  abort: AbortController,
  signal?: NodeJS.Signals,
): Promise<void> {
  const hurried = signal !== undefined && signal !== "SIGHUP";
  const givenUp = abort.signal.aborted || once(abort.signal, "abort");
  const timers = [
    setTimeout(() => writes.losses.length > 0 && say("Still saving. Ctrl-C gives up."), SHORT_WAIT_MS),
    setTimeout(() => abort.abort(), 2 * SHORT_WAIT_MS + (hurried ? 0 : STALE_MS)),
  ];
  await Promise.race([writes.settle(), givenUp]);
  await waitBriefly(writes.settle());
  for (const timer of timers) clearTimeout(timer);
  for (const loss of writes.losses) {
    process.exitCode = 1;
    say(loss);
  }
}

/** Waits for `work`, but for a second at most. */
export function waitBriefly(work: Promise<void>): Promise<void> {
  return Promise.race([work, sleep(SHORT_WAIT_MS, undefined, { ref: false })]);
}

/** Writes synchronously, since a signal may kill the process next. After a hangup the write fails, which is ignored. */
function say(line: string): void {
  attempt(() => writeSync(2, `${plainText(line)}\n`));
}
