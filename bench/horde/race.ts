import { race } from "../race/race.ts";
import { median, ratioOf, type Spread } from "../race/spread.ts";
import type { HordeName } from "./lane.ts";
import { unlike, type Work } from "./workload.ts";

export const HORDE_SIZES = [200, 2000, 20_000];
const NAMES: readonly HordeName[] = ["keelson", "bitecs+rot"];

export interface HordeResult {
  readonly contestant: HordeName;
  readonly monsters: number;
  readonly msPerTick: number;
  readonly overKeelson: Spread;
  readonly work: Work;
}

/** Both contestants, through the same ticks at one size. Throws unless they did the same work. */
export async function horde(monsters: number, full: boolean): Promise<HordeResult[]> {
  // Every lap has as many floods as the next.
  const ticks = monsters > 2000 ? 10 : monsters <= 200 ? 120 : full ? 60 : 30;
  const laps = full ? 15 : monsters > 2000 ? 3 : 7;
  const finishes = await race(
    "hordeLane",
    NAMES.map((name) => [name, monsters, true, ticks]),
    { heats: full ? 3 : 1, laps },
  );
  const odd = unlike(finishes[0].facts[0], finishes[1].facts[0]);
  if (odd.length > 0) throw new Error(`The two hordes of ${monsters} differ in their ${odd.join(" and ")}.`);
  return finishes.map(({ laps, facts }, lane) => ({
    contestant: NAMES[lane],
    monsters,
    msPerTick: median(laps) / 1e6,
    overKeelson: ratioOf(laps, finishes[0].laps),
    work: facts[0],
  }));
}
