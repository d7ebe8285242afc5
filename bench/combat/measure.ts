import { compare } from "../harness/compare.ts";
import { median, ratioOf, type Spread } from "../harness/spread.ts";
import { CONTESTANTS } from "./contestants.ts";
import { TICKS_PER_ROUND } from "./workload.ts";

export const SIZES = [2, 1000, 100_000];
/** The contestants that visit every fighter on every tick. */
const SCANNERS = ["bitecs", "koota", "miniplex"];

export interface CombatResult {
  readonly contestant: string;
  readonly fighters: number;
  readonly nsPerFighterTick: number;
  readonly overKeelson: Spread;
  readonly checksum: number;
  readonly bytesPerTick: number;
  readonly bytesPerFighter: number | null;
}

/** Measures every contestant at one size. Throws unless they all fought the same fight. */
export async function combat(fighters: number, full: boolean): Promise<CombatResult[]> {
  const names = Object.keys(CONTESTANTS);
  const large = fighters > 1000;
  const ticks = TICKS_PER_ROUND * (large ? (full ? 8 : 2) : fighters > 2 ? 120 : 2000);
  // A scanner's ticks are slow and all much alike, so fewer of them are timed.
  const lapOf = (name: string): number => (SCANNERS.includes(name) ? ticks / 20 : ticks);
  const samples = await compare(
    "combatCase",
    names.map((name) => [name, fighters, lapOf(name), large ? 1 : 6]),
    { heats: full ? 5 : 1, laps: large && !full ? 5 : 7 },
  );
  return names.map((contestant, index) => {
    const { laps, facts } = samples[index];
    const first = names.findIndex((name) => lapOf(name) === lapOf(contestant));
    const [{ opening }, { closing }] = [samples[0].facts[0], samples[first].facts[0]];
    if (facts.some((heat) => heat.opening !== opening || heat.closing !== closing))
      throw new Error(`${contestant} fights another fight than the rest, with ${fighters} fighters.`);
    return {
      contestant,
      fighters,
      nsPerFighterTick: median(laps),
      overKeelson: ratioOf(laps, samples[0].laps),
      checksum: opening,
      bytesPerTick: median(facts.map((heat) => heat.bytesPerTick)),
      bytesPerFighter: facts[0].bytesPerFighter,
    };
  });
}
