// What a gamepad's buttons do, in a game that may name none of them.

import {
  ARROW_OF,
  ARROWS,
  actionFor,
  isMove,
  isPadButton,
  type Key,
  type KeyMap,
  keyFor,
  keyLabel,
} from "./keys.ts";
import type { InputReceiver } from "./receiver.ts";

/** The left stick always moves, so its directions cannot be bound. */
const STICK = new Map(Object.entries(ARROW_OF).map(([action, arrow]) => [`stick-${arrow}`, action]));

const USUAL_BUTTONS = new Map<string, readonly string[]>([
  ...Object.entries(ARROW_OF).map(([action, arrow]) => [action, [`pad-${arrow}`]] as const),
  ["pause", ["pad-start"]],
  ["menu", ["pad-back"]],
  ["quit", ["pad-back"]],
]);

const buttons = (names: string): string[] => names.split(" ").map((name) => `pad-${name}`);
/** The easiest to reach come first. */
const FOR_ACTIONS = buttons("a b x y rb lb rt lt rs ls back start");
const FOR_CHOICES = buttons("x y lb rb lt rt back start rs ls");

/** The buttons that type in a text field, each with its hint. */
export const TYPING_BUTTONS = new Map([
  ["pad-y", "add a letter"],
  ["pad-rb", "next"],
  ["pad-lb", "previous"],
  ["pad-x", "delete"],
]);

/**
 * Returns `keys` with a gamepad button for each action that has none, for as long as there are free ones. Directions
 * get the D-pad, "pause" gets Start, and "menu" or "quit" gets Back. The rest get A, B, X, Y and so on, in order.
 */
export function withPadButtons<Action extends string>(keys: KeyMap<Action>): KeyMap<Action> {
  const all: Record<Action, readonly string[]> = { ...keys };
  const taken = new Set(Object.values<readonly string[]>(keys).flat());
  const give = (action: Action, offered: readonly string[]): void => {
    const button = offered.find((button) => !taken.has(button));
    if (!button || all[action].some(isPadButton)) return;
    all[action] = [...all[action], button];
    taken.add(button);
  };
  for (const action in keys) give(action, USUAL_BUTTONS.get(action) ?? []);
  for (const action in keys) if (!isMove(action)) give(action, FOR_ACTIONS);
  return all;
}

/** The label of the gamepad button for `action`, such as "(A)", if it has one. */
export function padLabel(keys: KeyMap, action: string): string | undefined {
  const button = withPadButtons(keys)[action]?.find(isPadButton);
  return button && keyLabel(button);
}

/** The action that a key or a gamepad's button has in `keys`. */
export function actionOf(keys: KeyMap, { name, button }: Pick<Key, "name" | "button">): string | undefined {
  return button === undefined ? actionFor(keys, name) : actionOfButton(withPadButtons(keys), button);
}

/** `keys` must have been through `withPadButtons`. */
function actionOfButton(keys: KeyMap, button: string): string | undefined {
  const direction = STICK.get(button);
  if (direction && direction in keys) return direction;
  return actionFor(keys, button.replace("stick-", ""));
}

/** The key that each button of a gamepad stands for in `scene`. */
export function padKeysIn({ steering, buttons = [], field }: InputReceiver): Map<string, string> {
  const keys = new Map<string, string>(
    ARROWS.flatMap((arrow) => ["pad", "stick"].map((part) => [`${part}-${arrow}`, arrow] as const)),
  );
  if (steering) {
    const bound = withPadButtons(steering);
    for (const button of [...keys.keys(), ...FOR_ACTIONS]) {
      const action = actionOfButton(bound, button);
      if (action !== undefined) keys.set(button, keyFor(steering, action) || button);
    }
    return keys;
  }
  keys.set("pad-a", "enter").set("pad-b", "escape");
  const free = FOR_CHOICES.filter((button) => !(field && TYPING_BUTTONS.has(button)));
  for (const { key } of buttons) {
    const button = [...keys.values()].includes(key) ? undefined : free.shift();
    if (button) keys.set(button, key);
  }
  if (free.includes("pad-lt") && free.includes("pad-rt"))
    keys.set("pad-lt", "pageup").set("pad-rt", "pagedown");
  return keys;
}
