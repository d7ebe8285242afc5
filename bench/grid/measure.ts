import { built } from "../child.ts";
import { compare } from "../harness/compare.ts";
import type { Benchmarks } from "../harness/runner.ts";
import type { Spread } from "../harness/spread.ts";
import type { Stats } from "../harness/timing.ts";
import { compileLibtcod } from "./libtcod.ts";
import { type GridJob, TOLERANCE } from "./workload.ts";

const NAMES = ["keelson", "rot.js", "libtcod"] as const;

export interface GridResult {
  readonly what: GridJob;
  readonly cave: string;
  readonly contestant: (typeof NAMES)[number];
  readonly ns: number;
  readonly distribution: Stats;
  readonly overKeelson: Spread;
}

/** `rounds` has each contestant's rounds in a call. libtcod's calls are long, to hide the cost of its pipes. */
const CASES: readonly [GridJob, width: number, height: number, rounds: readonly number[]][] = [
  ["sight", 80, 24, [10, 2, 100]],
  ["flow field", 80, 24, [50, 5, 200]],
  ["path", 80, 24, [4, 1, 10]],
  ["sight", 200, 200, [10, 2, 10]],
  ["flow field", 200, 200, [2, 1, 10]],
];
/** rot.js takes too long over this for the short run. */
const LONG_PATHS: (typeof CASES)[number] = ["path", 200, 200, [2, 1, 1]];

/** Races sight, flow fields and paths against rot.js's and, in the full run, against libtcod's if it can be compiled. */
export async function grid(full: boolean): Promise<GridResult[]> {
  const libtcod = built("bench/libtcod");
  const contestants: Parameters<Benchmarks["gridCase"]>[1][] = ["keelson", "rot.js"];
  if (full && compileLibtcod(built("../bench/grid/libtcod.c"), libtcod)) contestants.push({ libtcod });

  const results: GridResult[] = [];
  for (const [what, width, height, rounds] of full ? [...CASES, LONG_PATHS] : CASES) {
    const cave = `${width}x${height}`;
    const timings = await compare(
      "gridCase",
      contestants.map((contestant, index) => [what, contestant, width, height, rounds[index]]),
      { heats: full ? 5 : 1, laps: 5 },
    );
    const [ours, , theirs] = timings.map(({ facts }) => Number(facts[0]));
    if (Math.abs(theirs / ours - 1) > TOLERANCE[what])
      throw new Error(`At ${cave}, libtcod's ${what} has a total of ${theirs}, and ours ${ours}.`);
    for (const [index, { ns, distribution, overFirst }] of timings.entries())
      results.push({ what, cave, contestant: NAMES[index], ns, distribution, overKeelson: overFirst });
  }
  return results;
}
