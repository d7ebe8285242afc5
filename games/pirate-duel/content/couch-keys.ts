// The two halves of a keyboard, for two players at one machine.

import { type KeyMap, withPadButtons } from "keelson";
import { type Action, KEYBOARDS, onKeyboard, type Settings, usualKeys } from "./settings.ts";

export type Keyboard = keyof typeof KEYBOARDS;
export const KEYBOARD_NAMES = Object.keys(KEYBOARDS) as Keyboard[];

const SHARED = { pause: ["escape"], help: ["?"], quit: ["backspace"] };

type OwnAction = Exclude<Action, keyof typeof SHARED>;

const LEFT: KeyMap<OwnAction> = {
  ...{ n: ["w"], s: ["s"], w: ["a"], e: ["d"], nw: ["q"], ne: ["e"], sw: ["z"], se: ["c"], halt: ["x"] },
  ...{ attack: ["f"], parry: ["g"], feint: ["r"], shove: ["t"] },
  ...{ target: ["tab"], swap: ["v"], take: ["b"], flee: ["h"], yield: ["y"] },
};

const RIGHT: KeyMap<OwnAction> = {
  ...{ n: ["up", "8"], s: ["down", "2"], w: ["left", "4"], e: ["right", "6"], halt: [".", "5", "clear"] },
  ...{ nw: ["7", "home"], ne: ["9", "pageup"], sw: ["1", "end"], se: ["3", "pagedown"] },
  ...{ attack: ["k"], parry: ["l"], feint: ["i"], shove: ["o"] },
  ...{ target: ["j"], swap: ["m"], take: [","], flee: ["n"], yield: ["p"] },
};

export interface CouchKeys {
  readonly shared: KeyMap;
  readonly players: readonly KeyMap[];
}

/** Both gamepads have the buttons that `settings` give to a single player. */
export function couchKeys(keyboard: Keyboard, settings: Settings): CouchKeys {
  const bound: KeyMap = withPadButtons(settings.keys);
  const withButtons = (keys: KeyMap): KeyMap =>
    Object.fromEntries(
      Object.entries(onKeyboard(KEYBOARDS[keyboard], keys)).map(([action, names]) => [
        action,
        [...names, ...bound[action].filter((name) => name.startsWith("pad-"))],
      ]),
    );
  return { shared: withButtons(SHARED), players: [LEFT, RIGHT].map(withButtons) };
}

/** The keyboard whose usual keys the player has restored, or else QWERTY. */
export function keyboardOf({ keys }: Settings): Keyboard {
  const matches = (name: Keyboard): boolean =>
    (["n", "w", "nw", "parry"] as const).every((action) =>
      usualKeys(KEYBOARDS[name])[action].every((key) => keys[action].includes(key)),
    );
  return KEYBOARD_NAMES.find(matches) ?? "QWERTY";
}
