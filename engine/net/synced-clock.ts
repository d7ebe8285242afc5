import { Clock } from "../sim/clock.ts";
import { clamp } from "../util/clamp.ts";

/** The weight of each new sample in the average. About thirty arrive each second. */
const SMOOTHING = 0.05;
/** The fraction of speed lost for each tick of lead, beyond half a tick allowed for jitter. */
const SLOWDOWN = 0.02;
const MOST_SLOWDOWN = 0.1;

/** A clock that stays in step with the other side's: whichever is ahead runs slightly slower. */
export class SyncedClock {
  /** How many ticks this side was ahead of the other's latest message when it arrived. */
  lead = 0;
  readonly #clock = new Clock();
  #ahead = 0;

  /** Both leads include the network delay, so half of their difference is the true gap. */
  compare(lead: number, theirs: number): void {
    this.lead = lead;
    this.#ahead += SMOOTHING * ((lead - theirs) / 2 - this.#ahead);
  }

  advance(ms: number): number {
    return this.#clock.advance(ms, 1 - clamp(SLOWDOWN * (this.#ahead - 0.5), 0, MOST_SLOWDOWN));
  }
}
