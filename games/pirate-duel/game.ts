import { type App, type Game, openDialog } from "keelson";
import type { Command } from "./duel/protocol.ts";
import { RULES } from "./duel/rules.ts";
import type { Setup } from "./duel/setup.ts";
import { practice, singleDuel } from "./scenes/duel/single-duel.ts";
import { reportTrouble } from "./scenes/menus/saves.ts";
import { titleScene } from "./scenes/menus/title.ts";
import { Logbook } from "./voyage/logbook.ts";

/** How the game opens: at the title screen, or with a `setup` straight into a duel. */
export type Opening =
  | { readonly seed: string; readonly setup: Setup; readonly complaint?: string }
  | { readonly seed?: string; readonly setup?: undefined; readonly complaint?: string };

/** `leaving` is called as the player goes from the opening duel to the title screen. */
export function pirateDuel(opening: Opening = {}, leaving?: () => void): Game<Command> {
  // The viewer of `pirateduel replay` runs without `start`.
  const logbooks = new WeakMap<App, Logbook>();
  const logbookOf = (app: App): Logbook => {
    const logbook = logbooks.get(app) ?? new Logbook(app);
    logbooks.set(app, logbook);
    return logbook;
  };
  const menuOf = (app: App) => (): void => {
    leaving?.();
    app.go(titleScene(app, logbookOf(app)));
  };
  return {
    title: "Pirate Duel",
    rules: RULES,
    smallest: { width: 40, height: 21 },
    start(app) {
      const logbook = logbookOf(app);
      app.go(
        opening.setup
          ? singleDuel(app, logbook, opening.seed, opening.setup, menuOf(app))
          : titleScene(app, logbook, opening.seed),
      );
      reportTrouble(app, logbook);
      if (opening.complaint) {
        const choices = [{ key: "enter", label: "Play on" }];
        openDialog(app, { title: "That link is not right", text: opening.complaint, choices });
      }
    },
    takeOver(app, { seed, setup, snapshot }) {
      const logbook = logbookOf(app);
      app.go(practice(app, logbook, { seed, setup: setup as Setup, snapshot }, menuOf(app)));
      // The viewer may have been opened in the middle of a voyage, which waits as it was saved.
      logbook.leaveHelm();
    },
  };
}
