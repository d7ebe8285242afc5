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
  #blocked: readonly Cell[] = [];
  #blockedUntil = 0;
  /** How long each further tap on those spots keeps them blocked. */
  #restMs = 0;
  #appearedByItself = false;

  /** Call it when a scene appears with no input from the player. */
  sceneAppeared(now: number): void {
    this.#blocked = this.#latest.filter(({ at }) => now - at < 2 * REST_MS);
    this.#blockedUntil = (this.#latest.at(-1)?.at ?? 0) + REST_MS;
    this.#restMs = REST_MS;
    this.#appearedByItself = true;
  }

  /** Call it when the player opens a scene. */
  sceneOpened(now: number, dialog: boolean): void {
    this.#blocked = this.#latest.slice(-1).filter(({ at }) => now - at < REST_MS);
    this.#blockedUntil = now + DOUBLE_TAP_MS[dialog ? "dialog" : "scene"];
    this.#restMs = dialog ? DOUBLE_TAP_MS.dialog : 0;
    this.#appearedByItself = false;
  }

  /**
   * Records a tap, and returns whether to accept it. Taps within `near` of each other are on the same spot. A
   * `steering` scene that appeared by itself, such as the next level, accepts every tap.
   */
  allows({ x, y }: Cell, near: Size, now: number, steering: boolean): boolean {
    const here = (spot: Cell): boolean =>
      Math.abs(x - spot.x) <= near.width && Math.abs(y - spot.y) <= near.height;
    this.#latest = [...this.#latest.slice(1 - MOST_SPOTS), { x, y, at: now }];
    if (now >= this.#blockedUntil || !this.#blocked.some(here) || (steering && this.#appearedByItself))
      return true;
    this.#blockedUntil = Math.max(this.#blockedUntil, now + this.#restMs);
    return false;
  }
}
