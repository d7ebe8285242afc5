import type { Cell, Size } from "../screen/screen.ts";

/** Taps with less than this between them are one run. */
const REST_MS = 1200;
/** How long the spot that opened a scene is dead. It is longer for a dialog, whose answer may be costly. */
const DOUBLE_TAP_MS = { scene: 300, dialog: 500 };
const MOST_SPOTS = 8;

interface Tap extends Cell {
  readonly at: number;
}

/** Tells a deliberate tap or click from one that was meant for what was there a moment ago. */
export class TapGuard {
  #latest: Tap[] = [];
  /** The spots that were being tapped as the scene changed, and until when they are dead. */
  #dead: readonly Cell[] = [];
  #deadUntil = 0;
  /** How long those spots stay dead after each tap on them. */
  #restMs = 0;
  #overtaken = false;

  /** A scene has appeared by itself. */
  overtake(now: number): void {
    this.#dead = this.#latest.filter(({ at }) => now - at < 2 * REST_MS);
    this.#deadUntil = (this.#latest.at(-1)?.at ?? 0) + REST_MS;
    this.#restMs = REST_MS;
    this.#overtaken = true;
  }

  /** The player has opened a scene. */
  open(now: number, dialog: boolean): void {
    this.#dead = this.#latest.slice(-1).filter(({ at }) => now - at < REST_MS);
    this.#deadUntil = now + DOUBLE_TAP_MS[dialog ? "dialog" : "scene"];
    this.#restMs = dialog ? DOUBLE_TAP_MS.dialog : 0;
    this.#overtaken = false;
  }

  /**
   * Notes a finger or a button going down. `near` is how far one spot reaches, in the same units.
   * A `fight` that came by itself, such as a next level, heeds a thumb that never stopped.
   */
  allows({ x, y }: Cell, near: Size, now: number, fight: boolean): boolean {
    const here = (spot: Cell): boolean =>
      Math.abs(x - spot.x) <= near.width && Math.abs(y - spot.y) <= near.height;
    this.#latest = [...this.#latest.slice(1 - MOST_SPOTS), { x, y, at: now }];
    if (now >= this.#deadUntil || !this.#dead.some(here) || (fight && this.#overtaken)) return true;
    this.#deadUntil = Math.max(this.#deadUntil, now + this.#restMs);
    return false;
  }
}
