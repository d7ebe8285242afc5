import type { Key } from "../input/keys.ts";
import type { Screen } from "../screen/screen.ts";
import { GREY } from "../screen/widgets.ts";
import { clamp } from "../util/clamp.ts";

/** The rows that Page Up, Page Down, Home or End moves by, or 0 for any other key. */
export function jumpFor(name: string, page: number): number {
  if (name === "pageup" || name === "pagedown") return name === "pageup" ? -page : page;
  return name === "home" ? -Infinity : name === "end" ? Infinity : 0;
}

/** The scroll position of content that is taller than its panel. It follows the wheel, a finger and keys. */
export class Scroller {
  /** How many rows are hidden above. */
  top = 0;
  #room = 1;
  #most = 0;

  /** Handles Up, Down, Page Up, Page Down, Home and End, and ignores the rest. */
  key({ name }: Key): void {
    this.scroll(name === "up" ? -1 : name === "down" ? 1 : jumpFor(name, this.#room - 1));
  }

  /**
   * Shows part of `rows` rows on `screen`, which is usually a panel. `draw` paints them all, starting at row `y`. If
   * some are hidden, the last column becomes a scroll bar.
   */
  draw(screen: Screen, rows: number, draw: (screen: Screen, y: number) => void): void {
    const { width, height } = screen;
    this.#room = height;
    this.#most = Math.max(0, rows - height);
    this.scroll(0);
    if (this.#most === 0) {
      draw(screen, 0);
      return;
    }
    screen.scrolls((_, by) => this.scroll(by));
    draw(screen.panel({ x: 0, y: 0, width: width - 1, height }), 0 - this.top);
    const thumb = 1 + Math.round(((height - 3) * this.top) / this.#most);
    for (let y = 1; y < height - 1; y++) screen.text(width - 1, y, y === thumb ? "#" : ":", GREY);
    screen.text(width - 1, 0, this.top > 0 ? "^" : ":", GREY);
    screen.text(width - 1, height - 1, this.top < this.#most ? "v" : ":", GREY);
  }

  /** Scrolls by `by` rows, and stops at either end. */
  scroll(by: number): void {
    this.top = clamp(this.top + by, 0, this.#most);
  }
}
