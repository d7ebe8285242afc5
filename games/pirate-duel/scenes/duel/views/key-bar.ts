import { type App, keyBar, keyLabel, MOVE_KEYS, padLabel, type Screen } from "keelson";
import { ACTIONS, type Action, BUTTONS, type Settings } from "../../../content/settings.ts";
import { GREY, WHITE } from "../../palette.ts";

export const HINTED = ACTIONS.filter((action) => !(action in MOVE_KEYS));
/** The order in which hints are dropped when there is no room. Help stays, because it lists every key. */
const DROP_FIRST = [
  "flee",
  "take",
  "yield",
  "pause",
  "target",
  "swap",
  "quit",
  "diag",
  "move",
  "shove",
  "feint",
  "parry",
  "attack",
];

interface KeyBarState {
  readonly hasKeyUp: boolean;
  /** An action that is of use just now, and so is dropped last. */
  readonly atHand: Action | undefined;
  /** Called with the name of an action's key, when that is clicked. */
  press(key: string): void;
  /** Lists every action. Give it while there is a mouse, which needs a way to those that do not fit. */
  readonly more?: () => void;
}

export function drawKeyBar(
  screen: Screen,
  { keys }: Settings,
  { hasKeyUp, atHand, press, more }: KeyBarState,
): void {
  const labels = (actions: readonly Action[]): string =>
    actions.map((action) => keyLabel(keys[action][0])).join("");
  const moves = labels(["n", "w", "s", "e"]);
  const hints = [
    `${moves === "UpLeftDownRight" ? "Arrows" : moves} move`,
    // Without key-up events, two arrows cannot be held together for a diagonal.
    ...(hasKeyUp ? [] : [`${labels(["nw", "ne", "sw", "se"])} diag`]),
    ...HINTED.map((action) => [`${labels([action])} ${action}`, () => press(keys[action][0])] as const),
    ...(more ? [[">> more", more] as const] : []),
  ];
  const order = DROP_FIRST.filter((label) => label !== atHand);
  keyBar(screen, hints, { dropFirst: more ? ["diag", "move", ...order] : order, color: GREY, hover: WHITE });
}

/** Tells the player how to do `action`, as in "Press G" or "Tap Take". */
export function keyPrompt(app: App, { keys }: Settings, action: Action): string {
  const [label] = BUTTONS.find((button) => button[1] === action) ?? [];
  if (app.touch) return `Tap ${label}`;
  return `Press ${(app.usingGamepad && padLabel(keys, action)) || keyLabel(keys[action][0])}`;
}

/** Tells the player how to begin, or to end a pause. */
export function anyKeyPrompt({ touch, usingGamepad }: App): string {
  return touch ? "Tap the deck" : `Press any ${usingGamepad ? "button" : "key"}`;
}
