/** Ticks in a second of game time. */
export const TICKS_PER_SECOND = 60;

/** A frame that comes later than this slows the game down instead of fast-forwarding it. */
const LONGEST_FRAME_MS = 250;

/** Turns frames of any length into whole ticks. */
export class Clock {
  #owed = 0;

  /** The ticks that are due after `ms` of wall time, at `speed` times the normal rate. */
  advance(ms: number, speed: number): number {
    this.#owed += (Math.min(Math.max(ms, 0), LONGEST_FRAME_MS) * speed * TICKS_PER_SECOND) / 1000;
    // The margin keeps sixty frames of 1000/60 ms from adding up to 59.999 ticks.
    const ticks = Math.floor(this.#owed + 1e-6);
    this.#owed -= ticks;
    return ticks;
  }
}
