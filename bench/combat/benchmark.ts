import { GCProfiler, getHeapStatistics } from "node:v8";
import { type Benchmark, EARLIER_WORLDS } from "../harness/benchmark.ts";
import { median } from "../harness/spread.ts";
import { CONTESTANTS } from "./contestants.ts";
import { type Arena, checksum, TICKS_PER_ROUND } from "./workload.ts";

export interface CombatFacts {
  /** The checksum after the warm-up. */
  readonly opening: number;
  /** The checksum after the last lap. */
  readonly closing: number;
  readonly bytesPerTick: number;
  /** Null for a small arena, where noise would swamp it. */
  readonly bytesPerFighter: number | null;
}

/** In rounds of the fight. */
export interface CombatPlan {
  readonly warmUp: number;
  readonly perCall: number;
  readonly callsPerLap: number;
}

export function combatCase(contestant: string, fighters: number, plan: CombatPlan): Benchmark<CombatFacts> {
  for (let i = 0; i < EARLIER_WORLDS; i++) advance(CONTESTANTS[contestant](200), 60 * TICKS_PER_ROUND);
  const empty = memoryInUse();
  const arena = CONTESTANTS[contestant](fighters);
  const bytesPerFighter = fighters > 1000 ? (memoryInUse() - empty) / fighters : null;
  advance(arena, plan.warmUp * TICKS_PER_ROUND);
  const opening = checksum(arena, fighters);
  const ticks = plan.perCall * TICKS_PER_ROUND;

  return {
    call: () => advance(arena, ticks),
    units: ticks * fighters,
    callsPerLap: plan.callsPerLap,
    facts() {
      const closing = checksum(arena, fighters);
      const some = Math.ceil((ticks * plan.callsPerLap) / 5);
      const grown = Array.from(
        { length: 5 },
        () => growth(() => advance(arena, some)) - growth(() => advance(arena, 0)),
      );
      return { opening, closing, bytesPerTick: Math.max(0, median(grown) / some), bytesPerFighter };
    },
  };
}

function advance(arena: Arena, ticks: number): void {
  for (let i = 0; i < ticks; i++) arena.tick();
}

function memoryInUse(): number {
  gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Bytes allocated by `work`: how far the heap grew, plus whatever was collected meanwhile. */
function growth(work: () => void): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const grown = getHeapStatistics().used_heap_size - before;
  const collections = profiler.stop().statistics;
  return collections.reduce(
    (sum, { beforeGC, afterGC }) =>
      sum + beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    grown,
  );
}
