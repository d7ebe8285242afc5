import type { Cell, Size } from "../screen/screen.ts";

/** Taps closer together than this count as repeated tapping. */
const REST_MS = 1200;
/** How long to ignore taps on the spot that opened a scene. A wrong answer to a dialog costs more. */
const DOUBLE_TAP_MS = { scene: 300, dialog: 500 };
const MOST_SPOTS = 8;

interface Tap extends Cell {
  readonly at: number;
}

/** Filters out taps and clicks that were meant for the previous scene. */
export class TapGuard {
  #latest: Tap[] = [];
  /** The spots that were being tapped when the scene changed. */
  #dead: readonly Cell[] = [];
  #deadUntil = 0;
  /** How long each further tap on those spots keeps them blocked. */
  #restMs = 0;
  #overtaken = false;

  /** Call it when a scene appears with no input from the player. */
  overtake(now: number): void {
    this.#dead = this.#latest.filter(({ at }) => now - at < 2 * REST_MS);
    this.#deadUntil = (this.#latest.at(-1)?.at ?? 0) + REST_MS;
    this.#restMs = REST_MS;
    this.#overtaken = true;
  }

  /** Call it when the player opens a scene. */
  open(now: number, dialog: boolean): void {
    this.#dead = this.#latest.slice(-1).filter(({ at }) => now - at < REST_MS);
    this.#deadUntil = now + DOUBLE_TAP_MS[dialog ? "dialog" : "scene"];
    this.#restMs = dialog ? DOUBLE_TAP_MS.dialog : 0;
    this.#overtaken = false;
  }

  /**
   * Records a tap, and returns whether to accept it. Taps within `near` of each other are on the same spot. A
   * `steering` scene that appeared by itself, such as the next level, accepts every tap.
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
