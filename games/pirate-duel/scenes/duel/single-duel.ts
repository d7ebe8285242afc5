// The duels outside the voyage. `menu` goes to the title screen.

import { type App, type Choice, openDialog, randomSeed, type Scene, TICKS_PER_SECOND } from "keelson";
import { CAPTAIN_IDS } from "../../content/captains.ts";
import { LESSON_PARTS, LESSONS, type LessonPart } from "../../content/lesson.ts";
import { lessonStep } from "../../duel/lesson.ts";
import { lessonPartOf } from "../../duel/setup.ts";
import type { Duel } from "../../rules/duel.ts";
import { rollPirate } from "../../rules/pirate-stats.ts";
import type { SaveSet } from "../../voyage/saving/save-set.ts";
import { type DuelOptions, duelScene } from "./duel-scene.ts";
import { showEnding } from "./ending.ts";
import { savedOptions } from "./saved-options.ts";

/** Long enough for two or three exchanges. */
const REWIND_TICKS = 5 * TICKS_PER_SECOND;

type Run = Pick<DuelOptions, "seed" | "setup" | "snapshot" | "greeting" | "inspector">;

/** Resumes from a moment of an earlier run. If that run was part of a voyage, the voyage is not changed. */
export function practice(app: App, saves: SaveSet, run: Run, menu: () => void): Scene {
  const taken = { ...run, setup: { ...run.setup, practice: true }, greeting: "Practice: take it from here." };
  return (run.setup.lesson ? lesson : singleDuel)(app, saves, taken, menu);
}

export function startLesson(
  app: App,
  saves: SaveSet,
  menu: () => void,
  lessonPart: LessonPart = "blades",
): Scene {
  const setup = { pirate: LESSONS[lessonPart].pupil, captain: CAPTAIN_IDS[0], lesson: true, lessonPart };
  const run = { seed: "lesson", setup, greeting: "A sparring lesson, in which nobody can die." };
  return lesson(app, saves, run, menu);
}

export function singleDuel(app: App, saves: SaveSet, run: Run, menu: () => void): Scene {
  const { pirate, captain, captainSeed, ship } = run.setup;
  // A fight with a crew is always practice here, so its rematch reuses the whole set-up.
  const again = captain ? { pirate, captain, ship, rematch: true } : run.setup;
  const rematch = (): void =>
    app.go(singleDuel(app, saves, { seed: randomSeed(), setup: again, inspector: run.inspector }, menu));
  const spar = (): void => app.go(startLesson(app, saves, menu));
  return duelScene(app, {
    ...run,
    ...savedOptions(saves, run.setup),
    quit: app.quit ?? menu,
    decided: ({ endings, roster }) => endings.won(roster.inSeat(0)) && saves.markTaught(),
    ended: (finished) =>
      showEnding(app, finished, captainSeed === undefined ? "" : "It changes nothing in your voyage.", [
        { key: "enter", label: "Rematch", press: rematch },
        {
          key: "t",
          // A phone on its side has little room for its buttons.
          label: app.touch ? "Rewind" : "Try that again",
          stay: true,
          press: () => app.takeOver(finished.recording, -REWIND_TICKS),
        },
        !saves.memory.taught && { key: "l", label: "Lesson", press: spar },
        { key: "m", label: "Menu", press: menu },
        app.quit && { key: "q", label: "Quit", stay: true, press: app.quit },
      ]),
  });
}

function lesson(app: App, saves: SaveSet, run: Run, menu: () => void): Scene {
  const part = lessonPartOf(run.setup);
  const { steps, summary } = LESSONS[part];
  const isLearned = (duel: Duel): boolean => lessonStep(duel) > steps.length;
  const spar = (next: LessonPart): Choice => ({
    key: next === part ? "t" : next[0],
    label: next === part ? "Spar again" : `Learn ${next}`,
    press: () => app.go(startLesson(app, saves, menu, next)),
  });
  const fight = (): void => {
    const seed = randomSeed();
    const setup = { pirate: rollPirate(seed), captain: run.setup.captain };
    app.go(singleDuel(app, saves, { seed, setup }, menu));
  };
  return duelScene(app, {
    ...run,
    settings: saves.settings,
    saves,
    quitText: () => "The title screen has it, whenever you want it.",
    quit: menu,
    decided: (duel) => isLearned(duel) && saves.markTaught(),
    ended: (finished) =>
      openDialog(app, {
        title: isLearned(finished.duel) ? "LESSON LEARNED" : "LESSON LEFT",
        text: summary,
        choices: [
          { key: "enter", label: "Fight Jack for real", press: fight },
          ...LESSON_PARTS.filter((other) => other === part || other !== "blades").map(spar),
          { key: "m", label: "Menu", press: menu },
        ],
      }),
  });
}
