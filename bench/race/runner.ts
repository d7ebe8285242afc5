// One lane in a process of its own, so that no contestant shapes how another is compiled or collected.

import { combatLane } from "../combat/lane.ts";
import { mapLane, spawnLane, stateLane } from "../costs/lanes.ts";
import { gridLane } from "../grid/lane.ts";
import { hordeLane } from "../horde/lane.ts";
import type { Lane } from "./lane.ts";

const LANES = { combatLane, gridLane, hordeLane, mapLane, spawnLane, stateLane };
export type Lanes = typeof LANES;

const [kind, args]: [keyof Lanes, never[]] = JSON.parse(process.argv[2]);
const build: (...args: never[]) => Lane<unknown> = LANES[kind];
const lane = build(...args);
gc?.();

process.on("message", (order) => {
  if (order === "lap") {
    const started = performance.now();
    const times = lane.lap();
    process.send?.((1e6 * (performance.now() - started)) / times);
  } else {
    process.send?.(lane.facts?.() ?? null);
  }
});
process.send?.("ready");
