// One contestant at one size, in a process of its own: node --expose-gc heat.js NAME FIGHTERS SAMPLES

import { GCProfiler, getHeapStatistics } from "node:v8";
import { measure } from "mitata";
import { median } from "../child.ts";
import { CONTESTANTS } from "./contestants.ts";
import { checksum, TICKS_PER_ROUND } from "./workload.ts";

export interface Heat {
  readonly contestant: string;
  readonly fighters: number;
  readonly nsPerFighterTick: number;
  readonly checksum: number;
  readonly bytesPerTick: number;
  /** Null for a small arena, where noise would swamp it. */
  readonly bytesPerFighter: number | null;
}

const contestant = process.argv[2];
const [fighters, samples] = process.argv.slice(3).map(Number);
/** Whole rounds, and long enough for the clock even in the smallest arena. */
const SAMPLE_TICKS = TICKS_PER_ROUND * Math.ceil(20_000 / Math.max(fighters, 20));

function footprint(): number {
  gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const empty = footprint();
const arena = CONTESTANTS[contestant](fighters);
const bytesPerFighter = fighters > 1000 ? (footprint() - empty) / fighters : null;

function advance(ticks: number): void {
  for (let i = 0; i < ticks; i++) arena.tick();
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

// As long to warm up as to measure. The counts are fixed, so every contestant runs the same ticks.
for (let i = 0; i < samples; i++) advance(SAMPLE_TICKS);
const { p50 } = await measure(() => advance(SAMPLE_TICKS), {
  min_samples: samples,
  max_samples: samples,
  warmup_samples: 0,
});
const GARBAGE_TICKS = SAMPLE_TICKS / 5;
const grown = median(
  Array.from({ length: 5 }, () => growth(() => advance(GARBAGE_TICKS)) - growth(() => advance(0))),
);

const heat: Heat = {
  contestant,
  fighters,
  nsPerFighterTick: p50 / SAMPLE_TICKS / fighters,
  checksum: checksum(arena, fighters),
  bytesPerTick: Math.max(0, grown / GARBAGE_TICKS),
  bytesPerFighter,
};
console.log(JSON.stringify(heat));
