import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { attempt, brokenLink, codeOf } from "../file-errors.ts";
import { creationMode, grantFile, grantNewDirectory, refuseIfProtected } from "./permissions.ts";
import { flushDirectory, type Steps } from "./waits.ts";

/** Virus scanners and indexers on Windows hold a new file for a moment. */
const TRANSIENT_ERRORS = ["EPERM", "EACCES", "EBUSY"];
const RENAME_PAUSES_MS = [10, 20, 50, 100, 200, 400, 800];

/** Text that is too long to hold at once can come in pieces. */
type Data = string | Uint8Array | Generator<string>;

/** What a writer gets from the lock that it holds. */
export interface WriteLock {
  /** Whether other users or directories may reach the same files. */
  readonly shared: boolean;
  /** An unused path for a temporary file, on the same disk as `directory`. */
  tempPathIn(directory: string): string;
  /** Throws if the lock has been taken over. */
  confirm(): void;
}

/** Replaces a file atomically, by a rename. It follows a symbolic link, and keeps the owner and mode if it can. */
export function* writeFile(path: string, data: Data, lock: WriteLock): Steps {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (!old) refuseBrokenLink(path);
  // A rename would replace a link.
  const target = old ? fs.realpathSync(path) : join(fs.realpathSync(dirname(path)), basename(path));
  fs.accessSync(dirname(target), fs.constants.W_OK);
  refuseIfProtected(target);
  // A rename ignores a read-only file, so check here. A shared file that its owner can write is not read-only.
  if (old && !(lock.shared && old.mode & 0o200)) fs.accessSync(target, fs.constants.W_OK);

  const parent = fs.statSync(dirname(target));
  const temp = lock.tempPathIn(dirname(target));
  // Create it with no more permissions than it will end with, since whoever opens it meanwhile keeps them.
  const file = fs.openSync(temp, "wx", old ? old.mode & 0o700 : creationMode(parent));
  try {
    try {
      grantFile(file, old, parent, lock.shared);
      const pieces = typeof data === "string" || ArrayBuffer.isView(data) ? [data] : data;
      for (const piece of pieces) fs.writeFileSync(file, piece);
      yield { flush: file };
    } finally {
      fs.closeSync(file);
    }
    yield* rename(temp, target, lock);
  } finally {
    attempt(() => fs.unlinkSync(temp));
  }
}

export function* rename(from: string, to: string, lock: WriteLock): Steps {
  for (const ms of [...RENAME_PAUSES_MS, undefined]) {
    try {
      lock.confirm();
      fs.renameSync(from, to);
      break;
    } catch (error) {
      if (ms === undefined || !TRANSIENT_ERRORS.includes(codeOf(error))) throw error;
      yield { ms };
    }
  }
  yield* flushDirectory(dirname(to));
}

/** Durably makes a directory and its parents. Node's recursive `mkdir` reports a read-only or full disk as ENOENT. */
export function* makeDirectory(path: string): Steps {
  if (fs.existsSync(path)) return;
  refuseBrokenLink(path);
  if (dirname(path) !== path) yield* makeDirectory(dirname(path));
  try {
    fs.mkdirSync(path);
  } catch (error) {
    if (codeOf(error) === "EEXIST") return;
    throw error;
  }
  grantNewDirectory(path);
  yield* flushDirectory(dirname(path));
}

function refuseBrokenLink(path: string): void {
  const reason = brokenLink(path);
  if (reason) throw new Error(reason);
}
