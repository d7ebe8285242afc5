import { DIRECTIONS } from "../grid/direction.ts";
import { actionOf, withPadButtons } from "../input/gamepad-keys.ts";
import type { Input } from "../input/input.ts";
import type { Key, KeyMap } from "../input/keys.ts";
import { Steering } from "../input/steering.ts";
import type { AnyOptions } from "./play-options.ts";

/** Turns the keys and gamepads of the players at this machine into commands. */
export class Controls {
  /** Set after a restore, since the snapshot may have been made with a key held whose release will never come. */
  mustHalt = false;
  /** The ticks left after a pause in which the player can walk but not act. See `PlayOptions.settleTicks`. */
  settleTicksLeft = 0;
  /** Set when a pause ends, until the direction keys that were held through it have been applied. */
  mustWalk = false;
  readonly #options: AnyOptions;
  readonly #input: Pick<Input, "held">;
  readonly #command: (name: string, seat: number) => void;
  readonly #seat: number;
  readonly #steering: ReadonlyMap<number, Steering>;

  /** `seat` is the only seat, unless the options have `players`. */
  constructor(
    options: AnyOptions,
    input: Pick<Input, "held">,
    seat: number,
    command: (name: string, seat: number) => void,
  ) {
    this.#options = options;
    this.#input = input;
    this.#command = command;
    this.#seat = seat;
    const seats = options.players?.map((_, seat) => seat) ?? [seat];
    this.#steering = new Map(seats.map((seat) => [seat, new Steering((move) => this.#give(move, seat))]));
  }

  /** Every player's keys and buttons, in one map. */
  get keys(): KeyMap {
    const { keys, players } = this.#options;
    if (!players) return keys;
    const all: Record<string, readonly string[]> = {};
    for (const own of players)
      for (const [action, names] of Object.entries(withPadButtons({ ...own, ...keys })))
        all[action] = [...(all[action] ?? []), ...names];
    return all;
  }

  /** Whose key this is, and its action. A key that everyone shares counts as the first player's. */
  bindingOf(key: Key): { readonly seat: number; readonly action: string | undefined } {
    const { keys, players } = this.#options;
    if (!players) return { seat: this.#seat, action: actionOf(keys, key) };
    const actions = players.map((own) => actionOf({ ...own, ...keys }, key));
    const seat = key.pad ?? actions.findIndex((action) => action !== undefined);
    return { seat, action: actions[seat] };
  }

  /** Whether an action is a move or a command of the rules. */
  isCommand(action: string | undefined): boolean {
    return [...DIRECTIONS, ...this.#options.rules.commands].some((command) => command === action);
  }

  /** Gives the move or command that `key` is bound to, if any. */
  press(key: Key): void {
    const { seat, action } = this.bindingOf(key);
    this.haltIfRestored();
    if (DIRECTIONS.some((direction) => direction === action)) {
      // Apply the older keys first, so that this one wins.
      this.#applyHeldKeys(key);
      this.#steer(key);
    } else {
      this.#steering.get(seat)?.otherKey();
      if (action !== undefined && action !== "pause") this.#give(action, seat);
    }
  }

  release(key: Key): void {
    for (const steering of this.#steering.values()) steering.release(key);
  }

  releaseAll(): void {
    for (const steering of this.#steering.values()) steering.releaseAll();
  }

  beforeTick(): void {
    this.haltIfRestored();
    if (this.settleTicksLeft > 0) this.settleTicksLeft--;
    else this.#applyHeldKeys();
    for (const steering of this.#steering.values()) steering.tick();
  }

  haltIfRestored(): void {
    if (this.mustHalt) this.releaseAll();
    this.mustHalt = false;
  }

  #steer(key: Key): void {
    const { players, keepWalking = false } = this.#options;
    const { seat, action } = this.bindingOf(key);
    const direction = DIRECTIONS.find((direction) => direction === action);
    if (!direction) return;
    if (!players) this.#steering.get(seat)?.press(key, direction, keepWalking);
    // A keyboard repeats only its latest key, so without key-up a player walks until told otherwise.
    else if (key.id === undefined) this.#give(`hold ${direction}`, seat);
    // Shift may be another player's.
    else this.#steering.get(seat)?.press({ ...key, shift: false }, direction, false);
  }

  #applyHeldKeys(except?: Key): void {
    if (!this.mustWalk) return;
    this.mustWalk = false;
    for (const key of this.#input.held) if (key.id !== except?.id) this.#steer(key);
  }

  #give(name: string, seat: number): void {
    if (this.#options.rules.commands.includes(name)) this.#command(name, seat);
  }
}
