import type { Key } from "../../../input/keys.ts";

/** A held key first repeats within this time, and then again and again between the other two. */
const LONGEST_DELAY_MS = 1100;
const SLOWEST_MS = 110;
/** Once it is sure to be held, a network may make this much of a gap. */
const JITTER_MS = 200;
/** Presses closer than this came in one read, from a script or a fast typist. */
const FASTEST_MS = 8;

/**
 * Tells a held key from a tapped one, in a terminal with no key-up. A key's first repeat looks like a second
 * tap, and only the next one gives it away. So a key that must act once waits a moment when it comes again.
 */
export class Repeats {
  readonly #actsOnce: (key: Key) => boolean;
  readonly #press: (key: Key) => void;
  #last = { name: "", at: -Infinity };
  /** How many times running that key has come faster than fingers tap, or again after a hold's first delay. */
  #streak = 0;
  #waiting: { readonly key: Key; readonly timeout: NodeJS.Timeout } | undefined;

  constructor(actsOnce: (key: Key) => boolean, press: (key: Key) => void) {
    this.#actsOnce = actsOnce;
    this.#press = press;
  }

  /** `late` is how long ago the key really came. */
  press(key: Key, late = 0): void {
    const now = performance.now() - late;
    const gap = key.name === this.#last.name ? now - this.#last.at : Infinity;
    this.#last = { name: key.name, at: now };
    const again = gap <= LONGEST_DELAY_MS && (gap >= FASTEST_MS || this.#streak > 1);
    this.#streak = !again ? 0 : gap <= (this.#streak > 2 ? JITTER_MS : SLOWEST_MS) ? this.#streak + 1 : 1;
    const repeat = this.#streak > 1;
    this.flush(repeat);
    if (this.#streak === 1 && this.#actsOnce(key))
      this.#waiting = { key, timeout: setTimeout(() => this.flush(), SLOWEST_MS).unref() };
    else this.#press(repeat ? { ...key, repeat } : key);
  }

  /** Lets a waiting key through, as before any other input. */
  flush(repeat = false): void {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    clearTimeout(waiting?.timeout);
    if (waiting) this.#press({ ...waiting.key, repeat });
  }
}
