import { type App, type Entity, keyBar, keyLabel, MOVE_KEYS, padLabel, type Screen } from "keelson";
import { ACTIONS, type Action, BUTTONS, type Settings } from "../../../content/settings.ts";
import type { Duel } from "../../../rules/duel.ts";
import { propsPlugin } from "../../../rules/hazards/props.ts";
import { lootPlugin } from "../../../rules/loot.ts";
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

/** A mouse has buttons for walking, attacking and parrying, and a list of what is not urgent. */
const DROP_FOR_MOUSE = "diag move flee take yield pause target swap quit parry attack help".split(" ");
/** The list leaves these out, since its pause would be a way to answer a blow at leisure. */
const URGENT: readonly Action[] = ["attack", "parry", "feint", "shove"];
export const LISTED = HINTED.filter((action) => !URGENT.includes(action));

interface KeyBarState {
  readonly hasKeyUp: boolean;
  /** An action that is of use just now, and so is dropped last. */
  readonly atHand: Action | undefined;
  /** Called with the name of an action's key, when that is clicked. */
  press(key: string): void;
  /** Opens a list of the actions in `LISTED`. Give it while there is a mouse, which needs a way to those that do not fit. */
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
  const dropFirst = (more ? DROP_FOR_MOUSE : DROP_FIRST).filter((label) => label !== atHand);
  keyBar(screen, hints, { dropFirst, color: GREY, hover: WHITE });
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

/** What a fighter can do just where they stand: row away, or take or light something. */
export function actionAtHand({ world, deck, movement }: Duel, fighter: Entity): "flee" | "take" | undefined {
  const cell = movement.position(fighter);
  if (deck.map.at(cell).role === "exit") return "flee";
  return world.use(lootPlugin).at(cell) || world.use(propsPlugin).beside(cell) ? "take" : undefined;
}
