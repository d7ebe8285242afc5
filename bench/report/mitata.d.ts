// mitata exports its charts, but declares no types for them.

import type { Stats } from "../harness/timing.ts";

declare module "mitata" {
  export const $: {
    readonly histogram: {
      bins(stats: Stats, count: number, percentile: number): object;
      ascii(bins: object, height: number, options: { colors: boolean }): string[];
    };
  };
}
