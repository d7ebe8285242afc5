// The built programs, timed from outside as a user would time them.

import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { CaptainSummary } from "../games/pirate-duel/cli/statistics.ts";
import { built, ENVIRONMENT, node } from "./child.ts";
import { median, ratioOf, type Spread, spreadOf } from "./harness/spread.ts";

const SIM = [built("bin/pirateduel.js"), "sim", "--seed", "bench"];
const QUICK_DUELS = ["--bot=masher", "--captain=anne-bonny"];

/** The duel's page, gzipped. */
export function pageBytes(): number {
  return gzipSync(readFileSync(built("web/index.html"))).length;
}

export interface SimResult {
  readonly duels: number;
  readonly timesRealTime: number;
  readonly twoWorkerSpeedUp: number;
  readonly voyageTimesRealTime: number;
  readonly spreads: Readonly<Record<"timesRealTime" | "twoWorkerSpeedUp" | "voyageTimesRealTime", Spread>>;
}

/** Calls `work` several times, one after another. */
async function repeat<T>(times: number, work: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < times) results.push(await work());
  return results;
}

export async function sim(full: boolean): Promise<SimResult> {
  const duels = full ? 1000 : 2;
  const heats = full ? 3 : 1;
  const args = [...SIM, "--json", `--duels=${duels}`];
  const runs = await repeat(heats, async () => [
    await node(...args, "--workers=1"),
    await node(...args, "--workers=2"),
  ]);
  if (runs.flat().some(({ output }) => output !== runs[0][0].output))
    throw new Error("Two workers gave other results than one.");
  const results: CaptainSummary[] = JSON.parse(runs[0][0].output).results;
  const played = results.reduce((sum, { duels, meanSeconds }) => sum + duels * meanSeconds, 0);
  const voyages = await repeat(heats, () => node(...SIM, "--json", `--voyages=${full ? 100 : 1}`));
  const spreads = {
    timesRealTime: spreadOf(runs.map(([one]) => played / one.seconds)),
    twoWorkerSpeedUp: spreadOf(runs.map(([one, two]) => one.seconds / two.seconds)),
    voyageTimesRealTime: spreadOf(
      voyages.map(({ output, seconds }) => JSON.parse(output).totalSeconds / seconds),
    ),
  };
  return {
    duels: duels * results.length,
    timesRealTime: spreads.timesRealTime.median,
    twoWorkerSpeedUp: spreads.twoWorkerSpeedUp.median,
    voyageTimesRealTime: spreads.voyageTimesRealTime.median,
    spreads,
  };
}

export interface MemoryResult {
  readonly output: "--json" | "--events";
  readonly duels: number;
  readonly peakMiB: number;
}

/** Peak memory for short and long runs. Nothing here is timed, so they all run at once. */
export function simMemory(): Promise<MemoryResult[]> {
  const outputs = ["--json", "--events"] as const;
  return Promise.all(outputs.flatMap((output) => [5000, 25_000].map((duels) => peakMemory(output, duels))));
}

/** The output goes to a reader slow enough to hold the writer up. */
async function peakMemory(output: MemoryResult["output"], duels: number): Promise<MemoryResult> {
  const report = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
  const args = ["--import", report, ...SIM, output, ...QUICK_DUELS, `--duels=${duels}`];
  const child = spawn(process.execPath, args, { env: ENVIRONMENT });
  const kib = text(child.stderr);
  // 3 MB a second.
  for await (const chunk of child.stdout) await sleep(chunk.length / 3000);
  return { output, duels, peakMiB: Number(await kib) / 1024 };
}

export interface VampireResult {
  readonly fightMs: number;
  readonly bareNodeMs: number;
  readonly ratio: Spread;
}

export async function vampire(full: boolean): Promise<VampireResult> {
  const dir = mkdtempSync(join(tmpdir(), "keelson-bench-"));
  try {
    const pairs = await repeat(full ? 41 : 7, async () => [
      await node(built("bin/vampiregame.cjs"), "Tim", "Alan", "--dir", dir),
      await node("-e", "0"),
    ]);
    const [fights, bare] = [0, 1].map((side) => pairs.map((pair) => 1000 * pair[side].seconds));
    return {
      fightMs: median(fights),
      bareNodeMs: median(bare),
      ratio: ratioOf(fights, bare),
    };
  } finally {
    rmSync(dir, { recursive: true });
  }
}
