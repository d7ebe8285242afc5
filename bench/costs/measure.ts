import { compare, type Timing } from "../harness/compare.ts";
import type { Benchmarks } from "../harness/runner.ts";
import { mapSpread, type Spread } from "../harness/spread.ts";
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
  | "checksum"
  | "plainData"
  | "snapshot"
  | "mapSet"
  | "spawn"
  | "spawnInCombat"
  | "spawnWithReference"
  | "capacity";

/** A world of many levels with one awake, against that level alone. */
export interface LevelCosts {
  readonly levelsTick: Cost;
  readonly levelsAutosave: Cost & { readonly bytes: number };
}

/** Races `job` against `base`. */
async function pair<Kind extends keyof Benchmarks>(
  full: boolean,
  kind: Kind,
  job: Parameters<Benchmarks[Kind]>,
  base: Parameters<Benchmarks[Kind]>,
): Promise<Cost & Pick<Timing<Kind>, "facts">> {
  const [first, { ns, overFirst, facts }] = await compare(kind, [base, job], {
    heats: full ? 5 : 1,
    laps: 7,
  });
  return { ns, baseNs: first.ns, ratio: overFirst, facts };
}

export async function hordeCosts(full: boolean): Promise<HordeCosts> {
  const { ns, baseNs, ratio } = await pair(
    full,
    "hordeCase",
    ["keelson", 20_000, true, 6],
    ["keelson", 2000, true, 6],
  );
  return {
    growth: { ns: ns / 20_000, baseNs: baseNs / 2000, ratio: mapSpread(ratio, (times) => times / 10) },
    recording: await pair(full, "hordeCase", ["keelson", 2000, true, 12], ["keelson", 2000, false, 12]),
  };
}

export async function serviceCosts(full: boolean): Promise<Record<Service, Cost>> {
  return {
    checksum: await pair(full, "stateCase", ["checksum"], ["bare pass"]),
    plainData: await pair(full, "plainDataCase", ["checksum"], ["JSON"]),
    snapshot: await pair(full, "stateCase", ["snapshot"], ["bare copy"]),
    mapSet: await pair(full, "mapCase", [500], [50]),
    spawn: await pair(full, "spawnCase", [100_000, "none"], [10_000, "none"]),
    spawnInCombat: await pair(full, "spawnCase", [100_000, "combat"], [10_000, "combat"]),
    spawnWithReference: await pair(full, "spawnCase", [100_000, "EntityRef"], [10_000, "EntityRef"]),
    capacity: await pair(full, "capacityCase", [1_000_000], [3000]),
  };
}

export async function levelCosts(full: boolean): Promise<LevelCosts> {
  const levelsTick = await pair(full, "levelsCase", ["tick", LEVELS], ["tick", 1]);
  const { facts, ...autosave } = await pair(full, "levelsCase", ["autosave", LEVELS], ["autosave", 1]);
  return { levelsTick, levelsAutosave: { ...autosave, bytes: facts[0].saveBytes } };
}
