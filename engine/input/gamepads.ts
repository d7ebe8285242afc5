import { DIRECTIONS } from "../grid/direction.ts";
import { ARROW_OF, ARROWS, type Key, PAD_BUTTONS } from "./keys.ts";

/** How far the stick must lean to start moving, and to go on. */
const LEAN = { start: 0.5, keep: 0.35 };
/** The stick keeps its direction until it is this far into the next one, as a fraction of a turn. */
const SLACK = 0.025;
/** Left and Right change settings, so in a menu a slanted push counts as Up or Down. */
const SIDEWAYS_IN_MENUS = 0.6;
const REPEAT_MS = { first: 400, later: 110 };

/** The state of a gamepad with the standard layout. */
export interface PadState {
  /** The same for as long as it is plugged in. */
  readonly index: number;
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

interface PadListener {
  press(key: Key): void;
  release(key: Key): void;
  pluggedIn(): void;
  unplugged(): void;
}

interface Pad {
  readonly number: number;
  /** The buttons that are down, each with the milliseconds until it repeats. */
  readonly down: Map<string, number>;
  /** Where the stick points, in eighths of a turn from north. */
  heading?: number;
}

/** Turns the polled states of gamepads into presses and releases. */
export class Gamepads {
  readonly #listener: PadListener;
  readonly #pads = new Map<number, Pad>();

  constructor(listener: PadListener) {
    this.#listener = listener;
  }

  /** The numbers of those that are plugged in. Each has the lowest that was free, and keeps it. */
  get numbers(): number[] {
    return [...this.#pads.values()].map(({ number }) => number);
  }

  /** Without `diagonals` the stick has four directions, so that it does one thing in a menu. */
  poll(states: readonly PadState[], ms: number, diagonals: boolean): void {
    for (const [index, pad] of this.#pads) {
      if (states.some((state) => state.index === index)) continue;
      this.#pads.delete(index);
      this.#follow(pad, [], ms);
      this.#listener.unplugged();
    }
    for (const { index, buttons, axes } of states) {
      const pressed = PAD_BUTTONS.filter((_, at) => buttons[at]?.pressed);
      const pad = this.#pads.get(index) ?? this.#plugIn(index, pressed);
      const leaning = pad.heading !== undefined;
      pad.heading = headingOf(axes, pad.heading, diagonals);
      const stick =
        pad.heading === undefined ? [] : [...DIRECTIONS[pad.heading]].map((way) => `stick-${ARROW_OF[way]}`);
      this.#follow(pad, [...pressed, ...stick], ms, leaning);
    }
  }

  /** A browser shows a gamepad only once a button is `pressed`. That press is to connect it, and does nothing else. */
  #plugIn(index: number, pressed: readonly string[]): Pad {
    const pad = { number: 0, down: new Map(pressed.map((name) => [name, Infinity])) };
    while (this.numbers.includes(pad.number)) pad.number++;
    this.#pads.set(index, pad);
    if (pressed.length > 0) this.#listener.pluggedIn();
    return pad;
  }

  /** A stick that turns while it is `leaning` counts as held, and not as pressed afresh. */
  #follow({ number, down }: Pad, names: readonly string[], ms: number, leaning = false): void {
    const keyOf = (name: string): Key => ({
      name,
      text: "",
      shift: false,
      id: `${number} ${name}`,
      pad: number,
    });
    for (const name of down.keys()) {
      if (names.includes(name)) continue;
      down.delete(name);
      this.#listener.release(keyOf(name));
    }
    for (const name of names) {
      const [part, way] = name.split("-");
      const wait = down.get(name);
      if (wait === undefined) {
        down.set(name, ARROWS.includes(way) ? REPEAT_MS.first : Infinity);
        this.#listener.press({ ...keyOf(name), repeat: leaning && part === "stick" });
      } else {
        down.set(name, wait > ms ? wait - ms : REPEAT_MS.later);
        if (wait <= ms) this.#listener.press({ ...keyOf(name), repeat: true });
      }
    }
  }
}

function headingOf(
  [x = 0, y = 0]: readonly number[],
  last: number | undefined,
  diagonals: boolean,
): number | undefined {
  if (!(Math.hypot(x, y) >= (last === undefined ? LEAN.start : LEAN.keep))) return undefined;
  const [turns, ways] = [
    Math.atan2(diagonals ? x : SIDEWAYS_IN_MENUS * x, -y) / (2 * Math.PI) + 1,
    diagonals ? 8 : 4,
  ];
  if (last !== undefined && (diagonals || last % 2 === 0)) {
    const apart = Math.abs(((turns - last / 8 + 1.5) % 1) - 0.5);
    if (apart < 0.5 / ways + SLACK) return last;
  }
  return (Math.round(turns * ways) % ways) * (8 / ways);
}
