import { type App, type KeyMap, MOVE_KEYS } from "keelson";

export const TITLE = "Pirate Duel";
/** The key that opens the inspector, if the duel has one. */
export const INSPECTOR_KEY = "0";
/** The smallest screen that every scene fits. */
export const SMALLEST = { width: 40, height: 21 };

const KEYS = {
  ...MOVE_KEYS,
  attack: ["space"],
  parry: ["f"],
  feint: ["c"],
  shove: ["v"],
  target: ["t"],
  swap: ["tab", "e"],
  take: ["g"],
  flee: ["r"],
  yield: ["x"],
  pause: ["p", "escape"],
  help: ["?"],
  quit: ["q"],
};

export type Action = keyof typeof KEYS;

export const ACTION_NAMES: Readonly<Record<Action, string>> = {
  attack: "Attack",
  parry: "Parry",
  feint: "Feint",
  shove: "Shove",
  target: "Next target",
  swap: "Change weapon",
  take: "Take or light",
  flee: "Row away",
  yield: "Surrender",
  pause: "Pause",
  help: "Help",
  quit: "Quit",
  n: "Up",
  s: "Down",
  w: "Left",
  e: "Right",
  nw: "Up-left",
  ne: "Up-right",
  sw: "Down-left",
  se: "Down-right",
  halt: "Stop running",
};

export const ACTIONS = Object.keys(ACTION_NAMES) as Action[];

/** The touch buttons. The first four are for the right thumb. */
export const BUTTONS: readonly (readonly [label: string, action: Action])[] = [
  ["Attack", "attack"],
  ["Parry", "parry"],
  ["Feint", "feint"],
  ["Shove", "shove"],
  ["Target", "target"],
  ["Swap", "swap"],
  ["Take", "take"],
  ["Row", "flee"],
  ["Yield", "yield"],
  ["Quit", "quit"],
  ["Help", "help"],
  ["Pause", "pause"],
];

export const SPEED_NAMES = ["slow", "normal", "fast"] as const;
export const SPEEDS: Readonly<Record<Settings["speed"], number>> = { slow: 0.6, normal: 1, fast: 1.25 };

export interface Settings {
  readonly speed: (typeof SPEED_NAMES)[number];
  /** The log shows each roll. */
  readonly dice: boolean;
  /** In a terminal with no key-up, a direction keeps walking until another key. */
  readonly keepWalking: boolean;
  readonly sound: boolean;
  /** No flicker, particles, shake or waves, whatever the system's own setting. */
  readonly calm: boolean;
  readonly keys: KeyMap<Action>;
}

export const DEFAULT_SETTINGS: Settings = {
  speed: "normal",
  dice: false,
  keepWalking: false,
  sound: true,
  calm: false,
  keys: KEYS,
};

/** Whether the system or the settings ask for less motion. */
export function isCalm(app: App, { calm }: Settings): boolean {
  return app.calm || calm;
}

/** What the three rows of letter keys type. */
export const KEYBOARDS = {
  QWERTY: "qwertyuiopasdfghjkl;zxcvbnm,.",
  AZERTY: "azertyuiopqsdfghjklmwxcvbn,;:",
  QWERTZ: "qwertzuiopasdfghjklöyxcvbnm,.",
  Colemak: "qwfpgjluy;arstdhneiozxcvbkm,.",
  Dvorak: "',.pyfgcrlaoeuidhtns;qjkxbmwv",
};

/**
 * A saved map in which every action works. A key that two actions have goes to the one whose usual key it is
 * not. An action that is left with none gets its usual keys, or if those are taken, a spare one.
 */
export function withEveryAction(written: Partial<KeyMap<Action>>): KeyMap<Action> {
  const ownerOf = (name: string): Action => {
    const all = ACTIONS.filter((action) => written[action]?.includes(name));
    const unusual = all.filter((action) => !KEYS[action].includes(name));
    if (unusual.length > 1) throw new Error(`keys: ${unusual.join(" and ")} both have "${name}"`);
    return unusual[0] ?? all[0];
  };
  const saved: Partial<Record<Action, string[]>> = {};
  for (const action of ACTIONS) {
    const own = written[action]?.filter((name) => ownerOf(name) === action);
    if (own?.length) saved[action] = own;
  }
  const keys: Record<Action, readonly string[]> = { ...KEYS, ...saved };
  const taken = new Set(Object.values(saved).flat());
  for (const action of ACTIONS.filter((action) => !saved[action])) {
    const usual = KEYS[action].filter((name) => !taken.has(name));
    const spare = [..."cvztimo;/[]-=0"].find(
      (name) => !taken.has(name) && !Object.values(keys).flat().includes(name),
    );
    keys[action] = usual.length > 0 ? usual : [spare ?? KEYS[action][0]];
  }
  return keys;
}

/** The usual keys, in the same places on another keyboard. */
export function usualKeys(keyboard: string): KeyMap<Action> {
  return onKeyboard(keyboard, KEYS);
}

/** Moves `qwerty` keys to the same places on `keyboard`. */
export function onKeyboard<Name extends string>(keyboard: string, qwerty: KeyMap<Name>): KeyMap<Name> {
  const moved = (name: string): string =>
    (name.length === 1 && keyboard[KEYBOARDS.QWERTY.indexOf(name)]) || name;
  const keys: Record<Name, readonly string[]> = { ...qwerty };
  for (const action in qwerty) keys[action] = qwerty[action].map(moved);
  return keys;
}
