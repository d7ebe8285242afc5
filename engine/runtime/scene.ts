import type { Key, KeyMap } from "../input/keys.ts";
import type { Pointer } from "../input/pointer.ts";
import type { Screen } from "../screen/screen.ts";

/** A button for touch screens, which presses the key with this name. */
export interface TouchButton {
  readonly label: string;
  readonly key: string;
}

/** How many of a steering scene's buttons lie under the right thumb. */
export const THUMBS = { usual: 2, most: 4 };

/** The one reason for `Scene.interrupt` that leaves the game in sight. */
export const LOST_FOCUS = "the window lost focus";

/** A line of text being typed. A browser backs it with a real input, for phones and input methods. */
export interface TextField {
  readonly label: string;
  readonly value: string;
  /** An index into `value`. Keep it and draw it, and the player can edit anywhere in the line. */
  readonly caret?: number;
  change(value: string, caret?: number): void;
}

/** Something on the screen that takes keys: a menu, a dialog, the game itself. */
export interface Scene {
  /** Paints the whole scene on a blank screen. It runs every frame, and must change no world. */
  draw(screen: Screen): void;
  /** A key went down, or repeated. */
  key(key: Key): void;
  /** A key came up, in hosts that can tell. */
  release?(key: Key): void;
  /** Whether holding `key` must not act again. The default is true for Enter and Escape. */
  once?(key: Key): boolean;
  /** A key with no name went down, such as F5 or Ctrl-A. */
  unknownKey?(): void;
  /** @internal A dialog over this scene had no use for `key`. */
  keyFromDialog?(key: Key): void;
  /** The mouse or a finger did something. */
  point?(pointer: Pointer): void;
  /** `ms` of wall time have passed with this scene on top. */
  update?(ms: number): void;
  /** The player is no longer watching: this scene was covered or left, or the window shrank or lost focus. */
  interrupt?(reason: string): void;
  /** @internal Set while an error is the saved run's fault. It sets the run aside, and starts another. */
  readonly blameSavedRun?: (error: unknown) => unknown;
  /** The scene beneath shows around this one. */
  readonly overlay?: boolean;
  /** Shown on a touch screen. The default is OK and Back. */
  readonly buttons?: readonly TouchButton[];
  /** @internal See `PlayOptions.thumbs`. */
  readonly thumbs?: number;
  /**
   * Makes the direction pad hold down these keys, diagonals too, instead of moving through a menu.
   * In a game that states its size, other scenes have no pad: they are tapped.
   */
  readonly steering?: KeyMap;
  /** While this is set, typing goes to it and not to `key`. */
  readonly field?: TextField;
}
