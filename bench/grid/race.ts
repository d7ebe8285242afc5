import { race } from "../race/race.ts";
import { median, ratioOf, type Spread } from "../race/spread.ts";
import type { GridJob } from "./lane.ts";

export interface GridResult {
  readonly what: GridJob;
  readonly cave: string;
  readonly keelsonNs: number;
  readonly rotNs: number;
  /** rot.js's time over ours. */
  readonly lead: Spread;
}

/** Each with the rounds that make a lap of ours, and of rot.js's, last some milliseconds. */
const RACES: readonly [GridJob, width: number, height: number, ours: number, theirs: number][] = [
  ["sight", 80, 24, 40, 2],
  ["flow field", 80, 24, 200, 5],
  ["sight", 200, 200, 40, 2],
  ["flow field", 200, 200, 10, 1],
];

/** Sight and flow fields beside rot.js's. */
export async function grid(full: boolean): Promise<GridResult[]> {
  const results: GridResult[] = [];
  for (const [what, width, height, ourRounds, theirRounds] of RACES) {
    const [ours, theirs] = await race(
      "gridLane",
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
