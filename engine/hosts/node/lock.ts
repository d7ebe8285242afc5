// A lock is a folder of claims, each a directory with a name that is never used twice. Whoever makes a
// claim and then finds it alone holds the lock. Two things make a takeover safe:
// - a stale claim is removed by its own name, so two waiters cannot remove each other's fresh one;
// - the holder writes by way of its claim, so one that was wrongly thought dead can no longer write.

import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { join, resolve } from "node:path";
import { codeOf, fileError } from "./file-errors.ts";
import { makeDirectory, writeThrough } from "./safe-write.ts";

/** Frees a lock whose holder hangs, lives on another machine, or has had its process id reused. */
const STALE_MS = 10_000;
const PATIENCE_MS = 60_000;
const MACHINE = encodeURIComponent(hostname());

/**
 * Runs `work` while no other process or call holds `directory`, which is made if need be.
 * `write` replaces a file in it, atomically and durably. Keep the work short: it has ten seconds.
 */
export async function withLock<T>(
  directory: string,
  work: (write: (name: string, data: string | Uint8Array) => void) => T | Promise<T>,
): Promise<T> {
  const lock = resolve(directory, ".keelson-lock");
  const claim = await acquire(lock).catch((error) => {
    throw fileError("save in", directory, error);
  });
  try {
    return await work((name, data) => {
      const path = join(directory, name);
      try {
        writeThrough(join(claim, "draft"), path, data);
      } catch (error) {
        throw fileError(
          "save",
          path,
          existsSync(claim) ? error : "this run stalled and lost its turn. Try again",
        );
      }
    });
  } finally {
    withdraw(claim);
    try {
      rmdirSync(lock);
    } catch {
      // Somebody else has claimed it already.
    }
  }
}

async function acquire(lock: string): Promise<string> {
  makeDirectory(resolve(lock, ".."));
  const deadline = Date.now() + PATIENCE_MS;
  for (let tries = 1; Date.now() < deadline; tries++) {
    const claim = join(lock, `${process.pid}@${MACHINE}@${Math.random().toString(36).slice(2)}`);
    try {
      mkdirSync(lock, { recursive: true });
      if (liveClaims(lock) === 0) {
        mkdirSync(claim);
        if (readdirSync(lock).length === 1 && existsSync(claim)) return claim;
        withdraw(claim);
      }
    } catch (error) {
      // The last holder removed the folder just now. Windows reports that as EPERM for a moment.
      const vanished =
        codeOf(error) === "ENOENT" || (process.platform === "win32" && codeOf(error) === "EPERM");
      if (!vanished || tries > 1000) throw error;
    }
    await new Promise((wake) => setTimeout(wake, Math.random() * Math.min(5 * tries, 50)));
  }
  throw new Error("other runs have kept it busy for a minute. Try again");
}

/** Counts the claims in a lock, after removing the stale ones. */
function liveClaims(lock: string): number {
  return readdirSync(lock).filter((name) => {
    const claim = join(lock, name);
    const [pid, machine] = name.split("@");
    const made = statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const stale = Math.abs(Date.now() - made) > STALE_MS || (machine === MACHINE && !running(Number(pid)));
    if (stale) withdraw(claim);
    return !stale;
  }).length;
}

function running(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== "ESRCH";
  }
}

function withdraw(claim: string): void {
  try {
    rmSync(claim, { recursive: true, force: true });
  } catch {
    // It goes stale, and the next waiter tries again.
  }
}
