import type { Key } from "../input/keys.ts";
import type { InputReceiver } from "../input/receiver.ts";
import type { Screen } from "../screen/screen.ts";

/** How many of a steering scene's buttons lie under the right thumb. */
export const THUMBS = { usual: 2, most: 4 };

/** The only reason for `Scene.interrupt` after which the game is still visible. */
export const LOST_FOCUS = "the window lost focus";

/** Something on the screen that takes keys: a menu, a dialog, the game itself. */
export interface Scene extends InputReceiver {
  /** Paints the whole scene on a blank screen. It runs every frame, and must change no world. */
  draw(screen: Screen): void;
  /** `ms` of wall time have passed with this scene on top. */
  update?(ms: number): void;
  /** Called when this scene is covered or left, or the window shrinks too far or loses focus. */
  interrupt?(reason: string): void;
  /** @internal Receives a key that a dialog over this scene did not use. */
  keyFromDialog?(key: Key): void;
  /** @internal Set while an error is probably caused by the saved run. It sets that run aside and restarts. */
  readonly errorHandler?: (error: unknown) => unknown;
  /** @internal See `PlayOptions.thumbs`. */
  readonly thumbs?: number;
}
