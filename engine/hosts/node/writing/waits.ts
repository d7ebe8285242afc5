// A write is a generator that yields wherever it must wait, so the same code can run in two ways. A command blocks. A
// game waits in the background, because a slow disk would delay its frames.

import * as fs from "node:fs";
import { codeOf } from "../file-errors.ts";

/** A wait for an open file or directory to reach the disk, or for time to pass. */
type Wait = { readonly flush: number } | { readonly ms: number };
export type Steps = Generator<Wait, void, void>;

export function runNow(steps: Steps): void {
  for (const wait of steps) {
    try {
      if ("ms" in wait) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait.ms);
      else fs.fsyncSync(wait.flush);
    } catch (error) {
      unlessUnsupported(error);
    }
  }
}

export async function runInBackground(steps: Steps): Promise<void> {
  for (const wait of steps) {
    const error = await new Promise((done) =>
      "ms" in wait ? setTimeout(done, wait.ms) : fs.fsync(wait.flush, done),
    );
    if (error) unlessUnsupported(error);
  }
}

/** A new file name is durable only after its directory has been flushed. */
export function* flushDirectory(path: string): Steps {
  let directory: number | undefined;
  try {
    directory = fs.openSync(path, "r");
    yield { flush: directory };
  } catch (error) {
    unlessUnsupported(error);
  } finally {
    if (directory !== undefined) fs.closeSync(directory);
  }
}

/** Windows and some network disks cannot flush a directory. */
function unlessUnsupported(error: unknown): void {
  if (!["EPERM", "EACCES", "EISDIR", "EINVAL", "ENOTSUP"].includes(codeOf(error))) throw error;
}
