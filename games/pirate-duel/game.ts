import { type Game, openDialog } from "keelson";
import type { Command } from "./duel/protocol.ts";
import { RULES, type Setup } from "./duel/rules.ts";
import { singleDuel } from "./scenes/single-duel.ts";
import { titleScene } from "./scenes/title.ts";
import { Logbook } from "./voyage/logbook.ts";

/** How the game opens: at the title screen, or with a `setup` straight into a duel. */
export type Opening =
  | { readonly seed: string; readonly setup: Setup; readonly complaint?: undefined }
  | { readonly seed?: string; readonly setup?: undefined; readonly complaint?: string };

export function pirateDuel(opening: Opening = {}): Game<Command> {
  return {
    title: "Pirate Duel",
    rules: RULES,
    async start(app) {
      const logbook = await new Logbook(app).open();
      const menu = (): void => app.go(titleScene(app, logbook));
      app.go(
        opening.setup
          ? singleDuel(app, logbook, opening.seed, opening.setup, menu)
          : titleScene(app, logbook, opening.seed),
      );
      const warn = (title: string, text: string): void =>
        openDialog(app, { title, text, choices: [{ key: "enter", label: "Play on" }] });
      if (logbook.troubles.length > 0) warn("Trouble with saved data", logbook.troubles.join("\n"));
      if (opening.complaint) warn("That link is not right", opening.complaint);
    },
  };
}
