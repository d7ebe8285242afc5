// Runs one benchmark in its own process, so that it cannot affect another's JIT code or garbage collection.

import { combatCase } from "../combat/benchmark.ts";
import { capacityCase, mapCase, spawnCase, stateCase } from "../costs/benchmarks.ts";
import { levelsCase } from "../costs/levels.ts";
import { gridCase } from "../grid/benchmark.ts";
import { hordeCase } from "../horde/benchmark.ts";
import type { Benchmark } from "./benchmark.ts";

const BENCHMARKS = {
  capacityCase,
  combatCase,
  gridCase,
  hordeCase,
  levelsCase,
  mapCase,
  spawnCase,
  stateCase,
};
export type Benchmarks = typeof BENCHMARKS;

const [kind, args]: [keyof Benchmarks, never[]] = JSON.parse(process.argv[2]);
const build: (...args: never[]) => Benchmark<unknown> = BENCHMARKS[kind];
const benchmark = build(...args);
gc?.();

process.on("message", (order) => {
  if (order === "lap") {
    const started = performance.now();
    const times = benchmark.lap();
    process.send?.((1e6 * (performance.now() - started)) / times);
  } else {
    process.send?.(benchmark.facts?.() ?? null);
  }
});
process.send?.("ready");
