import { type App, randomSeed, type Scene } from "keelson";
import type { Setup } from "../../duel/rules.ts";
import type { Logbook } from "../../voyage/logbook.ts";
import { duelScene } from "./duel-scene.ts";
import { showEnding } from "./ending.ts";

/** A duel outside the voyage, and its rematches. `menu` goes to the title screen. */
export function singleDuel(app: App, logbook: Logbook, seed: string, setup: Setup, menu: () => void): Scene {
  const rematch = (): void =>
    app.go(singleDuel(app, logbook, randomSeed(), { ...setup, rematch: true }, menu));
  return duelScene(app, {
    seed,
    setup,
    settings: logbook.settings,
    quit: app.quit ?? menu,
    ended: (aftermath) =>
      showEnding(app, aftermath, "", [
        { key: "enter", label: "Rematch", press: rematch },
        { key: "m", label: "Menu", press: menu },
        ...(app.quit ? [{ key: "q", label: "Quit", stay: true, press: app.quit }] : []),
      ]),
  });
}
