// A lock is a folder of claims, each a directory with a name that is never used twice. Whoever makes a
// claim and then finds it alone holds the lock. Two things make a takeover safe:
// - a stale claim is removed by its own name, so two waiters cannot remove each other's fresh one;
// - the holder writes by way of its claim, so one that was wrongly thought dead can no longer write.

import { lstatSync, mkdirSync, readdirSync, rmdirSync, rmSync, statSync, unlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { attempt, codeOf } from "../file-errors.ts";
import { grantDirectory, isSticky, othersCanWrite, STICKY } from "./permissions.ts";
import { hasExited, isProcessTag, newProcessTag } from "./process-tags.ts";

/**
 * How long a waiter watches one claim before removing it. This frees a lock whose holder hangs, lives on
 * another machine, or has had its process id reused.
 */
export const STALE_MS = 10_000;
/** The error code for a stale claim that cannot be removed. */
export const STUCK = "STUCK";

/** One process's attempts to take one lock. */
export class LockFolder {
  readonly path: string;
  /** The path of this waiter's claim, while it has one. */
  claim: string | undefined;
  /** When this waiter first saw each claim, in milliseconds of uptime. */
  readonly #firstSeen = new Map<string, number>();

  constructor(path: string) {
    this.path = path;
  }

  /** Takes the lock if it is free. It throws ENOENT if the last holder removes the folder just now. */
  tryClaim(): boolean {
    try {
      this.#make(this.path);
    } catch (error) {
      // Refuse a symbolic link, since stale claims are deleted from this folder.
      if (codeOf(error) !== "EEXIST" || !lstatSync(this.path).isDirectory()) throw error;
    }
    if (this.#claims().filter((claim) => !this.#removeIfStale(claim)).length > 0) return false;
    this.claim = join(this.path, newProcessTag());
    this.#make(this.claim);
    const [first, second] = this.#claims();
    return first === this.claim && second === undefined;
  }

  /** Withdraws the claim, and removes the folder unless somebody else has one in it. */
  release(): void {
    if (this.claim) withdraw(this.claim);
    this.claim = undefined;
    attempt(() => rmdirSync(this.path));
  }

  #claims(): string[] {
    return readdirSync(this.path)
      .filter(isProcessTag)
      .map((name) => join(this.path, name));
  }

  /** Makes a directory that everyone who can write beside the lock can use and clean up, whatever the umask. */
  #make(path: string): void {
    mkdirSync(path);
    const parent = statSync(dirname(this.path));
    if (othersCanWrite(parent))
      grantDirectory(path, { uid: parent.uid, gid: parent.gid, mode: (parent.mode | 0o700) & ~STICKY });
  }

  #removeIfStale(claim: string): boolean {
    if (!hasExited(basename(claim)) && this.#watchedMs(claim) <= STALE_MS) return false;
    if (!withdraw(claim)) {
      const message = `${claim} is left over, and cannot be removed. Delete it`;
      throw Object.assign(new Error(message), { code: STUCK });
    }
    attempt(() => unlinkSync(tempPathBeside(claim)));
    return true;
  }

  /** A claim's own date is not used, because the wall clock can jump and a file server has its own. */
  #watchedMs(claim: string): number {
    const now = process.uptime() * 1000;
    const first = this.#firstSeen.get(claim) ?? now;
    this.#firstSeen.set(claim, first);
    return now - first;
  }
}

/** The path of the temporary file for the holder of `claim`. Whoever removes the claim removes that file too. */
export function tempPathOf(claim: string): string {
  // Other users can write in the lock folder, but in a sticky directory they cannot replace a file beside it.
  return isSticky(statSync(dirname(dirname(claim)))) ? tempPathBeside(claim) : join(claim, "draft");
}

function tempPathBeside(claim: string): string {
  return `${dirname(claim)}-${basename(claim)}`;
}

/** If this fails, the claim goes stale and the next waiter tries again. */
function withdraw(claim: string): boolean {
  return attempt(() => rmdirSync(claim)) || attempt(() => rmSync(claim, { recursive: true, force: true }));
}
