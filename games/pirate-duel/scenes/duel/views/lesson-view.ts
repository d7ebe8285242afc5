import { type App, keyLabel, type Screen } from "keelson";
import { FAREWELL, STEPS } from "../../../content/lesson.ts";
import type { Action, Settings } from "../../../content/settings.ts";
import { lessonStep } from "../../../duel/lesson.ts";
import type { Duel } from "../../../rules/duel.ts";
import { drawBanner } from "../../page.ts";
import { CYAN, GREEN } from "../../palette.ts";
import { prompt } from "./log/telling.ts";

/** What to do next, in a lesson. */
export class LessonView {
  readonly #app: App;
  readonly #duel: Duel;
  readonly #settings: Settings;
  #announced = 0;

  constructor(app: App, duel: Duel, settings: Settings) {
    this.#app = app;
    this.#duel = duel;
    this.#settings = settings;
  }

  draw(screen: Screen): void {
    const step = lessonStep(this.#duel);
    const text =
      step > STEPS.length ? FAREWELL : `${step}/${STEPS.length} ${this.#fill(STEPS[step - 1].text)}`;
    // The colour changes with the step, to catch an eye that is on the fight.
    drawBanner(screen, text, step % 2 ? CYAN : GREEN);
    if (step !== this.#announced) this.#app.announce(text);
    this.#announced = step;
  }

  #fill(text: string): string {
    const { keys } = this.#settings;
    const arrows = [keys.n, keys.w, keys.s, keys.e].map(([name]) => keyLabel(name)).join(" ");
    const move = this.#app.touch
      ? "the round pad"
      : arrows === "Up Left Down Right"
        ? "the arrow keys"
        : arrows;
    return text.replace(/(\w,? )?\{(\w+)\}/g, (_, before = "", action: Action | "move") => {
      const words = action === "move" ? move : prompt(this.#app, this.#settings, action);
      return before ? before + words.replace(/^(Press|Tap)/, (verb) => verb.toLowerCase()) : words;
    });
  }
}
