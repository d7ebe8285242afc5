import { bitecs } from "./bitecs.ts";
import { handTuned } from "./hand-tuned.ts";
import { keelson } from "./keelson.ts";
import { koota } from "./koota.ts";
import { miniplex } from "./miniplex.ts";
import type { Contestant } from "./workload.ts";

export const CONTESTANTS: Readonly<Record<string, Contestant>> = {
  keelson,
  bitecs,
  koota,
  miniplex,
  "hand-tuned": handTuned,
};
