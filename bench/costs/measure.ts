import { compare, type Samples } from "../harness/compare.ts";
import type { Benchmarks } from "../harness/runner.ts";
import { median, ratioOf, type Spread } from "../harness/spread.ts";
import { LEVELS } from "./levels.ts";

/** Something that a game pays for, and what it is measured against. */
export interface Cost {
  readonly ns: number;
  readonly baseNs: number;
  readonly ratio: Spread;
}

export interface HordeCosts {
  /** A tick's time for each hunter, with 20,000 and with 2,000. */
  readonly growth: Cost;
  /** A tick with 2,000 hunters, recorded and not. */
  readonly recording: Cost;
}

export type Service =
  "checksum" | "snapshot" | "mapSet" | "spawn" | "spawnInCombat" | "spawnWithReference" | "capacity";

/** A world of many levels with one awake, against that level alone. */
export interface LevelCosts {
  readonly levelsTick: Cost;
  readonly levelsAutosave: Cost & { readonly bytes: number };
}

const length = (full: boolean): { heats: number; laps: number } => ({ heats: full ? 5 : 1, laps: 7 });

function costOf(laps: readonly number[], base: readonly number[]): Cost {
  return { ns: median(laps), baseNs: median(base), ratio: ratioOf(laps, base) };
}

export async function hordeCosts(full: boolean): Promise<HordeCosts> {
  const ticks = full ? 60 : 30;
  const [large, recorded, bare] = await compare(
    "hordeCase",
    [
      ["keelson", 20_000, true, ticks],
      ["keelson", 2000, true, ticks],
      ["keelson", 2000, false, ticks],
    ],
    length(full),
  );
  const each = ({ laps }: Samples<unknown>, hunters: number): number[] => laps.map((ns) => ns / hunters);
  return {
    growth: costOf(each(large, 20_000), each(recorded, 2000)),
    recording: costOf(recorded.laps, bare.laps),
  };
}

export async function serviceCosts(full: boolean): Promise<Record<Service, Cost>> {
  const pair = async <Kind extends keyof Benchmarks>(
    kind: Kind,
    ...variants: Parameters<Benchmarks[Kind]>[]
  ): Promise<Cost> => {
    const [cost, base] = await compare(kind, variants, length(full));
    return costOf(cost.laps, base.laps);
  };
  return {
    checksum: await pair("stateCase", ["checksum"], ["bare pass"]),
    snapshot: await pair("stateCase", ["snapshot"], ["bare copy"]),
    mapSet: await pair("mapCase", [500], [50]),
    spawn: await pair("spawnCase", [100_000, "none"], [10_000, "none"]),
    spawnInCombat: await pair("spawnCase", [100_000, "combat"], [10_000, "combat"]),
    spawnWithReference: await pair("spawnCase", [100_000, "EntityRef"], [10_000, "EntityRef"]),
    capacity: await pair("capacityCase", [1_000_000], [3000]),
  };
}

export async function levelCosts(full: boolean): Promise<LevelCosts> {
  const [tick, tickAlone, save, saveAlone] = await compare(
    "levelsCase",
    [
      ["tick", LEVELS],
      ["tick", 1],
      ["autosave", LEVELS],
      ["autosave", 1],
    ],
    length(full),
  );
  return {
    levelsTick: costOf(tick.laps, tickAlone.laps),
    levelsAutosave: { ...costOf(save.laps, saveAlone.laps), bytes: save.facts[0].saveBytes },
  };
}
