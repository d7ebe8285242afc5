import { inspectorInDevelopment, type KeyMap, MOVE_KEYS, type SavedSettings } from "keelson";

// A gamepad's A, B, X and Y go to the first four. B also backs out of menus, so it gets one that costs nothing.
const ACTIONS = { attack: ["space"], pack: ["i"], potion: ["e"], flask: ["f"], look: ["x"], pause: ["p"] };
const keys: KeyMap = { ...ACTIONS, menu: ["q"], ...MOVE_KEYS };

export const DEFAULTS = { sound: true, keepWalking: false, keys };
export type Settings = SavedSettings<typeof DEFAULTS>;

/** It can rewind a run, so `npm run build` leaves it out. */
export const INSPECTOR = inspectorInDevelopment("0");
