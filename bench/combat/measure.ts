import { compare } from "../harness/compare.ts";
import { median, type Spread } from "../harness/spread.ts";
import type { Stats } from "../harness/timing.ts";
import type { CombatPlan } from "./benchmark.ts";
import { CONTESTANTS } from "./contestants.ts";

export const SIZES = [2, 1000, 100_000];
/** The contestants that visit every fighter on every tick. Their rounds are slow, so fewer are timed. */
const SCANNERS = ["bitecs", "koota", "miniplex"];

export interface CombatResult {
  readonly contestant: string;
  readonly fighters: number;
  readonly nsPerFighterTick: number;
  readonly distribution: Stats;
  readonly overKeelson: Spread;
  readonly checksum: number;
  readonly bytesPerTick: number;
  readonly bytesPerFighter: number | null;
}

/** Measures every contestant at one size. Throws unless they all fought the same fight. */
export async function combat(fighters: number, full: boolean): Promise<CombatResult[]> {
  const names = Object.keys(CONTESTANTS);
  const large = fighters > 1000;
  const laps = large && !full ? 3 : 7;
  const [perCall, scannerCalls, otherCalls] = large ? [1, 1, full ? 8 : 4] : [fighters > 2 ? 2 : 40, 4, 60];
  const scanner: CombatPlan = { warmUp: perCall * scannerCalls, perCall, callsPerLap: scannerCalls };
  // The others warm up for as many rounds as a scanner plays in all, so that every checksum can be compared.
  const other: CombatPlan = { warmUp: (1 + laps) * scanner.warmUp, perCall, callsPerLap: otherCalls };
  const timings = await compare(
    "combatCase",
    names.map((name) => [name, fighters, SCANNERS.includes(name) ? scanner : other]),
    { heats: full ? 5 : 1, laps },
  );
  const [ours] = timings[0].facts;
  return timings.map(({ ns, distribution, overFirst, facts }, index) => {
    const contestant = names[index];
    const expected = SCANNERS.includes(contestant) ? ours.opening : ours.closing;
    if (facts.some(({ closing }) => closing !== expected))
      throw new Error(`${contestant} fights another fight than the rest, with ${fighters} fighters.`);
    return {
      contestant,
      fighters,
      nsPerFighterTick: ns,
      distribution,
      overKeelson: overFirst,
      checksum: ours.opening,
      bytesPerTick: median(facts.map(({ bytesPerTick }) => bytesPerTick)),
      bytesPerFighter: facts[0].bytesPerFighter,
    };
  });
}
