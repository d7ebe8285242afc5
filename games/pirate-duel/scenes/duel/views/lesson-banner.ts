import { type App, keyLabel, type Screen } from "keelson";
import type { Lesson } from "../../../content/lesson.ts";
import type { Action, Settings } from "../../../content/settings.ts";
import { lessonStep } from "../../../duel/lesson.ts";
import type { Duel } from "../../../rules/duel.ts";
import { drawBanner } from "../../page.ts";
import { CYAN, GREEN } from "../../palette.ts";
import { keyPrompt } from "./key-bar.ts";

/** Returns a function that draws the lesson's current instruction. */
export function lessonBanner(
  app: App,
  duel: Duel,
  { steps, farewell }: Lesson,
  settings: Settings,
): (screen: Screen) => void {
  let announced = 0;
  return (screen) => {
    const step = lessonStep(duel);
    const text =
      step > steps.length
        ? farewell
        : `${step}/${steps.length} ${fillInKeys(app, settings, steps[step - 1].text)}`;
    // The colour changes at each step, so that a player who is watching the fight notices.
    drawBanner(screen, text, step % 2 ? CYAN : GREEN);
    if (step !== announced) app.announce(text);
    announced = step;
  };
}

function fillInKeys(app: App, settings: Settings, text: string): string {
  const { keys } = settings;
  const arrows = [keys.n, keys.w, keys.s, keys.e].map(([name]) => keyLabel(name)).join(" ");
  const byKeys = arrows === "Up Left Down Right" ? "the arrow keys" : arrows;
  const move = app.touch ? "the round pad" : app.usingGamepad ? "the stick" : byKeys;
  return text.replace(/(\w,? )?\{(\w+)\}/g, (_, before = "", action: Action | "move") => {
    const words = action === "move" ? move : keyPrompt(app, settings, action);
    return before ? before + words.replace(/^(Press|Tap)/, (verb) => verb.toLowerCase()) : words;
  });
}
