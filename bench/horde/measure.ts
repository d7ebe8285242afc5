import { compare } from "../harness/compare.ts";
import type { Spread } from "../harness/spread.ts";
import type { Stats } from "../harness/timing.ts";
import { HORDES, type HordeName } from "./benchmark.ts";
import { differences, type Work } from "./workload.ts";

/** The largest takes rot.js too long for the short run. */
export const hordeSizes = (full: boolean): number[] => (full ? [200, 2000, 20_000] : [200, 2000]);

const NAMES = Object.keys(HORDES) as HordeName[];

export interface HordeResult {
  readonly contestant: HordeName;
  readonly monsters: number;
  readonly msPerTick: number;
  /** In nanoseconds. */
  readonly distribution: Stats;
  readonly overKeelson: Spread;
  readonly work: Work;
}

/** Measures every contestant over the same ticks at one size. Throws unless they did the same work. */
export async function horde(monsters: number, full: boolean): Promise<HordeResult[]> {
  // A lap is at least a second of play, so that it has a checksum at any size.
  const callsPerLap = monsters > 200 ? 6 : 12;
  const laps = monsters > 2000 ? 5 : full ? 15 : 7;
  const timings = await compare(
    "hordeCase",
    NAMES.map((name) => [name, monsters, true, callsPerLap]),
    { heats: full ? 3 : 1, laps },
  );
  return timings.map(({ ns, distribution, overFirst, facts: [work] }, index) => {
    const contestant = NAMES[index];
    const odd = differences(timings[0].facts[0], work).join(" and ");
    if (odd) throw new Error(`With ${monsters} hunters, ${contestant} and keelson differ in their ${odd}.`);
    return { contestant, monsters, msPerTick: ns / 1e6, distribution, overKeelson: overFirst, work };
  });
}
