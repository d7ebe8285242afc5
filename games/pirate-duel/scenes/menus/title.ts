import { type App, Menu, type MenuItem, openDialog, randomSeed, type Scene, TICKS_PER_SECOND } from "keelson";
import { CAPTAINS, type Captain } from "../../content/captains.ts";
import { LESSON_PARTS } from "../../content/lesson.ts";
import { isCalm, type Settings } from "../../content/settings.ts";
import { chooseCaptain } from "../../duel/choices.ts";
import { rollCaptain } from "../../duel/setup.ts";
import type { SaveSet } from "../../voyage/saving/save-set.ts";
import { extraLevelsOf } from "../../voyage/stops/fights.ts";
import type { Voyage } from "../../voyage/voyage.ts";
import { couchFlow } from "../couch/flow.ts";
import { singleDuel, startLesson } from "../duel/single-duel.ts";
import { helpScene } from "../help.ts";
import { cycle } from "../page.ts";
import { type VoyageFlow, voyageFlow } from "../voyage/flow.ts";
import { hallScene } from "../voyage/hall-of-fame.ts";
import { newPirateScene, PirateDraft } from "./new-pirate.ts";
import { recordingsScene } from "./recordings.ts";
import { savesScene } from "./saves.ts";
import { settingsScene } from "./settings.ts";
import { drawTitle } from "./title-view.ts";

/** Makes the scene for hosting or joining a match. The browser has none. */
export type Friends = (app: App, settings: Settings, home: () => void) => Scene;

export interface Title extends Scene {
  readonly voyages: VoyageFlow;
}

/** The voyage's next captain, with the level and weapons that they will have. */
function nextCaptainOf(voyage: Voyage): Captain {
  const captain = chooseCaptain(voyage.captains[voyage.beaten]);
  const { level, weapons } = rollCaptain(voyage.seed, captain, extraLevelsOf(voyage, captain));
  return { ...captain, level, weapons };
}

/** The main menu. A `firstSeed` from the command line goes to the first pirate made. */
export function titleScene(app: App, saves: SaveSet, friends?: Friends, firstSeed?: string): Title {
  let captain = CAPTAINS[0];
  let unusedSeed = firstSeed;
  const draft = new PirateDraft(firstSeed ?? randomSeed());
  let age = 0;
  const home = (): void => {
    unusedSeed = undefined;
    draft.seed = randomSeed();
    app.go(scene);
  };
  let canContinue = saves.underWay !== undefined;
  const voyages = voyageFlow(app, saves, () => {
    home();
    canContinue = saves.underWay !== undefined;
    menu.selected = 1;
  });

  const board = (): void => {
    const { seed, pirate } = draft;
    app.go(singleDuel(app, saves, { seed, setup: { pirate, captain: captain.id } }, home));
  };
  const duel = (): void => app.push(newPirateScene(app, draft, captain, board));
  const couch = (): void =>
    couchFlow(app, saves.settings, { seed: unusedSeed ?? randomSeed() }, home).showLobby();
  const spar = (): void => app.go(startLesson(app, saves, home));
  const chooseLesson = (): void =>
    openDialog(app, {
      title: "Sparring lesson",
      text: "Which part?",
      choices: [
        ...LESSON_PARTS.map((part, place) => ({
          key: place === 0 ? "enter" : part[0],
          label: `Learn ${part}`,
          press: () => app.go(startLesson(app, saves, home, part)),
        })),
        { key: "escape", label: "Back", press() {} },
      ],
    });

  const rows = (): MenuItem[] => {
    // Another copy of the game can add or remove "Continue voyage". Keep the cursor on the same item.
    if (canContinue !== (saves.underWay !== undefined)) {
      canContinue = !canContinue;
      if (menu.selected > (canContinue ? 0 : 1)) menu.selected += canContinue ? 1 : -1;
    }
    const pick = (by: number): void => {
      captain = cycle(CAPTAINS, captain, by);
    };
    return [
      { label: "Duel", value: captain.name, press: duel, adjust: pick },
      ...(canContinue ? [{ label: "Continue voyage", press: () => voyages.resume() }] : []),
      { label: "New voyage", press: () => voyages.startNew({ seed: unusedSeed }) },
      { label: "Couch match for two", press: couch },
      ...(friends
        ? [{ label: "Host or join a duel", press: () => app.push(friends(app, saves.settings, home)) }]
        : []),
      { label: "Hall of fame", press: () => app.push(hallScene(app, saves)) },
      { label: "Settings", press: () => app.push(settingsScene(app, saves)) },
      { label: "How to duel", press: () => app.push(helpScene(app, saves.settings)) },
      { label: "Sparring lesson", press: chooseLesson },
      { label: "Recordings", press: () => app.push(recordingsScene(app)) },
      { label: "Saves", press: () => app.push(savesScene(app, saves)) },
      app.quit
        ? { label: "Quit", press: app.quit }
        : { label: "Watch a recording", press: app.pickRecording },
    ];
  };
  const menu: Menu = new Menu(app, rows);

  const scene: Title = {
    voyages,
    get buttons() {
      return app.touch || saves.memory.taught ? [] : [{ label: "Lesson", key: "t" }];
    },
    update(ms) {
      if (!isCalm(app, saves.settings)) age += (ms * TICKS_PER_SECOND) / 1000;
    },
    key(key) {
      if (key.name === "q") app.quit?.();
      else if (key.name === "?") app.push(helpScene(app, saves.settings));
      else if (key.name === "t") spar();
      else menu.key(key);
    },
    draw(screen) {
      const { length } = rows();
      const voyage = saves.underWay;
      const shown = voyage && menu.selected === 1 ? nextCaptainOf(voyage) : captain;
      const text = `New here? ${app.touch ? "Tap" : `Press ${screen.labelFor("T")}`} for a short lesson.`;
      const offer = saves.memory.taught ? undefined : { text, press: spar };
      drawTitle(screen, { menu, rows: length, captain: shown, age }, offer);
    },
  };
  return scene;
}
