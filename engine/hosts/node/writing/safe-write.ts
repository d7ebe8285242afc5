import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { attempt, codeOf } from "../file-errors.ts";
import { brokenLink } from "../links.ts";
import { accessFor, grant, grantDirectory, othersCanWrite, userId } from "./owners.ts";
import { flushDirectory, type Steps } from "./waits.ts";

/** A kill cannot cut short one write of this size. */
const MOST_IN_PLACE_BYTES = 1024;
/** Virus scanners and indexers on Windows hold a new file for a moment. */
const PASSING_FAULTS = ["EPERM", "EACCES", "EBUSY"];
const RENAME_PAUSES_MS = [10, 20, 50, 100, 200, 400, 800];

/** Text that is too long to hold at once can come in pieces. */
type Data = string | Uint8Array | Generator<string>;

/** The right to write, which a lock gives. */
export interface Turn {
  /** Other users or directories may have the same files. */
  readonly shared: boolean;
  /** A free name on the same disk as `directory`. */
  draftFor(directory: string): string;
  /** Throws if the lock has been taken over. */
  confirm(): void;
}

/** Replaces a file and keeps its links, owner and mode. A kill leaves the old content or the new. */
export function* writeFile(path: string, data: Data, turn: Turn): Steps {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (!old) refuseBrokenLink(path);
  // A rename would replace a link.
  const target = old ? fs.realpathSync(path) : join(fs.realpathSync(dirname(path)), basename(path));
  fs.accessSync(dirname(target), fs.constants.W_OK);
  const writable = old !== undefined && mayWrite(target, old, turn);

  const small =
    typeof data === "string" && Math.max(old?.size ?? 0, Buffer.byteLength(data)) <= MOST_IN_PLACE_BYTES;
  if (writable && turn.shared && small && mustStay(old)) yield* overwrite(target, data, old.size, turn);
  else yield* replace(target, data, old, turn);
}

/** Throws for a read-only file, which a rename would not notice. */
function mayWrite(target: string, { mode }: fs.Stats, turn: Turn): boolean {
  try {
    fs.accessSync(target, fs.constants.W_OK);
    return true;
  } catch (error) {
    // A shared one that its owner can write is closed only by a umask, and may be replaced.
    if (turn.shared && mode & 0o200) return false;
    throw error;
  }
}

/** A new file in its place would part from its hard links, or change hands. */
function mustStay({ nlink, uid }: fs.Stats): boolean {
  return nlink > 1 || ![undefined, 0, uid].includes(userId());
}

function* overwrite(target: string, text: string, oldSize: number, turn: Turn): Steps {
  const size = Buffer.byteLength(text);
  const file = fs.openSync(target, "r+");
  try {
    turn.confirm();
    // Padded, so that a kill before the truncation leaves only spaces behind.
    fs.writeFileSync(file, text + " ".repeat(Math.max(0, oldSize - size)));
    fs.ftruncateSync(file, size);
    yield { flush: file };
  } finally {
    fs.closeSync(file);
  }
}

function* replace(target: string, data: Data, old: fs.Stats | undefined, turn: Turn): Steps {
  const directory = dirname(target);
  const draft = turn.draftFor(directory);
  const file = fs.openSync(draft, "wx", old?.mode);
  try {
    try {
      grant(file, old ?? accessFor(fs.fstatSync(file), fs.statSync(directory), turn.shared));
      const pieces = typeof data === "string" || ArrayBuffer.isView(data) ? [data] : data;
      for (const piece of pieces) fs.writeFileSync(file, piece);
      yield { flush: file };
    } finally {
      fs.closeSync(file);
    }
    yield* rename(draft, target, turn);
  } finally {
    attempt(() => fs.unlinkSync(draft));
  }
}

export function* rename(from: string, to: string, turn: Turn): Steps {
  for (const ms of [...RENAME_PAUSES_MS, undefined]) {
    try {
      turn.confirm();
      fs.renameSync(from, to);
      break;
    } catch (error) {
      if (ms === undefined || !PASSING_FAULTS.includes(codeOf(error))) throw error;
      yield { ms };
    }
  }
  yield* flushDirectory(dirname(to));
}

/**
 * Makes a directory and its parents, and sees that they survive a power cut. Node's own recursive
 * `mkdir` reports a read-only or full disk as "no such file".
 */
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
  const parent = fs.statSync(dirname(path));
  if (othersCanWrite(parent)) grantDirectory(path, accessFor(fs.statSync(path), parent, false));
  yield* flushDirectory(dirname(path));
}

function refuseBrokenLink(path: string): void {
  const reason = brokenLink(path);
  if (reason) throw new Error(reason);
}
