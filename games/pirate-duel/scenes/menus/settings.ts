import { type App, keysScene, type MenuItem, openDialog, type Scene } from "keelson";
import { ACTION_NAMES, KEYBOARDS, type Settings, SPEED_NAMES, usualKeys } from "../../content/settings.ts";
import type { SaveSet } from "../../voyage/saving/save-set.ts";
import { cycle, drawPage } from "../page.ts";

type Switch = "dice" | "keepWalking" | "sound" | "calm";

/** During a fight it offers only the keys, since the speed is part of how a voyage is scored. */
export function settingsScene(app: App, saves: SaveSet, inFight = false): Scene {
  const save = (change: Partial<Settings>): void => saves.changeSettings(() => change);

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
    ];
  };
  const [title, hint] = inFight
    ? ["Keys", "Enter picks a new key"]
    : ["Settings", "Left and Right change, Enter picks a new key"];
  return keysScene(app, {
    labels: ACTION_NAMES,
    keys: () => saves.settings.keys,
    change: (edit) => saves.changeSettings(({ keys }) => ({ keys: edit(keys) })),
    restore,
    rows: inFight ? undefined : rows,
    frame: (screen) => drawPage(screen, title, hint, () => app.pop()),
  });
}
