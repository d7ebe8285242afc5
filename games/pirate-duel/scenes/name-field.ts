import { type App, clip, type Scene, textWidth } from "keelson";
import { DEFAULT_NAME, NAME_CELLS, tidyName } from "../rules/pirate-stats.ts";
import type { Row } from "./kit-menu.ts";

/** A menu row in which the player types a pirate's name. */
export class NameField {
  #typed: string;
  #caret: number;

  constructor(typed = "") {
    this.#typed = typed;
    this.#caret = typed.length;
  }

  get name(): string {
    return tidyName(this.#typed);
  }

  get field(): Scene["field"] {
    const change = (value: string, at = value.length): void => {
      // When the field is full, drop the new text and keep the text after the caret.
      const after = clip(value.slice(at), NAME_CELLS);
      const before = clip(value.slice(0, at), NAME_CELLS - textWidth(after));
      [this.#typed, this.#caret] = [before + after, before.length];
    };
    return { label: "Your name", value: this.#typed, caret: this.#caret, change };
  }

  row({ touch }: App, selected: boolean): Row {
    const [before, after] = [this.#typed.slice(0, this.#caret), this.#typed.slice(this.#caret)];
    return {
      label: "Name",
      value: selected ? `${before}${after ? "|" : "_"}${after}` : this.name,
      hint: `${touch ? "Tap Name to type one" : "Type a name and press Enter"}, or go as ${DEFAULT_NAME}.`,
    };
  }
}
