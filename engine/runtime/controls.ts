import { DIRECTIONS } from "../grid/direction.ts";
import type { Input } from "../input/input.ts";
import { actionFor, directionOf, type Key } from "../input/keys.ts";
import { Steering } from "../input/steering.ts";
import type { AnyOptions } from "./play-options.ts";

/** Turns the player's keys into commands. */
export class Controls {
  readonly steering = new Steering((move) => this.#give(move));
  /** Set after a restore, since the snapshot may have been made with a key held whose release will never come. */
  mustHalt = false;
  /** The ticks left after a pause in which the player can walk but not act. See `PlayOptions.settleTicks`. */
  settleTicksLeft = 0;
  /** Set when a pause ends, until the direction keys that were held through it have been applied. */
  mustWalk = false;
  readonly #options: AnyOptions;
  readonly #input: Pick<Input, "held">;
  readonly #command: (name: string) => void;

  constructor(options: AnyOptions, input: Pick<Input, "held">, command: (name: string) => void) {
    this.#options = options;
    this.#input = input;
    this.#command = command;
  }

  /** Whether an action is a move or a command of the rules. */
  isCommand(action: string | undefined): boolean {
    return [...DIRECTIONS, ...this.#options.rules.commands].some((command) => command === action);
  }

  /** Gives the move or command that `key` is bound to, if any. */
  press(key: Key): void {
    const { keys, keepWalking = false } = this.#options;
    const [action, direction] = [actionFor(keys, key.name), directionOf(keys, key.name)];
    this.haltIfRestored();
    if (direction) {
      // Apply the older keys first, so that this one wins.
      this.#applyHeldKeys(key);
      this.steering.press(key, direction, keepWalking);
    } else {
      this.steering.otherKey();
      if (action !== undefined && action !== "pause") this.#give(action);
    }
  }

  beforeTick(): void {
    this.haltIfRestored();
    if (this.settleTicksLeft > 0) this.settleTicksLeft--;
    else this.#applyHeldKeys();
    this.steering.tick();
  }

  haltIfRestored(): void {
    if (this.mustHalt) this.steering.releaseAll();
    this.mustHalt = false;
  }

  #applyHeldKeys(except?: Key): void {
    if (!this.mustWalk) return;
    this.mustWalk = false;
    for (const key of this.#input.held) {
      const direction = directionOf(this.#options.keys, key.name);
      if (direction && key.id !== except?.id) this.steering.press(key, direction, false);
    }
  }

  #give(name: string): void {
    if (this.#options.rules.commands.includes(name)) this.#command(name);
  }
}
