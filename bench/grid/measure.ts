import { compare } from "../harness/compare.ts";
import { median, ratioOf, type Spread } from "../harness/spread.ts";
import type { GridJob } from "./benchmark.ts";

export interface GridResult {
  readonly what: GridJob;
  readonly cave: string;
  readonly keelsonNs: number;
  readonly rotNs: number;
  /** rot.js's time over ours. */
  readonly lead: Spread;
}

/** `ours` and `theirs` are the rounds in a lap, chosen so that a lap takes a few milliseconds. */
const CASES: readonly [GridJob, width: number, height: number, ours: number, theirs: number][] = [
  ["sight", 80, 24, 40, 2],
  ["flow field", 80, 24, 200, 5],
  ["sight", 200, 200, 40, 2],
  ["flow field", 200, 200, 10, 1],
];

/** Compares sight and flow fields with rot.js's. */
export async function grid(full: boolean): Promise<GridResult[]> {
  const results: GridResult[] = [];
  for (const [what, width, height, ourRounds, theirRounds] of CASES) {
    const [ours, theirs] = await compare(
      "gridCase",
      [
        [what, true, width, height, ourRounds],
        [what, false, width, height, theirRounds],
      ],
      { heats: full ? 5 : 1, laps: 5 },
    );
    results.push({
      what,
      cave: `${width}x${height}`,
      keelsonNs: median(ours.laps),
      rotNs: median(theirs.laps),
      lead: ratioOf(theirs.laps, ours.laps),
    });
  }
  return results;
}
