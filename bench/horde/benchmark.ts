import type { Benchmark } from "../harness/benchmark.ts";
import { keelson } from "./keelson.ts";
import { plain } from "./plain.ts";
import { commandAt, HordeMap, type Work } from "./workload.ts";

export const HORDES = { keelson, "bitecs+rot": plain };
export type HordeName = keyof typeof HORDES;

/** Starts a horde, and returns its work counters and a function that plays more ticks. */
export function play(
  name: HordeName,
  hunters: number,
  recorded: boolean,
): { work: Work; advance(ticks: number): void } {
  const horde = HORDES[name](new HordeMap(hunters), recorded);
  let tick = 0;
  return {
    work: horde.work,
    advance(ticks) {
      for (let i = 0; i < ticks; i++) horde.tick(commandAt(tick++));
    },
  };
}

export function hordeCase(
  name: HordeName,
  hunters: number,
  recorded: boolean,
  lapTicks: number,
): Benchmark<Work> {
  // Warm up the JIT on two small hordes, because code optimised for one world is discarded for the second.
  // Keelson has far more code that runs only once a tick, and so needs more ticks.
  for (let i = 0; i < 2; i++) play(name, 200, recorded).advance(name === "keelson" ? 2500 : 150);
  const { work, advance } = play(name, hunters, recorded);
  advance(lapTicks);
  return {
    lap() {
      advance(lapTicks);
      return lapTicks;
    },
    facts: () => work,
  };
}
