import { type Game, openDialog } from "keelson";
import type { Command } from "./duel/protocol.ts";
import { RULES, type Setup } from "./duel/rules.ts";
import { singleDuel } from "./scenes/duel/single-duel.ts";
import { reportTrouble } from "./scenes/menus/saves.ts";
import { titleScene } from "./scenes/menus/title.ts";
import { Logbook } from "./voyage/logbook.ts";

/** How the game opens: at the title screen, or with a `setup` straight into a duel. */
export type Opening =
  | { readonly seed: string; readonly setup: Setup; readonly complaint?: undefined }
  | { readonly seed?: string; readonly setup?: undefined; readonly complaint?: string };

export function pirateDuel(opening: Opening = {}): Game<Command> {
  return {
    title: "Pirate Duel",
    rules: RULES,
    start(app) {
      const logbook = new Logbook(app);
      const menu = (): void => app.go(titleScene(app, logbook));
      app.go(
        opening.setup
          ? singleDuel(app, logbook, opening.seed, opening.setup, menu)
          : titleScene(app, logbook, opening.seed),
      );
      reportTrouble(app, logbook);
      if (opening.complaint) {
        const choices = [{ key: "enter", label: "Play on" }];
        openDialog(app, { title: "That link is not right", text: opening.complaint, choices });
      }
    },
  };
}
