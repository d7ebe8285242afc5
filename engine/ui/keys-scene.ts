import { withPadButtons } from "../input/gamepad-keys.ts";
import { actionFor, isPadButton, type Key, type KeyMap, keyLabel, rebind } from "../input/keys.ts";
import type { Screen } from "../screen/screen.ts";
import { box, keyBar } from "../screen/widgets.ts";
import { Menu, type MenuItem } from "./menu.ts";
import type { Scene } from "./scene.ts";
import type { SceneStack } from "./scene-stack.ts";

/** The options of `keysScene`. */
export interface KeysOptions<Action extends string> {
  /** The keys as they are now. */
  keys(): KeyMap<Action>;
  /** Stores what `edit` makes of the keys. */
  change(edit: (keys: KeyMap<Action>) => KeyMap<Action>): void;
  /** Called for the row "Restore the usual keys". */
  restore(): void;
  /** The actions to list, in order, each with its label. The default is all of them, under their own names. */
  readonly labels?: Readonly<Record<Action, string>>;
  /** Other settings, to show above the keys. A touch screen shows only these. */
  rows?(): readonly MenuItem[];
  /** Draws the page around the list, and returns the part of the screen for the list. There is a default. */
  frame?(screen: Screen): Screen;
}

const MENU_COLUMNS = 52;

const MOVE_LABELS = new Map(
  Object.entries({
    ...{ n: "Up", s: "Down", w: "Left", e: "Right", halt: "Stop running" },
    ...{ nw: "Up-left", ne: "Up-right", sw: "Down-left", se: "Down-right" },
  }),
);

/** The screen on which a player rebinds keys. Open it with `app.push`. */
export function keysScene<Action extends string>(app: SceneStack, options: KeysOptions<Action>): Scene {
  let listening: Action | undefined;
  const nameOf = (action: Action): string =>
    options.labels?.[action] ??
    MOVE_LABELS.get(action) ??
    action.replace(/^./, (first) => first.toUpperCase());
  /** A gamepad's buttons are listed, and so can be changed, while one is in use. */
  const complete = (keys: KeyMap<Action>): KeyMap<Action> => (app.usingGamepad ? withPadButtons(keys) : keys);
  const keysOf = (action: Action): string =>
    complete(options.keys())[action].map(keyLabel).join(" ") || "no key";

  function capture(action: Action, key: Key): void {
    const name = key.button ?? key.name;
    // Enter and Escape answer dialogs, so they must not be keys that get pressed rapidly in a fight.
    if (name === "enter") {
      app.notify("Enter cannot be bound, since it answers dialogs. Press another key, or Esc.");
      return;
    }
    listening = undefined;
    // The stick cannot be bound, so it cancels.
    if (name === "escape" || (key.button && !isPadButton(name))) return void app.notify("");
    const owner = actionFor(complete(options.keys()), name) ?? action;
    options.change((keys) => rebind(key.button ? withPadButtons(keys) : keys, action, name));
    app.ignoreDoublePress();
    app.notify(
      owner === action
        ? `${nameOf(action)} now has: ${keysOf(action)}`
        : `${keyLabel(name)} is taken from ${nameOf(owner)}, which now has: ${keysOf(owner)}`,
    );
  }

  const keyRow = (action: Action): MenuItem => ({
    label: nameOf(action),
    value: action === listening ? `press ${app.usingGamepad ? "a button" : "a key, or Esc"}` : keysOf(action),
    press() {
      listening = action;
      app.ignoreDoublePress();
      if (app.usingGamepad)
        app.notify(`Any button, even (B), now goes to ${nameOf(action)}. The stick cancels.`);
    },
  });
  const keyRows = (): MenuItem[] => [
    ...(Object.keys(options.labels ?? options.keys()) as Action[]).map(keyRow),
    { label: "Restore the usual keys", press: () => options.restore() },
  ];
  const menu = new Menu(app, () => [...(options.rows?.() ?? []), ...(app.touch ? [] : keyRows())]);
  const stopListening = (): void => {
    listening = undefined;
  };
  return {
    buttons: [{ label: "Back", key: "escape" }],
    key(key) {
      if (listening) capture(listening, key);
      else if (key.name === "escape") app.pop();
      else menu.key(key);
    },
    unknownKey() {
      if (listening)
        app.notify("That key cannot be bound. Press one that types something, an arrow, or Esc.");
    },
    point: ({ type }) => type === "down" && stopListening(),
    interrupt: stopListening,
    draw(screen) {
      const page = options.frame?.(screen) ?? drawFrame(app, screen);
      menu.draw(page, Math.max(0, page.width - MENU_COLUMNS) >> 1, 0, MENU_COLUMNS, page.height);
    },
  };
}

function drawFrame(app: SceneStack, screen: Screen): Screen {
  const { width, height } = screen;
  box(screen, { x: 0, y: 0, width, height: height - 1 }, "Keys");
  if (!app.touch) keyBar(screen, [["Esc back", () => app.pop()], "Enter rebind", "Arrows choose"]);
  return screen.panel({ x: 1, y: 1, width: width - 2, height: height - 3 });
}
