import { GCProfiler, getHeapStatistics } from "node:v8";
import type { Benchmark } from "../harness/benchmark.ts";
import { median } from "../harness/spread.ts";
import { CONTESTANTS } from "./contestants.ts";
import { checksum, TICKS_PER_ROUND } from "./workload.ts";

export interface CombatFacts {
  /** The checksum after the opening rounds, which every contestant plays. */
  readonly opening: number;
  /** The checksum after the last lap. */
  readonly closing: number;
  readonly bytesPerTick: number;
  /** Null for a small arena, where noise would swamp it. */
  readonly bytesPerFighter: number | null;
}

/** Enough for deaths, reloads and changes of weapon. */
const OPENING_TICKS = 2 * TICKS_PER_ROUND;

export function combatCase(
  contestant: string,
  fighters: number,
  lapTicks: number,
  warmUpLaps: number,
): Benchmark<CombatFacts> {
  const empty = memoryInUse();
  const arena = CONTESTANTS[contestant](fighters);
  const bytesPerFighter = fighters > 1000 ? (memoryInUse() - empty) / fighters : null;
  const advance = (ticks: number): void => {
    for (let i = 0; i < ticks; i++) arena.tick();
  };
  advance(OPENING_TICKS);
  const opening = checksum(arena, fighters);
  for (let i = 0; i < warmUpLaps; i++) advance(lapTicks);

  return {
    lap() {
      advance(lapTicks);
      return lapTicks * fighters;
    },
    facts() {
      const ticks = Math.ceil(lapTicks / 5);
      const grown = Array.from({ length: 5 }, () => growth(() => advance(ticks)) - growth(() => advance(0)));
      const bytesPerTick = Math.max(0, median(grown) / ticks);
      return { opening, closing: checksum(arena, fighters), bytesPerTick, bytesPerFighter };
    },
  };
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
