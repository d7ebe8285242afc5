import { type App, type Game, type Inspector, openDialog } from "keelson";
import { SMALLEST, TITLE } from "./content/settings.ts";
import { RULES } from "./duel/rules.ts";
import type { Setup } from "./duel/setup.ts";
import type { CouchRequest } from "./match/couch.ts";
import type { Command } from "./rules/commands.ts";
import { couchFlow } from "./scenes/couch/flow.ts";
import { practice, singleDuel } from "./scenes/duel/single-duel.ts";
import { reportTrouble } from "./scenes/menus/saves.ts";
import { type Friends, titleScene } from "./scenes/menus/title.ts";
import type { VoyageRequest } from "./scenes/voyage/recruits.ts";
import { SaveSet } from "./voyage/saving/save-set.ts";

/** Where the game starts: the title screen, a duel (`setup`), the choice of recruits (`voyage`) or a `couch` match. */
export type Opening =
  | { readonly seed: string; readonly setup: Setup; readonly complaint?: string }
  | {
      readonly seed?: string;
      readonly setup?: undefined;
      readonly voyage?: VoyageRequest;
      readonly couch?: CouchRequest;
      readonly complaint?: string;
    };

/** Features that only some hosts provide. */
export interface Extras {
  /** Called when the player leaves the opening duel or the opening choice of recruits. */
  leaving?(): void;
  readonly friends?: Friends;
  /** Used in the opening duel and its rematches and rewinds, never in a voyage or a match. */
  readonly inspector?: Inspector;
}

export function pirateDuel(
  opening: Opening = {},
  { leaving, friends, inspector }: Extras = {},
): Game<Command> {
  // Saves are loaded on first use, because `pirateduel replay` calls `takeOver` without `start`.
  const loaded = new WeakMap<App, SaveSet>();
  const savesOf = (app: App): SaveSet => {
    const saves = loaded.get(app) ?? new SaveSet(app);
    loaded.set(app, saves);
    return saves;
  };
  const menuOf = (app: App) => (): void => {
    leaving?.();
    app.go(titleScene(app, savesOf(app), friends));
  };
  return {
    title: TITLE,
    rules: RULES,
    smallest: SMALLEST,
    start(app) {
      const saves = savesOf(app);
      if (opening.setup) {
        app.go(singleDuel(app, saves, { seed: opening.seed, setup: opening.setup, inspector }, menuOf(app)));
        if (inspector && !app.touch) app.notify(`${inspector.key} opens the inspector.`);
      } else if (opening.couch) {
        const couch = couchFlow(app, saves.settings, opening.couch, menuOf(app));
        // The lobby says that a touch screen will not do.
        if (app.touch) couch.showLobby();
        else couch.fight();
      } else {
        const title = titleScene(app, saves, friends, opening.seed);
        app.go(title);
        if (opening.voyage) title.voyages.startNew(opening.voyage, leaving);
      }
      reportTrouble(app, saves);
      if (opening.complaint) {
        const choices = [{ key: "enter", label: "Play on" }];
        openDialog(app, { title: "That link is not right", text: opening.complaint, choices });
      }
    },
    takeOver(app, { seed, setup, snapshot }) {
      const run = { seed, setup: setup as Setup, snapshot };
      if (run.setup.friend) throw new Error("this duel was between two players.");
      const saves = savesOf(app);
      const ofVoyage = run.setup.captainSeed !== undefined;
      app.go(practice(app, saves, ofVoyage ? run : { ...run, inspector }, menuOf(app)));
      // If the replay viewer was opened during a voyage, release that voyage as it was last saved.
      saves.voyage.release();
    },
  };
}
