import { existsSync, lstatSync, readlinkSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { reasonFor, SaveError } from "../../saves/save-error.ts";

const DENIED = "permission is denied. Check its owner and mode";
const IN_THE_WAY = "a file stands where a directory should be. Move it away";

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: DENIED,
  EPERM: DENIED,
  EROFS: "the disk is read-only. Use a writable one",
  EBUSY: "another program is using it. Close that program",
  ENOSPC: "the disk is full. Free some space",
  EDQUOT: "the disk quota is used up. Free some space",
  EFBIG: "the limit on file size is reached. Raise it",
  ENOENT: "there is no such file or directory. Check the path",
  ENOTDIR: IN_THE_WAY,
  EEXIST: IN_THE_WAY,
  EISDIR: "it is a directory. Move it away, or name a file",
  ENAMETOOLONG: "the path is too long. Use a shorter one",
  ELOOP: "it is a loop of links. Mend or remove it",
};

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Rewords a system error for the player, with the remedy. */
export function fileError(verb: string, path: string, error: unknown): SaveError {
  const reason = CAUSES[codeOf(error)] ?? reasonFor(error);
  return new SaveError(`Cannot ${verb} ${path}: ${reason}.`, { reason, cause: error });
}

/**
 * Returns a message if `path` or a directory above it is a broken link. The data may be on a disk that is not
 * mounted, so callers must not treat that as a file that does not exist yet.
 */
export function brokenLink(path: string): string | undefined {
  const whole = resolve(path);
  for (let at = whole; !existsSync(at) && at !== dirname(at); at = dirname(at)) {
    if (lstatSync(at, { throwIfNoEntry: false })?.isSymbolicLink())
      return `${at === whole ? "it" : at} is a link to ${readlinkSync(at)}, which is missing. Mend or remove the link`;
  }
  return undefined;
}

/** Runs a step whose failure is harmless, and returns whether it worked. */
export function attempt(step: () => void): boolean {
  try {
    step();
    return true;
  } catch {
    return false;
  }
}
