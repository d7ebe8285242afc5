// Runs one benchmark in its own process, so that it cannot affect another's JIT code or garbage collection.

import { combatBenchmark } from "../combat/benchmark.ts";
import { mapBenchmark, spawnBenchmark, stateBenchmark } from "../costs/benchmarks.ts";
import { gridBenchmark } from "../grid/benchmark.ts";
import { hordeBenchmark } from "../horde/benchmark.ts";
import type { Benchmark } from "./benchmark.ts";

const BENCHMARKS = {
  combatBenchmark,
  gridBenchmark,
  hordeBenchmark,
  mapBenchmark,
  spawnBenchmark,
  stateBenchmark,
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
