import { type App, keyLabel, Menu, type MenuItem, rebind, type Scene } from "keelson";
import {
  ACTION_NAMES,
  ACTIONS,
  type Action,
  DEFAULT_SETTINGS,
  type Settings,
  SPEED_NAMES,
} from "../../content/settings.ts";
import type { Logbook } from "../../voyage/logbook.ts";
import { cycle, drawPage } from "../page.ts";

export function settingsScene(app: App, logbook: Logbook): Scene {
  let listening: Action | undefined;
  const save = (change: Partial<Settings>): void => logbook.changeSettings(() => change);
  const bind = (action: Action, name: string): void => {
    const owner = ACTIONS.find((other) => other !== action && logbook.settings.keys[other].includes(name));
    logbook.changeSettings(({ keys }) => ({ keys: rebind(keys, action, name) }));
    const { keys } = logbook.settings;
    if (owner)
      app.notify(
        `${keyLabel(name)} is taken from ${ACTION_NAMES[owner]}, which now has: ${keys[owner].map(keyLabel).join(" ")}`,
      );
  };
  const menu = new Menu(app, (): MenuItem[] => {
    const { speed, dice, keys } = logbook.settings;
    return [
      { label: "Speed", value: speed, adjust: (by) => save({ speed: cycle(SPEED_NAMES, speed, by) }) },
      { label: "Dice in the log", value: dice ? "shown" : "hidden", adjust: () => save({ dice: !dice }) },
      ...ACTIONS.map((action) => ({
        label: ACTION_NAMES[action],
        value: action === listening ? "press a key, or Esc" : keys[action].map(keyLabel).join(" "),
        press() {
          listening = action;
        },
      })),
      { label: "Restore the usual keys", press: () => save({ keys: DEFAULT_SETTINGS.keys }) },
    ];
  });
  return {
    key(key) {
      if (listening) {
        // These two answer every dialog, so they must never be keys that get mashed in a fight.
        if (key.name !== "escape" && key.name !== "enter") bind(listening, key.name);
        listening = undefined;
      } else if (key.name === "escape") {
        app.pop();
      } else {
        menu.key(key);
      }
    },
    draw(screen) {
      drawPage(screen, "Settings", "Left and Right change, Enter picks a new key", () => app.pop());
      menu.draw(screen, 16, 1, 48);
    },
  };
}
