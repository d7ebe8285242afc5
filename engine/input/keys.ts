import { DIRECTIONS, type Direction } from "../grid/direction.ts";
import { MOVES } from "../grid/moves.ts";

/** One key press, the same from every host. */
export interface Key {
  /**
   * A lower-case character, or one of: up, down, left, right, home, end, pageup, pagedown, clear,
   * enter, escape, space, tab, backspace, delete.
   */
  readonly name: string;
  /** What the key types, or "". */
  readonly text: string;
  readonly shift: boolean;
  /** Set where the host reports releases: the same for this key's press and its release. */
  readonly id?: string;
  /** True if the key was already down. A terminal with no key-up may miss the first repeat. */
  readonly repeat?: boolean;
  /** What the key in this place types on a US keyboard, where the host can tell. */
  readonly place?: string;
  /** For a gamepad, its button, such as "pad-a". `name` is then the key that the button stands for in this scene. */
  readonly button?: string;
  /** For a gamepad, its number, from 0. */
  readonly pad?: number;
}

export const ARROW_OF: Readonly<Record<string, string>> = { n: "up", s: "down", w: "left", e: "right" };
export const ARROWS = Object.values(ARROW_OF);

export const NAMED_KEYS =
  "up down left right home end pageup pagedown clear enter escape space tab backspace delete".split(" ");

/** The names of a gamepad's buttons, in the order of the standard layout. */
export const PAD_BUTTONS = "a b x y lb rb lt rt back start ls rs up down left right"
  .split(" ")
  .map((name) => `pad-${name}`);

const ALL_NAMES = [...NAMED_KEYS, ...PAD_BUTTONS];

export const isPadButton = (name: string): boolean => PAD_BUTTONS.includes(name);

/** Each action with the names of its keys and gamepad buttons. It is plain data, so it can be saved and rebound. */
export type KeyMap<Action extends string = string> = Readonly<Record<Action, readonly string[]>>;

/** Arrows, WASD, vi keys, and the numpad with or without Num Lock. `Play` turns them into moves. */
export const MOVE_KEYS: KeyMap<Direction | "halt"> = {
  n: ["up", "w", "k", "8"],
  s: ["down", "s", "j", "2"],
  w: ["left", "a", "h", "4"],
  e: ["right", "d", "l", "6"],
  nw: ["y", "7", "home"],
  ne: ["u", "9", "pageup"],
  sw: ["b", "1", "end"],
  se: ["n", "3", "pagedown"],
  halt: [".", "5", "clear"],
};

/** The key with this name, or that types this character. A capital letter has Shift down. */
export function keyOf(nameOrText: string): Key {
  if (nameOrText === " " || nameOrText === "space") return { name: "space", text: " ", shift: false };
  if (isPadButton(nameOrText)) return { name: nameOrText, text: "", shift: false, pad: 0 };
  const name = nameOrText.toLowerCase();
  return { name, text: [...nameOrText].length === 1 ? nameOrText : "", shift: name !== nameOrText };
}

export function actionFor<Action extends string>(keys: KeyMap<Action>, name: string): Action | undefined {
  for (const action in keys) if (keys[action].includes(name)) return action;
  return undefined;
}

/** Whether an action is a direction, or "halt". */
export function isMove(action: string | undefined): boolean {
  return action !== undefined && Object.hasOwn(MOVE_KEYS, action);
}

export function steers(keys: KeyMap): boolean {
  return DIRECTIONS.some((direction) => direction in keys);
}

export function directionOf(keys: KeyMap, name: string): Direction | undefined {
  const action = actionFor(keys, name);
  return DIRECTIONS.find((direction) => direction === action);
}

/** Names a key by its letter, or by its US position if it types another alphabet or is unbound and at W, A, S or D. */
export function nameOf({ name, place }: Key, steering: KeyMap | undefined): string {
  if (place === undefined || (steering && actionFor(steering, name))) return name;
  return /[^ -~]/.test(name) || (steering && /^[wasd]$/.test(place)) ? place : name;
}

