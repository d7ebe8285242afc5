import type { App } from "../../runtime/app.ts";
import type { Screen, Size } from "../../screen/screen.ts";
import { DEFAULT_SIZE } from "../../ui/display.ts";
import { LOST_FOCUS } from "../../ui/scene.ts";
import { colorCodesFor, depthOf } from "./colors.ts";
import { RepeatDetector } from "./input/repeats.ts";
import type { TerminalInput } from "./input/sequences.ts";
import { unbuffered } from "./output.ts";
import { Painter } from "./painter.ts";

/** Clicks this close together count as the same spot. */
const NEAR = { width: 4, height: 2 };

export function windowSize(): Size {
  const { stdout } = process;
  // A serial line or a bare pseudo-terminal reports no size at all. rot.js reads these too.
  stdout.columns ||= DEFAULT_SIZE.width;
  stdout.rows ||= DEFAULT_SIZE.height;
  return { width: stdout.columns, height: stdout.rows };
}

/** Connects a game to the terminal: it draws the screen, and passes on keys and the mouse. */
export class TerminalWindow {
  /** Whether the terminal has sent key releases or mouse reports. */
  reports = false;
  readonly #app: App;
  readonly #colors = colorCodesFor(depthOf(process.env));
  readonly #repeats = new RepeatDetector(
    (key) => this.#app.input.mayBeUnwantedRepeat(key),
    (key) => this.open && this.#app.input.press(key),
  );
  /** Undefined while the game is suspended or closed. */
  #painter: Painter | undefined;

  constructor(app: App) {
    this.#app = app;
  }

  get open(): boolean {
    return this.#painter !== undefined;
  }

  /** Clears the terminal, and fits the screen to the window. */
  fit(): void {
    this.#app.resize(windowSize());
    unbuffered(() => {
      this.#painter = new Painter(this.#app.display.screen, this.#colors);
    });
  }

  close(): void {
    this.#painter = undefined;
  }

  draw(screen: Screen, changed: readonly number[]): void {
    unbuffered(() => this.#painter?.draw(screen, changed));
  }

  handle(event: TerminalInput): void {
    const { input, host } = this.#app;
    host.hasKeyUp ||= event.kind === "key-up";
    this.reports ||= host.hasKeyUp || event.kind === "pointer";
    if (event.kind === "press" && event.key.id === undefined) {
      this.#repeats.press(event.key, event.late);
      return;
    }
    if (event.kind !== "pointer" || event.report.type !== "move") this.#repeats.flush();
    if (!this.#painter) return;
    if (event.kind === "press") input.press(event.key);
    if (event.kind === "release") input.release(event.key);
    if (event.kind === "unknown") input.unknownKey();
    if (event.kind === "paste") input.paste(event.text);
    if (event.kind === "blur") {
      input.losePointer();
      this.#app.interrupt(LOST_FOCUS);
    }
    if (event.kind !== "pointer") return;
    const report = { ...event.report, ...this.#painter.cellAt(event.report) };
    if (report.type !== "down" || input.acceptsTap(report, NEAR)) input.point(report);
  }
}
