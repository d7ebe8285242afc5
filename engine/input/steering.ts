import { DIRECTIONS, type Direction, DX, DY, towards } from "../grid/direction.ts";
import type { Move } from "../grid/moves.ts";
import type { Key } from "./keys.ts";

/** Two keys never come up at exactly the same moment. Waiting this long avoids a stray straight step. */
const RELEASE_GRACE_TICKS = 4;

/** Turns direction keys into moves: a step per press, or a walk while held if the host reports releases. */
export class Steering {
  readonly #order: (move: Move) => void;
  readonly #held = new Map<string, Direction>();
  #graceLeft = 0;
  #walking = false;

  constructor(order: (move: Move) => void) {
    this.#order = order;
  }

  /** With `keepWalking`, in a host with no key-up, a key starts a run and Shift takes one step. */
  press(key: Key, direction: Direction, keepWalking: boolean): void {
    if (key.id !== undefined && this.#held.has(key.id)) return;
    const reversed = keepWalking && key.id === undefined;
    this.#walking = reversed && !key.shift;
    if (key.shift !== reversed) {
      this.#order(`run ${direction}`);
    } else if (key.id === undefined) {
      this.#order(`step ${direction}`);
    } else {
      this.#held.set(key.id, direction);
      this.#follow();
    }
  }

  /** Stops a walk that `keepWalking` started. */
  otherKey(): void {
    if (this.#walking) this.#order("halt");
    this.#walking = false;
  }

  release(key: Key): void {
    if (key.id === undefined || !this.#held.delete(key.id)) return;
    this.#order("halt");
    this.#graceLeft = RELEASE_GRACE_TICKS;
  }

  releaseAll(): void {
    this.#held.clear();
    this.#order("halt");
  }

  tick(): void {
    if (this.#graceLeft > 0 && --this.#graceLeft === 0) this.#follow();
  }

  /** On each axis the latest key wins, so rolling from left to right turns round at once. */
  #follow(): void {
    let dx = 0;
    let dy = 0;
    for (const direction of this.#held.values()) {
      dx = DX[DIRECTIONS.indexOf(direction)] || dx;
      dy = DY[DIRECTIONS.indexOf(direction)] || dy;
    }
    const direction = towards({ x: 0, y: 0 }, { x: dx, y: dy });
    if (direction) this.#order(`hold ${direction}`);
  }
}
