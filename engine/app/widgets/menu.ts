import type { Screen } from "../../screen/screen.ts";
import { clip, textWidth } from "../../screen/text.ts";
import { GOLD } from "../../screen/widgets.ts";
import type { App } from "../app.ts";
import { actionFor, type Key, MOVE_KEYS } from "../input/keys.ts";

/** A row of a menu. */
export interface MenuItem {
  readonly label: string;
  /** Shown to the right of the label. */
  readonly value?: string;
  /** Called for Enter or a click. */
  press?(): void;
  /** Called with -1 for left and 1 for right, and with 1 for Enter or a click if there is no `press`. */
  adjust?(by: number): void;
}

/** A list that works by keys, mouse and touch, and reads itself out to a screen reader. */
export class Menu {
  /** The index of the highlighted row. */
  selected = 0;
  readonly #app: App;
  readonly #items: () => readonly MenuItem[];

  /** `items` is called afresh each time, so labels can show current values. */
  constructor(app: App, items: () => readonly MenuItem[]) {
    this.#app = app;
    this.#items = items;
  }

  /** Handles Enter and the movement keys, and ignores the rest. */
  key({ name }: Key): void {
    const items = this.#items();
    const direction = actionFor(MOVE_KEYS, name);
    this.selected = Math.min(this.selected, items.length - 1);
    if (name === "enter") {
      activate(items[this.selected]);
      return;
    }
    if (direction === "n") this.selected = (this.selected + items.length - 1) % items.length;
    else if (direction === "s") this.selected = (this.selected + 1) % items.length;
    else if (direction === "w" || direction === "e")
      items[this.selected].adjust?.(direction === "w" ? -1 : 1);
    else return;
    const { label, value = "" } = this.#items()[this.selected];
    this.#app.announce(`${label} ${value}`);
  }

  /** Paints a row per item. A marker shows the selection, so it does not depend on colour. */
  draw(screen: Screen, x: number, y: number, width: number): void {
    const items = this.#items();
    const indent =
      4 + Math.max(0, ...items.map(({ label, value }) => (value === undefined ? 0 : textWidth(label))));
    for (const [index, item] of items.entries()) {
      const row = { x, y: y + index, width, height: 1 };
      const selected = index === this.selected;
      const ink = selected ? GOLD : undefined;
      const choose = (act: () => void) => (): void => {
        this.selected = index;
        act();
      };
      if (selected) screen.fill(row, 0x1c2c58);
      screen.text(x, row.y, clip(`${selected ? ">" : " "} ${item.label}`, width), ink);
      screen.target(
        row,
        choose(() => activate(item)),
      );
      if (item.value === undefined) continue;
      const value = item.adjust ? `< ${item.value} >` : `  ${item.value}`;
      const end = screen.text(x + indent, row.y, clip(value, width - indent), ink);
      if (!item.adjust) continue;
      for (const by of [-1, 1]) {
        screen.target(
          { ...row, x: by < 0 ? x + indent - 1 : end - 2, width: 3 },
          choose(() => item.adjust?.(by)),
        );
      }
    }
  }
}

function activate(item: MenuItem): void {
  if (item.press) item.press();
  else item.adjust?.(1);
}
