// A lock is a folder of claims, each a directory with a name that is never used twice. Whoever makes a
// claim and then finds it alone holds the lock. Two things make a takeover safe:
// - a stale claim is removed by its own name, so two waiters cannot remove each other's fresh one;
// - the holder writes by way of its claim, so one that was wrongly thought dead can no longer write.

import { lstatSync, mkdirSync, readdirSync, rmdirSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { attempt, codeOf } from "../file-errors.ts";
import { isMark, isOrphan, newMark } from "./marks.ts";
import { grantDirectory, othersCanWrite } from "./owners.ts";

/** Frees a lock whose holder hangs, lives on another machine, or has had its process id reused. */
export const STALE_MS = 10_000;
/** The code of an error for a stale claim that will not go. */
export const STUCK = "STUCK";
const STICKY = 0o1000;

/** One waiter's dealings with one lock. */
export class LockFolder {
  readonly path: string;
  /** The path of this waiter's claim, while it has one. */
  claim: string | undefined;
  /** How far the disk's clock is ahead of this machine's. */
  #skew: number | undefined;

  constructor(path: string) {
    this.path = path;
  }

  /** Takes the lock if it is free. It throws ENOENT if the last holder removes the folder just now. */
  tryClaim(): boolean {
    try {
      this.#make(this.path);
    } catch (error) {
      // Claims are removed from it, so it must not lead anywhere else.
      if (codeOf(error) !== "EEXIST" || !lstatSync(this.path).isDirectory()) throw error;
    }
    if (this.#claims().filter((claim) => !this.#removeIfStale(claim)).length > 0) return false;
    this.claim = join(this.path, newMark());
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
      .filter(isMark)
      .map((name) => join(this.path, name));
  }

  /** Whatever the umask, all who can write beside the lock can wait for it, and clear up after a kill. */
  #make(path: string): void {
    mkdirSync(path);
    const parent = statSync(dirname(this.path));
    if (othersCanWrite(parent))
      grantDirectory(path, { uid: parent.uid, gid: parent.gid, mode: (parent.mode | 0o700) & ~STICKY });
  }

  #removeIfStale(claim: string): boolean {
    const stats = lstatSync(claim, { throwIfNoEntry: false });
    if (!stats) return true;
    const stale = isOrphan(basename(claim)) || Math.abs(this.#now() - stats.mtimeMs) > STALE_MS;
    if (!stale || withdraw(claim)) return stale;
    throw Object.assign(new Error(`${claim} is left over, and cannot be removed. Delete it`), {
      code: STUCK,
    });
  }

  /** The time by the clock that dates the claims, which on a file server is not ours. */
  #now(): number {
    if (this.#skew === undefined) {
      const probe = join(this.path, newMark());
      mkdirSync(probe);
      try {
        this.#skew = statSync(probe).mtimeMs - Date.now();
      } finally {
        withdraw(probe);
      }
    }
    return Date.now() + this.#skew;
  }
}

/** If this fails, the claim goes stale and the next waiter tries again. */
function withdraw(claim: string): boolean {
  return attempt(() => rmdirSync(claim)) || attempt(() => rmSync(claim, { recursive: true, force: true }));
}
