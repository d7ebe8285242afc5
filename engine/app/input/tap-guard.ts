import type { Cell, Size } from "../../screen/screen.ts";

/** Taps on one spot with less than this between them are one run. */
const REST_MS = 900;
const DOUBLE_TAP_MS = 500;

/** Tells a deliberate tap or click from one that was meant for what was there a moment ago. */
export class TapGuard {
  #last = { x: 0, y: 0, at: -Infinity };
  /** A scene has appeared by itself, during this run of taps. */
  #overtaken = false;
  /** When the player last opened a dialog. */
  #askedAt = -Infinity;

  overtake(): void {
    this.#overtaken = true;
  }

  ask(now: number): void {
    this.#askedAt = now;
  }

  /** Notes a finger or a button going down. `near` is how far one spot reaches, in the same units. */
  allows({ x, y }: Cell, near: Size, now: number): boolean {
    const last = this.#last;
    const again =
      now - last.at < REST_MS && Math.abs(x - last.x) <= near.width && Math.abs(y - last.y) <= near.height;
    this.#last = { x, y, at: now };
    this.#overtaken &&= again;
    return !this.#overtaken && !(again && now - this.#askedAt < DOUBLE_TAP_MS);
  }
}
