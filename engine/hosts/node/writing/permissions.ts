import * as fs from "node:fs";
import { attempt } from "../file-errors.ts";

export type Access = Pick<fs.Stats, "uid" | "gid" | "mode">;

/** In a directory with this bit, such as /tmp, users cannot replace or remove each other's files. */
export const STICKY = 0o1000;
/** The write bits of the group and of everybody else. */
const OTHERS_WRITE = 0o022;
const GROUP = 0o070;

export function isSticky({ mode }: Access): boolean {
  return (mode & STICKY) !== 0;
}

/** Undefined on Windows, where files take their rights from their directory. */
export function userId(): number | undefined {
  return process.geteuid?.();
}

/** Whether anybody but this user can make files in a directory. */
export function othersCanWrite({ uid, mode }: Access): boolean {
  return userId() !== undefined && (uid !== userId() || (mode & OTHERS_WRITE) !== 0);
}

/** Gives an open file this owner, group and mode, as far as this user and this disk allow. */
export function grant(file: number, { uid, gid, mode }: Access): void {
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
export function accessFor(made: Access, parent: Access, shared: boolean): Access {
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

/** Removes others' write permission if `parent` is sticky, where only the owner could replace the file. */
export function limitedTo(parent: Access, { uid, gid, mode }: Access): Access {
  return { uid, gid, mode: isSticky(parent) ? mode & ~OTHERS_WRITE : mode };
}
