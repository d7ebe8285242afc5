import { accessSync, constants, existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { attempt, codeOf, fileError } from "../file-errors.ts";
import { LockFolder, STUCK, tempPathOf } from "./lock-folder.ts";
import { newProcessTag } from "./process-tags.ts";
import { makeDirectory, refuseIfProtected, type WriteLock, writeFile } from "./safe-write.ts";
import { runInBackground, runNow } from "./waits.ts";

const LOCK = ".keelson-lock";
const TIMEOUT_SECONDS = 60;
/** Worth retrying: the last holder has just removed the folder, or another user has not yet set its mode. */
const TRANSIENT_ERRORS = ["ENOENT", "EPERM", "EACCES", STUCK];
const MOST_FAULTS_IN_A_ROW = 100;
const LOST_LOCK = "this run stalled and lost its turn. Try again";

/**
 * Runs `work` while holding a lock on `directory`, which is created if needed. `write` replaces a file in it,
 * atomically and durably. Keep the work short: after ten seconds another process may take the lock. List the files in
 * `shared` if other users or symbolic links may reach them too. Those accesses are then locked as well, and whoever
 * can write in the directory can write to its new files. In a sticky directory others can only read them, and `work`
 * does not run if one belongs to another user.
 */
export function withLock<T>(
  directory: string,
  work: (write: (name: string, data: string | Uint8Array) => void) => T | Promise<T>,
  shared?: readonly string[],
): Promise<T> {
  return whileLocked(directory, { files: shared, shared: shared !== undefined }, (lock) => {
    const withFile = (name: string, step: (path: string) => void): void => {
      const path = join(directory, name);
      try {
        step(path);
      } catch (error) {
        throw writeError(path, error, lock);
      }
    };
    for (const name of shared ?? []) withFile(name, refuseIfProtected);
    return work((name, data) => withFile(name, (path) => runNow(writeFile(path, data, lock))));
  });
}

interface Request {
  /** If one of these is a symbolic link, the lock of its target's directory is taken too. */
  readonly files?: readonly string[];
  readonly shared?: boolean;
  /** Ends the wait for a busy lock. */
  readonly abort?: AbortSignal;
}

export async function whileLocked<T>(
  directory: string,
  request: Request,
  work: (lock: WriteLock) => T | Promise<T>,
): Promise<T> {
  const locks = await acquire(resolve(directory), request).catch((error) => {
    throw fileError("save in", directory, error);
  });
  try {
    return await work({
      shared: request.shared ?? false,
      tempPathIn(place) {
        const claim = locks.find(({ path }) => path === join(place, LOCK))?.claim;
        return claim ? tempPathOf(claim) : join(place, `.keelson-${newProcessTag()}`);
      },
      confirm() {
        if (!locks.every(({ claim }) => claim && existsSync(claim))) throw new Error(LOST_LOCK);
      },
    });
  } finally {
    for (const lock of locks) lock.release();
  }
}

/** Reports a lost lock as such, and not as the missing temporary file that it causes. */
export function writeError(path: string, error: unknown, lock: WriteLock): Error {
  return fileError("save", path, attempt(lock.confirm) ? error : LOST_LOCK);
}

/** Takes all the locks or none, and never waits while holding one, so two processes cannot deadlock. */
async function acquire(directory: string, { files = [], abort }: Request): Promise<LockFolder[]> {
  await runInBackground(makeDirectory(directory));
  accessSync(directory, constants.W_OK);
  const locks = lockPaths(directory, files).map((path) => new LockFolder(path));
  const began = process.uptime();
  for (let tries = 1, faults = 0; ; tries++) {
    let fault: unknown;
    try {
      if (locks.every((lock) => lock.tryClaim())) return locks;
      faults = 0;
    } catch (error) {
      fault = error;
    }
    for (const lock of locks) lock.release();
    if (fault && (!TRANSIENT_ERRORS.includes(codeOf(fault)) || ++faults > MOST_FAULTS_IN_A_ROW)) throw fault;
    if (abort?.aborted || process.uptime() - began > TIMEOUT_SECONDS)
      throw fault ?? new Error("other runs are keeping it busy. Try again");
    await new Promise((wake) => setTimeout(wake, Math.random() * Math.min(5 * tries, 50)));
  }
}

function lockPaths(directory: string, files: readonly string[]): string[] {
  const paths = new Set([join(realpathSync(directory), LOCK)]);
  for (const name of files) {
    // A file that is missing, or that cannot be saved where it is, needs no lock of its own.
    attempt(() => {
      const target = realpathSync(join(directory, name));
      accessSync(dirname(target), constants.W_OK);
      paths.add(join(dirname(target), LOCK));
    });
  }
  return [...paths].sort();
}
