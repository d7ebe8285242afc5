// Runs one benchmark in its own process, so that it cannot affect another's JIT code or garbage collection.

import { combatCase } from "../combat/benchmark.ts";
import { capacityCase, mapCase, plainDataCase, spawnCase, stateCase } from "../costs/benchmarks.ts";
import { levelsCase } from "../costs/levels.ts";
import { gridCase } from "../grid/benchmark.ts";
import { hordeCase } from "../horde/benchmark.ts";
import type { Benchmark } from "./benchmark.ts";
import { time } from "./timing.ts";

const BENCHMARKS = {
  capacityCase,
  combatCase,
  gridCase,
  hordeCase,
  levelsCase,
  mapCase,
  plainDataCase,
  spawnCase,
  stateCase,
};
export type Benchmarks = typeof BENCHMARKS;

/** A lap's nanoseconds for each unit of work: the mean, and that of each call. */
export interface Lap {
  readonly mean: number;
  readonly samples: readonly number[];
}

const [kind, args]: [keyof Benchmarks, never[]] = JSON.parse(process.argv[2]);
const build: (...args: never[]) => Benchmark<unknown> = BENCHMARKS[kind];
const { call, units, callsPerLap, facts } = build(...args);
gc?.();

async function lap(): Promise<Lap> {
  const { avg, samples } = await time(call, callsPerLap);
  return { mean: avg / units, samples: samples.map((ns) => ns / units) };
}

process.on("message", async (order) =>
  process.send?.(order === "lap" ? await lap() : ((await facts?.()) ?? null)),
);
process.send?.("ready");
