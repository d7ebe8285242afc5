import type { Recorder } from "../replay/recorder.ts";
import { Screen } from "../screen/screen.ts";
import type { Display } from "../ui/display.ts";

/** Gives a recorder the frames of a run. In a large window it paints them again on a smaller screen. */
export class FrameCapture {
  /** The ticks played so far. Unlike `world.tick`, a restore does not change it. */
  ticks = 0;
  readonly #display: Display;
  readonly #recorder: Recorder;
  #film = new Screen(1, 1);

  constructor(display: Display, recorder: Recorder) {
    this.#display = display;
    this.#recorder = recorder;
    this.#fit();
  }

  /** Paints `screen`, and records a frame if `recording` is true and one is due. */
  draw(screen: Screen, recording: boolean, paint: (screen: Screen) => void): void {
    // Refit until the first tick, since a phone's controls shrink the screen only after the scene is made.
    if (this.ticks === 0) this.#fit();
    const film = this.#film;
    const due = recording && this.#recorder.wantsFrame(this.ticks);
    const otherSize = screen.width !== film.width || screen.height !== film.height;
    // Paint the player's screen last, since a view may remember its latest layout.
    if (due && otherSize) {
      film.clear();
      paint(film);
    }
    paint(screen);
    if (due) this.#recorder.frame(this.ticks, otherSize ? film : screen);
  }

  #fit(): void {
    const { width, height } = this.#display.filmSize;
    if (width === this.#film.width && height === this.#film.height) return;
    this.#film = new Screen(width, height);
    this.#recorder.resize(width, height);
  }
}
