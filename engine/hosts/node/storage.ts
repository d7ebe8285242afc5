import { lstatSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Host } from "../../runtime/host.ts";
import { RECENT_RECORDINGS } from "../../saves/recordings.ts";
import { asideName, MOST_SAVE_BYTES } from "../../saves/save-format.ts";
import type { Storage } from "../../saves/storage.ts";
import { dataDirectory } from "./data-directory.ts";
import { attempt } from "./file-errors.ts";
import { listDirectory, readRecordingFile, readText } from "./read.ts";
import { inTurn, writeError } from "./writing/lock.ts";
import { isMark, isOrphan, makerOf, newMark } from "./writing/marks.ts";
import { rename, type Turn, writeFile } from "./writing/safe-write.ts";
import { runInBackground, type Steps } from "./writing/waits.ts";

/** The time, then a serial number. The number gives the order, since the clock can jump. */
const RECORDING_NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3}Z)(?:-(\d{1,15}))?\.keel$/;

/** A game's files in the data directory. Once `abort` fires, a save no longer waits for a busy lock. */
export function gameFiles(
  game: string,
  impatience?: AbortSignal,
): Required<Pick<Host, "storage" | "keep" | "recent">> {
  const home = join(dataDirectory(), game);
  const recent = join(home, "recent");
  /** Saves a recording with the time as its name, and deletes all but the newest `most`. */
  const file = (folder: string, recording: Uint8Array, most: number): Promise<string> =>
    inTurn(folder, { impatience }, async (turn) => {
      const older = recordingsIn(folder);
      const time = new Date().toISOString().replace(/[:.]/g, "-");
      const path = join(folder, `${time}-${serialOf(older[0] ?? "") + 1}.keel`);
      await save(path, turn, writeFile(path, recording, turn));
      for (const old of older.slice(most - 1)) attempt(() => rmSync(join(folder, old)));
      return path;
    });
  return {
    storage: fileStorage(home, impatience),
    keep: async (recording) => `Recording saved as ${await file(join(home, "kept"), recording, Infinity)}`,
    recent: {
      store: async (recording) => void (await file(recent, recording, RECENT_RECORDINGS)),
      list: async () =>
        recordingsIn(recent).map((name) => ({
          time: new Date(name.replace(RECORDING_NAME, "$1:$2:$3.$4")),
          read: () => readRecordingFile(join(recent, name)),
        })),
    },
  };
}

function fileStorage(home: string, impatience?: AbortSignal): Storage {
  const locate = (name: string): string => join(home, name);
  const read = (name: string): string | undefined => readText(locate(name), MOST_SAVE_BYTES);
  /** The latest update of each save. Updates are chained, since the lock serves its waiters in any order. */
  const latest = new Map<string, Promise<void>>();
  return {
    locate,
    read,
    update(name, change) {
      const write = (): Promise<void> =>
        inTurn(home, { files: [name], impatience }, async (turn) => {
          const text = change(read(name));
          if (text !== undefined) await save(locate(name), turn, writeFile(locate(name), text, turn));
        });
      const written = latest.get(name)?.then(write, write) ?? write();
      latest.set(name, written);
      return written;
    },
    setAside: (name, wanted) =>
      inTurn(home, { impatience }, async (turn) => {
        if (!wanted()) return undefined;
        const aside = locate(asideName(name, (name) => !!lstatSync(locate(name), { throwIfNoEntry: false })));
        await save(aside, turn, rename(locate(name), aside, turn));
        return aside;
      }),
    copy: newMark(),
    // In a container every run can have the same process id.
    isRunning: (copy) => isMark(copy) && !isOrphan(copy) && makerOf(copy) !== process.pid,
  };
}

function save(path: string, turn: Turn, steps: Steps): Promise<void> {
  return runInBackground(steps).catch((error) => {
    throw writeError(path, error, turn);
  });
}

/** Newest first. */
function recordingsIn(folder: string): string[] {
  return listDirectory(folder)
    .filter((name) => RECORDING_NAME.test(name))
    .sort()
    .reverse()
    .sort((a, b) => serialOf(b) - serialOf(a));
}

function serialOf(name: string): number {
  return Number(RECORDING_NAME.exec(name)?.[5] ?? 0);
}
