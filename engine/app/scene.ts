import type { Screen } from "../screen/screen.ts";
import type { Key, KeyMap } from "./input/keys.ts";

/** A button for touch screens, which presses the key with this name. */
export interface TouchButton {
  readonly label: string;
  readonly key: string;
}

/** A line of text being typed. A browser backs it with a real input, for phones and input methods. */
export interface TextField {
  readonly label: string;
  readonly value: string;
  change(value: string): void;
}

/** Something on the screen that takes keys: a menu, a dialog, the game itself. */
export interface Scene {
  /** Paints the whole scene on a blank screen. It runs every frame, and must change no world. */
  draw(screen: Screen): void;
  /** A key went down, or repeated. */
  key(key: Key): void;
  /** A key came up, in hosts that can tell. */
  release?(key: Key): void;
  /** `ms` of wall time have passed with this scene on top. */
  update?(ms: number): void;
  /** The player is no longer watching: another scene opened, or the window shrank or lost focus. */
  interrupt?(reason: string): void;
  /** The scene beneath shows around this one. */
  readonly overlay?: boolean;
  /** Shown beside the direction pad on a touch screen. The default is OK and Back. */
  readonly buttons?: readonly TouchButton[];
  /** Makes the direction pad hold down these keys, diagonals too, instead of moving through a menu. */
  readonly steering?: KeyMap;
  /** While this is set, typing goes to it and not to `key`. */
  readonly field?: TextField;
}
