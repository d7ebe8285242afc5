import { type App, keyBar, keyLabel, MOVE_KEYS, type Screen } from "keelson";
import { ACTIONS, type Action, BUTTONS, type Settings } from "../../../content/settings.ts";
import { GREY, WHITE } from "../../palette.ts";

const HINTED = ACTIONS.filter((action) => !(action in MOVE_KEYS));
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

/** Draws the row of keys. A click on an action calls `press` with the name of its key. */
export function drawKeyBar(
  screen: Screen,
  { keys }: Settings,
  hasKeyUp: boolean,
  press: (key: string) => void,
): void {
  const labels = (actions: readonly Action[]): string =>
    actions.map((action) => keyLabel(keys[action][0])).join("");
  const moves = labels(["n", "w", "s", "e"]);
  const hints = [
    `${moves === "UpLeftDownRight" ? "Arrows" : moves} move`,
    // Without key-up events, two arrows cannot be held together for a diagonal.
    ...(hasKeyUp ? [] : [`${labels(["nw", "ne", "sw", "se"])} diag`]),
    ...HINTED.map((action) => [`${labels([action])} ${action}`, () => press(keys[action][0])] as const),
  ];
  keyBar(screen, hints, { dropFirst: DROP_FIRST, color: GREY, hover: WHITE });
}

/** Tells the player how to do `action`, as in "Press G" or "Tap Take". */
export function keyPrompt(app: App, { keys }: Settings, action: Action): string {
  const [label] = BUTTONS.find((button) => button[1] === action) ?? [];
  return app.touch ? `Tap ${label}` : `Press ${keyLabel(keys[action][0])}`;
}
