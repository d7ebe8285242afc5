import { type Benchmark, EARLIER_WORLDS } from "../harness/benchmark.ts";
import { keelson } from "./keelson.ts";
import { breadthFirst, rotDijkstra } from "./pathfinders.ts";
import { plain } from "./plain.ts";
import { commandAt, HERO_STEP_TICKS, type HordeContestant, HordeMap, type Work } from "./workload.ts";

export const HORDES = {
  keelson,
  "bitecs+rot": (field, recorded) => plain(field, recorded, rotDijkstra),
  "bitecs+bfs": (field, recorded) => plain(field, recorded, breadthFirst),
} satisfies Record<string, HordeContestant>;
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

/** Each call is one step of the hero's, and so has one flood. */
export function hordeCase(
  name: HordeName,
  hunters: number,
  recorded: boolean,
  callsPerLap: number,
): Benchmark<Work> {
  // rot.js's search takes nearly all of its horde's time, and is warm after far fewer ticks.
  for (let i = 0; i < EARLIER_WORLDS; i++)
    play(name, 200, recorded).advance(name === "bitecs+rot" ? 100 : 1500);
  const { work, advance } = play(name, hunters, recorded);
  advance(callsPerLap * HERO_STEP_TICKS);
  return { call: () => advance(HERO_STEP_TICKS), units: HERO_STEP_TICKS, callsPerLap, facts: () => work };
}
