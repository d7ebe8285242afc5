import type { Recorder } from "../replay/recorder.ts";
import { Screen } from "../screen/screen.ts";
import type { Display } from "../ui/display.ts";

/** Gives a recorder the frames of a run. In a large window it has a smaller screen of its own. */
export class FrameCapture {
  /** The ticks so far. Unlike the world's, a restore does not turn them back. */
  ticks = 0;
  readonly #display: Display;
  readonly #recorder: Recorder;
  #film = new Screen(1, 1);

  constructor(display: Display, recorder: Recorder) {
    this.#display = display;
    this.#recorder = recorder;
    this.#fit();
  }

  /** Paints `screen`, and if the film is `rolling` and wants a frame, takes one. */
  draw(screen: Screen, rolling: boolean, paint: (screen: Screen) => void): void {
    // Until the run begins, since a phone's controls take their room only after the scene is made.
    if (this.ticks === 0) this.#fit();
    const film = this.#film;
    const due = rolling && this.#recorder.wantsFrame(this.ticks);
    const apart = screen.width !== film.width || screen.height !== film.height;
    // The film first, so that whatever a view remembers of its layout is of the player's screen.
    if (due && apart) {
      film.clear();
      paint(film);
    }
    paint(screen);
    if (due) this.#recorder.frame(this.ticks, apart ? film : screen);
  }

  #fit(): void {
    const { width, height } = this.#display.filmSize;
    if (width === this.#film.width && height === this.#film.height) return;
    this.#film = new Screen(width, height);
    this.#recorder.resize(width, height);
  }
}
