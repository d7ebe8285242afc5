import { Clock } from "../sim/clock.ts";
import { clamp } from "../util/clamp.ts";

/** The weight of each new measure, some thirty to the second. */
const SMOOTHING = 0.05;
/** The share of speed given up for each tick of being ahead, beyond the half that jitter explains. */
const BRAKE = 0.02;
const MOST_BRAKE = 0.1;

/** A clock that keeps level with the other side's: whichever is ahead runs a little slow. */
export class Pace {
  /** How many ticks this side was ahead of the other's latest message, as that came in. */
  lead = 0;
  readonly #clock = new Clock();
  #ahead = 0;

  /** Both leads hold the time on the way, so half of their difference is the true gap. */
  compare(lead: number, theirs: number): void {
    this.lead = lead;
    this.#ahead += SMOOTHING * ((lead - theirs) / 2 - this.#ahead);
  }

  /** The ticks that are due after `ms`. */
  advance(ms: number): number {
    return this.#clock.advance(ms, 1 - clamp(BRAKE * (this.#ahead - 0.5), 0, MOST_BRAKE));
  }
}
