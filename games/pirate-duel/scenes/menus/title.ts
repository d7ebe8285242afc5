import { type App, Menu, type MenuItem, openDialog, randomSeed, type Scene, TICKS_PER_SECOND } from "keelson";
import { CAPTAINS } from "../../content/captains.ts";
import type { Logbook } from "../../voyage/logbook.ts";
import { nextCaptain, setSail } from "../../voyage/voyage.ts";
import { singleDuel } from "../duel/single-duel.ts";
import { describeKit } from "../outfit.ts";
import { cycle, drawCaptain, drawLines } from "../page.ts";
import { AMBER, GOLD, GREY } from "../palette.ts";
import { drawSea } from "../sea.ts";
import { newVoyageId, Passage } from "../voyage/passage.ts";
import { hallScene } from "./hall.ts";
import { helpScene } from "./help.ts";
import { musterScene } from "./muster.ts";
import { recordingsScene } from "./recordings.ts";
import { savesScene } from "./saves.ts";
import { settingsScene } from "./settings.ts";

const LOGO = `
###  ###  ###    ##  ##### ####    ###   #  #  ####  #
#  #  #   #  #  #  #   #   #       #  #  #  #  #     #
###   #   ###   ####   #   ###     #  #  #  #  ###   #
#     #   # #   #  #   #   #       #  #  #  #  #     #
#    ###  #  #  #  #   #   ####    ###    ##   ####  ####`;

const SLOOP = String.raw`
       |>   |>
      (|\  (|\
     ((| \((| \
    (((|__((|__\
  .____|____|____.-
   \ o  o  o  o /`;

/** The main menu. A `firstSeed` from the command line goes to the first pirate made. */
export function titleScene(app: App, logbook: Logbook, firstSeed?: string): Scene {
  let captain = CAPTAINS[0];
  let unusedSeed = firstSeed;
  let age = 0;
  const home = (): void => {
    unusedSeed = undefined;
    app.go(scene);
  };
  let canContinue = logbook.underWay !== undefined;
  const passage = new Passage(app, logbook, () => {
    home();
    canContinue = logbook.underWay !== undefined;
    menu.selected = 1;
  });

  const duel = (): void =>
    app.push(
      musterScene(app, unusedSeed ?? randomSeed(), captain, (seed, pirate) =>
        app.go(singleDuel(app, logbook, seed, { pirate, captain: captain.id }, home)),
      ),
    );
  /** `replacing` is the id of the voyage that the player has agreed to give up. */
  const muster = (replacing?: string): void =>
    app.push(
      musterScene(app, unusedSeed ?? randomSeed(), CAPTAINS[0], (seed, pirate) =>
        passage.embark(setSail(newVoyageId(), seed, pirate), replacing),
      ),
    );
  const newVoyage = (): void => {
    logbook.refresh();
    const voyage = logbook.underWay;
    if (!voyage) {
      muster();
      return;
    }
    const where = logbook.openElsewhere ? ", in another tab or terminal" : "";
    openDialog(app, {
      title: "Start a new voyage?",
      text: `${voyage.pirate.name} is still at sea${where}. That voyage will be lost when the new pirate boards.`,
      choices: [
        { key: "enter", label: "Start anew", press: () => muster(voyage.id) },
        { key: "escape", label: "Keep it" },
      ],
    });
  };

  const menu: Menu = new Menu(app, (): MenuItem[] => {
    // Another copy can add or remove the second row at any moment, and the cursor stays with its own.
    if (canContinue !== (logbook.underWay !== undefined)) {
      canContinue = !canContinue;
      if (menu.selected > (canContinue ? 0 : 1)) menu.selected += canContinue ? 1 : -1;
    }
    const pick = (by: number): void => {
      captain = cycle(CAPTAINS, captain, by);
    };
    return [
      { label: "Duel", value: captain.name, press: duel, adjust: pick },
      ...(canContinue ? [{ label: "Continue voyage", press: () => passage.resume() }] : []),
      { label: "New voyage", press: newVoyage },
      { label: "Hall of fame", press: () => app.push(hallScene(app, logbook)) },
      { label: "Settings", press: () => app.push(settingsScene(app, logbook)) },
      { label: "How to duel", press: () => app.push(helpScene(app, logbook.settings)) },
      { label: "Recordings", press: () => app.push(recordingsScene(app)) },
      { label: "Saves", press: () => app.push(savesScene(app, logbook)) },
      app.quit
        ? { label: "Quit", press: app.quit }
        : { label: "Watch a recording", press: app.pickRecording },
    ];
  });

  const scene: Scene = {
    update(ms) {
      if (!app.calm) age += (ms * TICKS_PER_SECOND) / 1000;
    },
    key(key) {
      if (key.name === "q") app.quit?.();
      else if (key.name === "?") app.push(helpScene(app, logbook.settings));
      else menu.key(key);
    },
    draw(screen) {
      for (const [row, line] of LOGO.split("\n").entries()) {
        for (const { index, 0: stroke } of line.matchAll(/#+/g))
          screen.text(2 + index, row, stroke, AMBER, GOLD);
      }
      drawLines(screen, 60, 1, SLOOP.split("\n"));
      screen.text(2, 7, "PIRATE DUEL: six captains, one deck, no manners.", GREY);
      drawSea(screen, 8, 3, age);
      menu.draw(screen, 1, 13, 27);
      const voyage = logbook.underWay;
      const shown = voyage && menu.selected === 1 ? nextCaptain(voyage) : captain;
      drawCaptain(screen, 29, 13, shown, describeKit(shown));
      screen.center(23, "Up and Down choose, Left and Right pick a captain, Enter confirms", GREY);
    },
  };
  return scene;
}
