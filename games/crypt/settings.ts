import { inspectorInDevelopment, type KeyMap, MOVE_KEYS, type SavedSettings } from "keelson";

const ACTIONS = { attack: ["space"], potion: ["e"], flask: ["f"], pack: ["i"], look: ["x"], pause: ["p"] };
const keys: KeyMap = { ...ACTIONS, menu: ["q"], ...MOVE_KEYS };

export const DEFAULTS = { sound: true, keepWalking: false, keys };
export type Settings = SavedSettings<typeof DEFAULTS>;

/** It can rewind a run, so `npm run build` leaves it out. */
export const INSPECTOR = inspectorInDevelopment("0");
