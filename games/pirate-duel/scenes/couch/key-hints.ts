// How the screens of a couch match name each player's keys, or the buttons of their gamepad.

import { type App, keyLabel, padLabel, type Screen } from "keelson";
import type { CouchKeys } from "../../content/couch-keys.ts";
import type { Action } from "../../content/settings.ts";
import { SEAT_LOOKS } from "../duel/views/appearance.ts";
import { GREY } from "../palette.ts";

type Hint = readonly [keys: string, label: string];

/** The key of `action` for the player in `seat`, or its button if they have a gamepad. */
export function labelFor(app: App, { shared, players }: CouchKeys, seat: number, action: Action): string {
  const keys = { ...players[seat], ...shared };
  return (app.gamepads.includes(seat) && padLabel(keys, action)) || keyLabel(keys[action][0]);
}

/** The keys of an action that both players share, as in "Esc or (Start)". */
export function sharedLabel(app: App, keys: CouchKeys, action: Action): string {
  return [...new Set([0, 1].map((seat) => labelFor(app, keys, seat, action)))].join(" or ");
}

/** One player's hints, the most needed first. */
function hintsFor(app: App, keys: CouchKeys, seat: number): Hint[] {
  const labels = (...actions: Action[]): string =>
    actions.map((action) => labelFor(app, keys, seat, action)).join("");
  const hints = (...actions: Action[]): Hint[] => actions.map((action) => [labels(action), action]);
  const moves = app.gamepads.includes(seat)
    ? "Stick"
    : labels("n", "w", "s", "e").replace("UpLeftDownRight", "Arrows");
  // With no key-up, a player walks until they stop, and cannot hold two keys for a diagonal.
  const walking: Hint[] = app.hasKeyUp
    ? []
    : [
        [labels("halt"), "stop"],
        [labels("nw", "ne", "sw", "se"), "diag"],
      ];
  return [
    ...hints("attack", "parry", "feint", "shove"),
    [moves, "move"],
    ...walking,
    ...hints("swap", "take", "flee", "target", "yield"),
  ];
}

/** Fills the left half of `screen` with the first player's hints, and the right half with the second's. */
export function drawHints(app: App, screen: Screen, keys: CouchKeys): void {
  const width = screen.width >> 1;
  for (const [seat, { color }] of SEAT_LOOKS.entries()) {
    const half = screen.panel({ x: seat * width + 1, y: 0, width: width - 1, height: screen.height });
    let [x, y] = [0, 0];
    for (const [key, label] of hintsFor(app, keys, seat)) {
      if (x + key.length + 1 + label.length > half.width) [x, y] = [0, y + 1];
      x = half.text(half.text(x, y, key, color) + 1, y, label, GREY) + 2;
    }
  }
}
