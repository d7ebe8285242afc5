import { lstatSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import type { Host } from "../../runtime/host.ts";
import { RECENT_RECORDINGS } from "../../saves/recordings.ts";
import { asideName, MOST_SAVE_BYTES } from "../../saves/save-format.ts";
import type { Storage } from "../../saves/storage.ts";
import { attempt } from "./file-errors.ts";
import { listDirectory, readRecordingFile, readText } from "./read.ts";
import { whileLocked, writeError } from "./writing/lock.ts";
import { hasExited, isProcessTag, newProcessTag, pidOf } from "./writing/process-tags.ts";
import { rename, type WriteLock, writeFile } from "./writing/safe-write.ts";
import { runInBackground, type Steps } from "./writing/waits.ts";

/** The time, then a serial number. The number gives the order, since the clock can jump. */
const RECORDING_NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3}Z)(?:-(\d{1,15}))?\.keel$/;

/** Where Keelson games keep their data: `$KEELSON_HOME`, or else the platform's per-user directory. */
export function dataDirectory(): string {
  const home = process.env.KEELSON_HOME;
  return home ? resolve(home) : envPaths("keelson", { suffix: "" }).data;
}

/** A game's files in the data directory. Once `abort` fires, a save no longer waits for a busy lock. */
export function gameFiles(
  game: string,
  abort?: AbortSignal,
): Required<Pick<Host, "storage" | "keep" | "recent">> {
  const home = join(dataDirectory(), game);
  const recent = join(home, "recent");
  /** Saves a recording with the time as its name, and deletes all but the newest `most`. */
  const file = (folder: string, recording: Uint8Array, most: number): Promise<string> =>
    whileLocked(folder, { abort }, async (lock) => {
      const older = recordingsIn(folder);
      const time = new Date().toISOString().replace(/[:.]/g, "-");
      const path = join(folder, `${time}-${serialOf(older[0] ?? "") + 1}.keel`);
      await save(path, lock, writeFile(path, recording, lock));
      for (const old of older.slice(most - 1)) attempt(() => rmSync(join(folder, old)));
      return path;
    });
  return {
    storage: fileStorage(home, abort),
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

function fileStorage(home: string, abort?: AbortSignal): Storage {
  const locate = (name: string): string => join(home, name);
  const read = (name: string): string | undefined => readText(locate(name), MOST_SAVE_BYTES);
  /** The latest update of each save. Updates are chained, since the lock serves its waiters in any order. */
  const latest = new Map<string, Promise<void>>();
  return {
    locate,
    read,
    update(name, change) {
      const write = (): Promise<void> =>
        whileLocked(home, { files: [name], abort }, async (lock) => {
          const text = change(read(name));
          if (text !== undefined) await save(locate(name), lock, writeFile(locate(name), text, lock));
        });
      const written = latest.get(name)?.then(write, write) ?? write();
      latest.set(name, written);
      return written;
    },
    setAside: (name, wanted) =>
      whileLocked(home, { abort }, async (lock) => {
        if (!wanted()) return undefined;
        const aside = locate(asideName(name, (name) => !!lstatSync(locate(name), { throwIfNoEntry: false })));
        await save(aside, lock, rename(locate(name), aside, lock));
        return aside;
      }),
    copy: newProcessTag(),
    // In a container every run can have the same process id.
    isRunning: (copy) => isProcessTag(copy) && !hasExited(copy) && pidOf(copy) !== process.pid,
  };
}

function save(path: string, lock: WriteLock, steps: Steps): Promise<void> {
  return runInBackground(steps).catch((error) => {
    throw writeError(path, error, lock);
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
