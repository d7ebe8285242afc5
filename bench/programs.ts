// The built programs, timed from outside as a user would time them.

import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Summary } from "../games/pirate-duel/cli/tally.ts";
import { built, ENVIRONMENT, median, node } from "./child.ts";

const SIM = [built("bin/pirateduel.js"), "sim", "--seed", "bench"];

/** The duel's page, gzipped. */
export function pageBytes(): number {
  return gzipSync(readFileSync(built("web/index.html"))).length;
}

export interface SimResult {
  readonly duels: number;
  readonly timesRealTime: number;
  readonly twoWorkerSpeedUp: number;
  readonly voyageTimesRealTime: number;
}

export function sim(quick: boolean): SimResult {
  const duels = quick ? 100 : 6000;
  const runs = Array.from({ length: quick ? 1 : 3 }, () =>
    [1, 2].map((workers) => node(...SIM, "--json", `--duels=${duels}`, `--workers=${workers}`)),
  );
  if (runs.flat().some(({ output }) => output !== runs[0][0].output))
    throw new Error("Two workers gave other results than one.");
  const results: Summary[] = JSON.parse(runs[0][0].output).results;
  const played = results.reduce((sum, { duels, meanSeconds }) => sum + duels * meanSeconds, 0);
  const voyages = node(...SIM, "--json", `--voyages=${quick ? 10 : 200}`);
  return {
    voyageTimesRealTime: JSON.parse(voyages.output).totalSeconds / voyages.seconds,
    duels: duels * results.length,
    timesRealTime: played / median(runs.map(([one]) => one.seconds)),
    twoWorkerSpeedUp: median(runs.map(([one, two]) => one.seconds / two.seconds)),
  };
}

export interface MemoryResult {
  readonly output: "--json" | "--events";
  readonly duels: number;
  readonly peakMiB: number;
}

/** Peak memory for short and long runs. The events go to a reader slow enough to hold the writer up. */
export async function simMemory(): Promise<MemoryResult[]> {
  const report = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
  const results: MemoryResult[] = [];
  for (const output of ["--json", "--events"] as const) {
    for (const duels of [10_000, 100_000]) {
      const args = [
        "--import",
        report,
        ...SIM,
        output,
        "--bot=masher",
        "--captain=anne-bonny",
        `--duels=${duels}`,
      ];
      const child = spawn(process.execPath, args, { env: ENVIRONMENT });
      const kib = text(child.stderr);
      // 3 MB a second.
      for await (const chunk of child.stdout) await sleep(chunk.length / 3000);
      results.push({ output, duels, peakMiB: Number(await kib) / 1024 });
    }
  }
  return results;
}

export interface VampireResult {
  readonly fightMs: number;
  readonly bareNodeMs: number;
}

export function vampire(quick: boolean): VampireResult {
  const dir = mkdtempSync(join(tmpdir(), "keelson-bench-"));
  try {
    const pairs = Array.from({ length: quick ? 9 : 41 }, () => [
      node(built("bin/vampiregame.cjs"), "Tim", "Alan", "--dir", dir).seconds,
      node("-e", "0").seconds,
    ]);
    return {
      fightMs: 1000 * median(pairs.map(([fight]) => fight)),
      bareNodeMs: 1000 * median(pairs.map(([, bare]) => bare)),
    };
  } finally {
    rmSync(dir, { recursive: true });
  }
}
