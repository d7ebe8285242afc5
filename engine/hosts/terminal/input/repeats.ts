import type { Key } from "../../../input/keys.ts";

/** A held key first repeats within this delay, and after that at intervals from `FASTEST_MS` to `SLOWEST_MS`. */
const LONGEST_DELAY_MS = 1100;
const SLOWEST_MS = 110;
/** The gap to allow for network jitter once a key is known to be held. */
const JITTER_MS = 200;
/** Presses closer than this came in one read, from a script or a fast typist. */
const FASTEST_MS = 8;

/** Detects held keys with no key-up. A first repeat looks like a tap, so a key that acts once is delayed briefly. */
export class RepeatDetector {
  readonly #mustWait: (key: Key) => boolean;
  readonly #press: (key: Key) => void;
  #last = { name: "", at: -Infinity };
  /** How many presses of that key in a row have had the timing of a held key. */
  #streak = 0;
  #waiting: { readonly key: Key; readonly timeout: NodeJS.Timeout } | undefined;

  constructor(mustWait: (key: Key) => boolean, press: (key: Key) => void) {
    this.#mustWait = mustWait;
    this.#press = press;
  }

  /** `late` is how many milliseconds ago the key arrived. */
  press(key: Key, late = 0): void {
    const now = performance.now() - late;
    const gap = key.name === this.#last.name ? now - this.#last.at : Infinity;
    this.#last = { name: key.name, at: now };
    const again = gap <= LONGEST_DELAY_MS && (gap >= FASTEST_MS || this.#streak > 1);
    this.#streak = !again ? 0 : gap <= (this.#streak > 2 ? JITTER_MS : SLOWEST_MS) ? this.#streak + 1 : 1;
    const repeat = this.#streak > 1;
    this.flush(repeat);
    if (this.#streak === 1 && this.#mustWait(key))
      this.#waiting = { key, timeout: setTimeout(() => this.flush(), SLOWEST_MS).unref() };
    else this.#press(repeat ? { ...key, repeat } : key);
  }

  /** Delivers the delayed key, if any. Call it before delivering any other input. */
  flush(repeat = false): void {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    clearTimeout(waiting?.timeout);
    if (waiting) this.#press({ ...waiting.key, repeat });
  }
}