/** The first key of `action` that no other action takes. */
export function keyFor(keys: KeyMap, action: string): string {
  return keys[action]?.find((name) => actionFor(keys, name) === action) ?? "";
}

/** Prints a console warning for each mistake in `keys`, and returns them. `commands` are those of the rules. */
export function warnOfMistakes(keys: KeyMap, commands?: readonly string[]): string[] {
  const mistakes = mistakesIn(keys);
  if (commands && steers(keys) && !MOVES.some((move) => commands.includes(move)))
    mistakes.push('"n", "ne" and the rest are directions, but the rules have no moves. Rename it.');
  const warnings = mistakes.map((mistake) => `A key is wrong: ${mistake}`);
  for (const warning of warnings) console.warn(warning);
  return warnings;
}

function mistakesIn(keys: KeyMap): string[] {
  return Object.entries(keys).flatMap(([action, names]) =>
    names.flatMap((name) => {
      const meant = keyOf(name).name;
      const owner = actionFor(keys, name);
      if (!ALL_NAMES.includes(meant) && [...meant].length !== 1)
        return `"${action}" has "${name}", which is no key. Give one character, or one of: ${ALL_NAMES.join(", ")}.`;
      if (meant !== name) return `"${action}" has "${name}", which is never pressed. Write "${meant}".`;
      return owner === action ? [] : `"${action}" has "${name}", but "${owner}" comes first and takes it.`;
    }),
  );
}

/**
 * Makes `name` the first key of `action`, in place of the one that was, unless it has `name` already. An action that
 * loses its only key gets the replaced one, if there is one. Keys and gamepad buttons never replace each other.
 */
export function rebind<Action extends string>(
  keys: KeyMap<Action>,
  action: Action,
  name: string,
): KeyMap<Action> {
  const alike = (key: string): boolean => isPadButton(key) === isPadButton(name);
  const keysFirst = (names: readonly string[]): string[] =>
    names.toSorted((a, b) => Number(isPadButton(a)) - Number(isPadButton(b)));
  const own = keys[action] ?? [];
  const replaced = own.includes(name) ? [] : own.filter(alike).slice(0, 1);
  const rebound: Record<Action, readonly string[]> = { ...keys };
  rebound[action] = keysFirst([name, ...own.filter((key) => key !== name && key !== replaced[0])]);
  for (const other in keys) {
    if (other === action || !keys[other].includes(name)) continue;
    const left = keys[other].filter((key) => key !== name);
    rebound[other] = left.some(alike) ? left : keysFirst([...left, ...replaced.splice(0)]);
  }
  return rebound;
}

const LABELS: Readonly<Record<string, string>> = {
  escape: "Esc",
  pageup: "PgUp",
  pagedown: "PgDn",
  backspace: "Bksp",
  delete: "Del",
};

/** A key's name as a legend prints it: "F", "Space", "Esc". A gamepad's button is in brackets: "(A)", "(Start)". */
export function keyLabel(name: string): string {
  if (isPadButton(name)) return `(${name.slice(4).replace(/^([lr].$|.)/, (start) => start.toUpperCase())})`;
  return Object.hasOwn(LABELS, name) ? LABELS[name] : name.replace(/^[a-z]/, (first) => first.toUpperCase());
}

const SYMBOLS = new Map(
  Object.entries({ "←": "left", "→": "right", "↑": "up", "↓": "down", "\t": "tab", "\n": "enter" }),
);

/** The name of a key as a person would write it: "F", "Space", "Esc", " ". Undefined if there is no such key. */
export function keyName(written: string): string | undefined {
  const { name } = keyOf(SYMBOLS.get(written) ?? (written.trim().toLowerCase() || written));
  const named = ALL_NAMES.find((key) => [key, keyLabel(key).toLowerCase()].includes(name));
  return named ?? (/^\P{C}\p{M}*$/u.test(name) ? name : undefined);
}
