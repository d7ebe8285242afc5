import { type App, type Key, keyLabel, Menu, type MenuItem, openDialog, rebind, type Scene } from "keelson";
import {
  ACTION_NAMES,
  ACTIONS,
  type Action,
  KEYBOARDS,
  type Settings,
  SPEED_NAMES,
  usualKeys,
} from "../../content/settings.ts";
import type { SaveSet } from "../../voyage/saving/save-set.ts";
import { BACK, cycle, drawPage } from "../page.ts";

const MENU_COLUMNS = 52;

type Switch = "dice" | "keepWalking" | "sound" | "calm";

export function settingsScene(app: App, saves: SaveSet): Scene {
  let listening: Action | undefined;
  const save = (change: Partial<Settings>): void => saves.changeSettings(() => change);
  const labels = (action: Action): string => saves.settings.keys[action].map(keyLabel).join(" ");

  const capture = (action: Action, { name }: Key): void => {
    // Enter and Escape answer dialogs, so they must not be keys that get pressed rapidly in a fight.
    if (name === "enter") {
      app.notify("Enter cannot be bound, since it answers dialogs. Press another key, or Esc.");
      return;
    }
    listening = undefined;
    if (name === "escape") return;
    const owner = ACTIONS.find((other) => other !== action && saves.settings.keys[other].includes(name));
    saves.changeSettings(({ keys }) => ({ keys: rebind(keys, action, name) }));
    app.notify(
      owner
        ? `${keyLabel(name)} is taken from ${ACTION_NAMES[owner]}, which now has: ${labels(owner)}`
        : `${ACTION_NAMES[action]} now has: ${labels(action)}`,
    );
  };

  const restore = (): void =>
    openDialog(app, {
      title: "Restore the usual keys",
      text: "Which keyboard do you have? Each action goes to the same place on it.",
      choices: [
        ...Object.entries(KEYBOARDS).map(([label, keyboard], index) => ({
          key: index === 0 ? "enter" : String(index),
          label,
          press: () => save({ keys: usualKeys(keyboard) }),
        })),
        { key: "escape", label: "Cancel" },
      ],
    });

  const toggle = (label: string, name: Switch, on: string, off: string): MenuItem => ({
    label,
    value: saves.settings[name] ? on : off,
    adjust: () => save({ [name]: !saves.settings[name] }),
  });
  const keyRow = (action: Action): MenuItem => ({
    label: ACTION_NAMES[action],
    value: action === listening ? "press a key, or Esc" : labels(action),
    press() {
      listening = action;
    },
  });
  const rows = (): MenuItem[] => {
    const { speed } = saves.settings;
    return [
      { label: "Speed", value: speed, adjust: (by) => save({ speed: cycle(SPEED_NAMES, speed, by) }) },
      toggle("Dice in the log", "dice", "shown", "hidden"),
      app.calm
        ? { label: "Motion", value: "reduced by system" }
        : toggle("Motion", "calm", "reduced", "full"),
      ...(app.sound ? [toggle("Sound", "sound", "on", "off")] : []),
      ...(app.hasKeyUp ? [] : [toggle("Keep walking", "keepWalking", "until a key", "no")]),
      ...(app.touch ? [] : [...ACTIONS.map(keyRow), { label: "Restore the usual keys", press: restore }]),
    ];
  };
  const menu = new Menu(app, rows);
  const stopListening = (): void => {
    listening = undefined;
  };
  return {
    buttons: BACK,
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
      const hint = "Left and Right change, Enter picks a new key";
      const page = drawPage(screen, "Settings", hint, () => app.pop());
      menu.draw(page, Math.max(0, page.width - MENU_COLUMNS) >> 1, 0, MENU_COLUMNS, page.height);
    },
  };
}
