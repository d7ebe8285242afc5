import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Host } from "../../app/host.ts";
import { dataDirectory } from "./data-directory.ts";
import { withLock } from "./lock.ts";
import { listDirectory, readText } from "./read.ts";

const MOST_SAVE_BYTES = 16 * 1024 * 1024;
const RECENT_RECORDINGS = 20;
const RECORDING_NAME = /^\d{4}(-\d\d){2}T(\d\d-){3}\d{3}Z(-\d+)?\.keel$/;

/** A game's files in the data directory. Kept recordings have a folder that nothing deletes from. */
export function shelf(game: string): Required<Pick<Host, "storage" | "keep" | "shelve">> {
  const home = join(dataDirectory(), game);
  const locate = (name: string): string => join(home, name);
  const read = (name: string): string | undefined => readText(locate(name), MOST_SAVE_BYTES);
  return {
    storage: {
      locate,
      read: async (name) => read(name),
      update: (name, change) => withLock(home, (write) => write(name, change(read(name)))),
    },
    keep: async (recording) => `Recording saved as ${await file(join(home, "kept"), recording, Infinity)}`,
    async shelve(recording) {
      await file(join(home, "recent"), recording, RECENT_RECORDINGS);
    },
  };
}

/** Saves a recording under the time, never under a player's text, and drops the oldest beyond `most`. */
function file(folder: string, recording: Uint8Array, most: number): Promise<string> {
  return withLock(folder, (write) => {
    const older = listDirectory(folder).filter((name) => RECORDING_NAME.test(name));
    const time = new Date().toISOString().replace(/[:.]/g, "-");
    let name = `${time}.keel`;
    for (let copy = 2; older.includes(name); copy++) name = `${time}-${copy}.keel`;
    write(name, recording);
    for (const old of older
      .sort()
      .reverse()
      .slice(most - 1))
      rmSync(join(folder, old), { force: true });
    return join(folder, name);
  });
}
