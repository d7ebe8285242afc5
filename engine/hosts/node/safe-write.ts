import * as fs from "node:fs";
import { dirname } from "node:path";
import { codeOf } from "./file-errors.ts";

/** Replaces `path` by way of `draft`, on the same disk. A crash leaves the old content or the new. */
export function writeThrough(draft: string, path: string, data: string | Uint8Array): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  // A rename would replace a link, and would not notice that the file is read-only.
  const target = old ? fs.realpathSync(path) : path;
  if (old) fs.accessSync(target, fs.constants.W_OK);
  const file = fs.openSync(draft, "w");
  try {
    if (old) fs.fchmodSync(file, old.mode);
    fs.writeFileSync(file, data);
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
  fs.renameSync(draft, target);
  syncDirectory(dirname(target));
}

/** Makes a directory and its parents, and sees that they survive a power cut. */
export function makeDirectory(path: string): void {
  const first = fs.mkdirSync(path, { recursive: true });
  if (first === undefined) return;
  for (let made = path; made.length >= first.length; made = dirname(made)) syncDirectory(dirname(made));
}

/** A new name is only durable once its directory is. */
function syncDirectory(path: string): void {
  let directory: number | undefined;
  try {
    directory = fs.openSync(path, "r");
    fs.fsyncSync(directory);
  } catch (error) {
    // Windows and some network disks cannot sync a directory.
    if (!["EPERM", "EACCES", "EISDIR", "EINVAL", "ENOTSUP"].includes(codeOf(error))) throw error;
  } finally {
    if (directory !== undefined) fs.closeSync(directory);
  }
}
