import type { Cell } from "../screen/screen.ts";
import type { Key, KeyMap } from "./keys.ts";

/** What the mouse or a finger did, and in which cell of the whole screen. */
export interface Pointer {
  /** A click is a button that went down and came up in one place, on no target. A dragging finger is a wheel. */
  readonly type: "move" | "down" | "up" | "click" | "wheel";
  readonly x: number;
  readonly y: number;
  /** The cell of the map that a `Camera` shows there, if any. */
  readonly cell?: Cell;
  /** For down, up and click. A finger is the left button. */
  readonly button?: "left" | "middle" | "right";
  /** For down: true if it is over a `screen.target`, which will handle it. */
  readonly taken?: boolean;
  /** For the wheel: rows towards the end, or negative towards the start. */
  readonly by?: number;
}

/** A button for touch screens, which presses the key with this name. */
export interface TouchButton {
  readonly label: string;
  readonly key: string;
}

/** The buttons of a scene that names none. */
export const MENU_BUTTONS: readonly TouchButton[] = [
  { label: "OK", key: "enter" },
  { label: "Back", key: "escape" },
];

/** A line of text being typed. A browser backs it with a real input, for phones and input methods. */
export interface TextField {
  readonly label: string;
  readonly value: string;
  /** An index into `value`. If the scene stores and draws it, the player can edit anywhere in the line. */
  readonly caret?: number;
  change(value: string, caret?: number): void;
}

/** The part of a scene that receives keys, text and the pointer. */
export interface InputReceiver {
  /** A key went down, or repeated. */
  key(key: Key): void;
  /** A key came up, in hosts that report it. */
  release?(key: Key): void;
  /** Whether to ignore the repeats of `key` while it is held. The default is true for Enter and Escape. */
  once?(key: Key): boolean;
  /** A key with no name went down, such as F5 or Ctrl-A. */
  unknownKey?(): void;
  /** The mouse or a finger did something. */
  point?(pointer: Pointer): void;
  /** Whether the scene beneath shows around this one. */
  readonly overlay?: boolean;
  /** The buttons for a touch screen, to which a gamepad's spare buttons go too. The default is OK and Back. */
  readonly buttons?: readonly TouchButton[];
  /** The keys that the touch direction pad holds down. Without them, a game that states its size shows no pad. */
  readonly steering?: KeyMap;
  /** While this is set, typing goes to it and not to `key`. */
  readonly field?: TextField;
}
