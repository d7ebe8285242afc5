import { type KeyMap, MOVE_KEYS } from "keelson";

const KEYS = {
  ...MOVE_KEYS,
  attack: ["space"],
  parry: ["f"],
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
  swap: "Change weapon",
  take: "Take weapon",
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

export const SPEED_NAMES = ["slow", "normal", "fast"] as const;
export const SPEEDS: Readonly<Record<Settings["speed"], number>> = { slow: 0.6, normal: 1, fast: 1.25 };

export interface Settings {
  readonly speed: (typeof SPEED_NAMES)[number];
  /** The log shows each roll. */
  readonly dice: boolean;
  readonly keys: KeyMap<Action>;
}

export const DEFAULT_SETTINGS: Settings = { speed: "normal", dice: false, keys: KEYS };
