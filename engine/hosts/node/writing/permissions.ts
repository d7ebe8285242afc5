import * as fs from "node:fs";
import { dirname } from "node:path";
import { attempt } from "../file-errors.ts";

type Access = Pick<fs.Stats, "uid" | "gid" | "mode">;

/** In a directory with this bit, such as /tmp, users cannot replace or remove each other's files. */
export const STICKY = 0o1000;
/** The write bits of the group and of everybody else. */
const OTHERS_WRITE = 0o022;
const GROUP = 0o070;

export function isSticky({ mode }: Access): boolean {
  return (mode & STICKY) !== 0;
}

/** Undefined on Windows, where files take their rights from their directory. */
function userId(): number | undefined {
  return process.geteuid?.();
}

/** Whether anybody but this user can make files in a directory. */
export function othersCanWrite({ uid, mode }: Access): boolean {
  return userId() !== undefined && (uid !== userId() || (mode & OTHERS_WRITE) !== 0);
}

/** Gives an open file this owner, group and mode, as far as this user and this disk allow. */
function grant(file: number, { uid, gid, mode }: Access): void {
  if (!attempt(() => fs.fchownSync(file, uid, gid))) attempt(() => fs.fchownSync(file, -1, gid));
  // The group's rights were meant for `gid`. Any other group gets no more than everybody does.
  const withheld = fs.fstatSync(file).gid === gid ? 0 : GROUP & ~(mode << 3);
  attempt(() => fs.fchmodSync(file, mode & 0o7777 & ~withheld));
}

/** Like `grant`, for a new directory. It follows no link, which another user could have put in its place. */
export function grantDirectory(path: string, access: Access): void {
  const { O_RDONLY, O_DIRECTORY, O_NOFOLLOW } = fs.constants;
  const directory = fs.openSync(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
  grant(directory, access);
  fs.closeSync(directory);
}

/**
 * The owner and mode for a new file in `parent`. If root creates it in a user's directory, that user owns it, so that
 * they can save over it. If it is `shared`, whoever can write in the directory can write to it too.
 */
function accessFor(made: Access, parent: Access, shared: boolean): Access {
  const writers = shared ? parent.mode & OTHERS_WRITE : 0;
  const given = userId() === 0 && parent.uid !== 0;
  return {
    uid: given ? parent.uid : made.uid,
    gid: given || writers & 0o020 ? parent.gid : made.gid,
    mode: made.mode | writers | (writers << 1),
  };
}

/** The mode to create a file with in `parent`, before the umask: only those who could replace it can write it. */
export function creationMode(parent: Access): number {
  return isSticky(parent) ? 0o644 : 0o644 | (parent.mode & OTHERS_WRITE);
}

/** Gives an open file the access of the `old` one that it replaces. In a sticky `parent` only its owner can write. */
export function grantFile(file: number, old: Access | undefined, parent: Access, shared: boolean): void {
  const { uid, gid, mode } = old ?? accessFor(fs.fstatSync(file), parent, shared);
  grant(file, { uid, gid, mode: isSticky(parent) ? mode & ~OTHERS_WRITE : mode });
}

export function grantNewDirectory(path: string): void {
  const parent = fs.statSync(dirname(path));
  if (othersCanWrite(parent)) grantDirectory(path, accessFor(fs.statSync(path), parent, false));
}

/** Throws if `path` is another user's file in a sticky directory. Root can replace it and keep its owner. */
export function refuseIfProtected(path: string): void {
  if (!fs.existsSync(path) || [undefined, 0, fs.statSync(path).uid].includes(userId())) return;
  const directory = dirname(fs.realpathSync(path));
  if (!isSticky(fs.statSync(directory))) return;
  throw new Error(
    `it belongs to another user, and ${directory} is a sticky directory. Run this as that user, use another directory, or have the directory's owner run chmod -t on it`,
  );
}
