import { actionFor, type Key, MOVE_KEYS } from "../input/keys.ts";
import type { Area, Screen } from "../screen/screen.ts";
import { clip, textWidth } from "../screen/text.ts";
import { GOLD, HIGHLIGHT } from "../screen/widgets.ts";
import { clamp } from "../util/clamp.ts";
import type { SceneStack } from "./scene-stack.ts";
import { jumpFor, Scroller } from "./scroller.ts";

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

type MenuContext = Pick<SceneStack, "announce"> & Partial<Pick<SceneStack, "ignoreDoublePress">>;

const HOVERED = 0x182038;
/** The least width of a value, and its usual width between the arrows. */
const LEAST_VALUE = 7;
const USUAL_VALUE = 16;

/** A list that works by keys, mouse and touch, scrolls if it must, and reads itself out to a screen reader. */
export class Menu {
  /** The index of the highlighted row. */
  selected = 0;
  readonly #app: MenuContext;
  readonly #items: () => readonly MenuItem[];
  readonly #scroller = new Scroller();
  /** The selection and height that were last scrolled into view. Until they change, the wheel can scroll away. */
  #revealed = "";
  /** The width between the arrows. It grows to the longest value shown so far. */
  #valueCells = USUAL_VALUE;
  /** 0 if the menu has no height, which leaves the paging keys to the game. */
  #pageRows = 0;

  /** `items` is called for every key and frame, so labels can show current values. */
  constructor(app: MenuContext, items: () => readonly MenuItem[]) {
    this.#app = app;
    this.#items = items;
  }

  /** Handles Enter and the movement keys; and once drawn with a height, Page Up, Page Down, Home and End. */
  key({ name }: Key): void {
    const items = this.#items();
    if (items.length === 0) return;
    const direction = actionFor(MOVE_KEYS, name);
    this.selected = clamp(this.selected, 0, items.length - 1);
    this.#revealed = "";
    if (name === "enter") {
      this.#activate(items[this.selected]);
      return;
    }
    const jump = this.#pageRows && jumpFor(name, this.#pageRows);
    if (jump) this.selected = clamp(this.selected + jump, 0, items.length - 1);
    else if (direction === "n") this.selected = (this.selected + items.length - 1) % items.length;
    else if (direction === "s") this.selected = (this.selected + 1) % items.length;
    else if (direction === "w" || direction === "e")
      items[this.selected].adjust?.(direction === "w" ? -1 : 1);
    else return;
    const item = this.#items().at(this.selected);
    if (item) this.#app.announce(`${item.label} ${item.value ?? ""}`);
  }

  /** Paints a row per item, as tall as a finger on a touch screen, and scrolls within `height`. */
  draw(screen: Screen, x: number, y: number, width: number, height?: number): void {
    const items = this.#items();
    const panel = screen.panel({ x, y, width, height: height ?? screen.height - y });
    const tall = screen.finger?.height ?? 1;
    const indent = items.reduce(
      (most, { label, value }) => Math.max(most, value === undefined ? 0 : textWidth(label)),
      0,
    );
    // One long label must not squeeze every other row's value out.
    const mostIndent = panel.width - LEAST_VALUE - 2 * (screen.finger?.width ?? 2);
    const indentOf = ({ label }: MenuItem): number =>
      Math.max(Math.min(indent + 4, mostIndent), textWidth(label) + 4);
    this.#pageRows = height === undefined ? 0 : Math.max(1, Math.floor(panel.height / tall) - 1);
    this.#reveal(panel.height, tall);
    // The wheel works beside the menu too, unless something else there scrolls.
    if (items.length * tall > panel.height) screen.scrolls((_, by) => this.#scroller.scroll(by));
    this.#scroller.draw(panel, items.length * tall, (list, top) => {
      for (const [index, item] of items.entries()) {
        const row = { x: 0, y: top + index * tall, width: list.width, height: tall };
        if (row.y + tall > 0 && row.y < list.height) this.#drawRow(list, row, item, index, indentOf(item));
      }
    });
  }

  /** If the press has put another label under the cursor, a double press must not choose that too. */
  #activate(item: MenuItem): void {
    if (!item.press) return void item.adjust?.(1);
    item.press();
    if (this.#items().at(this.selected)?.label !== item.label) this.#app.ignoreDoublePress?.();
  }

  #reveal(room: number, tall: number): void {
    const now = `${this.selected} ${room}`;
    if (now === this.#revealed) return;
    this.#revealed = now;
    const top = this.selected * tall;
    this.#scroller.top = Math.min(top, Math.max(this.#scroller.top, top + tall - room));
  }

  #drawRow(screen: Screen, row: Area, item: MenuItem, index: number, indent: number): void {
    const selected = index === this.selected;
    const color = selected ? GOLD : undefined;
    const y = row.y + (row.height >> 1);
    const target = (area: Area, act: () => void): void =>
      screen.target(area, () => {
        this.selected = index;
        act();
      });
    if (selected) screen.fill(row, HIGHLIGHT);
    else if (screen.hovers(row) || (screen.finger && index % 2 === 1)) screen.fill(row, HOVERED);
    screen.text(0, y, `${selected ? ">" : " "} ${item.label}`, color);
    target(row, () => this.#activate(item));
    if (item.value === undefined) return;
    // The arrows do not move with the value, so that they can be clicked repeatedly. On a touch screen both are at the
    // end of the row, away from taps on the label.
    const width = screen.finger?.width ?? 3;
    if (item.adjust) this.#valueCells = Math.max(this.#valueCells, textWidth(item.value));
    const right = Math.min(row.width - width, screen.finger ? Infinity : indent + 2 + this.#valueCells);
    const left = screen.finger ? right - width : indent - 1;
    const [start, end] = screen.finger ? [indent, left + 2] : [indent + 2, right + 1];
    screen.text(start, y, clip(item.value, (item.adjust ? end : row.width) - start), color);
    if (!item.adjust) return;
    screen.text(left + (width >> 1), y, "<", color);
    screen.text(right + (width >> 1), y, ">", color);
    target({ ...row, x: left, width }, () => item.adjust?.(-1));
    // The target starts at the arrow's usual place, in case a long value has moved the arrow.
    const first = screen.finger ? right : Math.min(right, indent + 2 + USUAL_VALUE);
    target({ ...row, x: first, width: right + width - first }, () => item.adjust?.(1));
  }
}
