import { compare } from "../harness/compare.ts";
import { median, ratioOf, type Spread } from "../harness/spread.ts";
import type { HordeName } from "./benchmark.ts";
import { differences, type Work } from "./workload.ts";

export const HORDE_SIZES = [200, 2000, 20_000];
const NAMES: readonly HordeName[] = ["keelson", "bitecs+rot"];

export interface HordeResult {
  readonly contestant: HordeName;
  readonly monsters: number;
  readonly msPerTick: number;
  readonly overKeelson: Spread;
  readonly work: Work;
}

/** Measures both contestants over the same ticks at one size. Throws unless they did the same work. */
export async function horde(monsters: number, full: boolean): Promise<HordeResult[]> {
  // Use multiples of ten ticks, so that every lap has the same number of floods.
  const ticks = monsters > 2000 ? 10 : monsters <= 200 ? 120 : full ? 60 : 30;
  const laps = full ? 15 : monsters > 2000 ? 3 : 7;
  const samples = await compare(
    "hordeCase",
    NAMES.map((name) => [name, monsters, true, ticks]),
    { heats: full ? 3 : 1, laps },
  );
  const odd = differences(samples[0].facts[0], samples[1].facts[0]);
  if (odd.length > 0) throw new Error(`The two hordes of ${monsters} differ in their ${odd.join(" and ")}.`);
  return samples.map(({ laps, facts }, index) => ({
    contestant: NAMES[index],
    monsters,
    msPerTick: median(laps) / 1e6,
    overKeelson: ratioOf(laps, samples[0].laps),
    work: facts[0],
  }));
}
