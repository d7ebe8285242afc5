import { bitecs } from "./bitecs.ts";
import { bitecsWheel } from "./bitecs-wheel.ts";
import { handTuned } from "./hand-tuned.ts";
import { keelsonArena } from "./keelson.ts";
import { koota } from "./koota.ts";
import { miniplex } from "./miniplex.ts";
import type { Contestant } from "./workload.ts";

export const CONTESTANTS: Readonly<Record<string, Contestant>> = {
  keelson: keelsonArena,
  "hand-tuned": handTuned,
  "bitecs+wheel": bitecsWheel,
  bitecs,
  koota,
  miniplex,
};
