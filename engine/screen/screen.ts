import { glyphs, glyphWidth, isAscii, textWidth } from "./text.ts";

/** A colour as 0xrrggbb. A terminal without true colour shows the nearest that it has. */
export type Color = number;

/** A size in cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of cells. */
export interface Area extends Size {
  readonly x: number;
  readonly y: number;
}

export type Cell = Pick<Area, "x" | "y">;

/** What a pointer can do to an area of the screen. */
export interface Target {
  readonly area: Area;
  readonly press?: () => void;
  readonly scroll?: (columns: number, rows: number) => void;
}

/** The glyph in each further cell of a wide one. */
export const TAIL = "";
export const PALE: Color = 0xd7d7d7;

export function contains({ x, y, width, height }: Area, cell: Cell): boolean {
  return cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height;
}

/** The cell buffer that views paint. Drawing off the edge is clipped, and text is only ever text. */
export class Screen {
  readonly width: number;
  readonly height: number;
  /** On a touch screen, the size of a target that a finger can hit. A game that states no size has none. */
  readonly finger: Size | undefined;
  /** @internal */
  readonly glyphs: string[];
  /** @internal */
  readonly fg: Int32Array;
  /** @internal */
  readonly bg: Int32Array;
  /** @internal */
  readonly targets: Target[];
  /** @internal Where the mouse is. Set on the whole screen, not on a panel. */
  mouse: Cell | undefined;
  readonly #whole: Screen;
  readonly #left: number;
  readonly #top: number;

  /** @internal A panel shares the cells of its `whole`. */
  constructor(width: number, height: number, finger?: Size, whole?: Screen, left = 0, top = 0) {
    this.width = width;
    this.height = height;
    this.finger = finger;
    this.glyphs = whole?.glyphs ?? new Array<string>(width * height).fill(" ");
    this.fg = whole?.fg ?? new Int32Array(width * height);
    this.bg = whole?.bg ?? new Int32Array(width * height);
    this.targets = whole?.targets ?? [];
    this.#whole = whole ?? this;
    this.#left = left;
    this.#top = top;
  }

  /** The cell under the mouse, if that is on this screen. A finger does not hover. */
  get pointer(): Cell | undefined {
    const { mouse } = this.#whole;
    return mouse && this.locate(mouse);
  }

  /** The cell of this panel that is at `cell` of the whole screen, if any. */
  locate(cell: Cell): Cell | undefined {
    const own = { x: cell.x - this.#left, y: cell.y - this.#top };
    return contains({ x: 0, y: 0, width: this.width, height: this.height }, own) ? own : undefined;
  }

  /** As much of `area` as is on this screen, as a screen of its own: it counts from 0, and clips. */
  panel(area: Area): Screen {
    const { x, y, width, height } = this.#clip(area);
    return new Screen(width, height, this.finger, this.#whole, x, y);
  }

  /** @internal */
  clear(): void {
    this.glyphs.fill(" ");
    this.fg.fill(0);
    this.bg.fill(0);
    this.targets.length = 0;
  }

  /** Writes one line and returns the column after it. Without `bg`, each cell keeps its background. */
  text(x: number, y: number, text: string, fg: Color = PALE, bg?: Color): number {
    if (!(y >= 0 && y < this.height)) return x + textWidth(text);
    const start = (this.#top + y) * this.#whole.width + this.#left;
    if (isAscii(text)) {
      for (let at = Math.max(0, -x); at < text.length && x + at < this.width; at++)
        this.#set(start + x + at, text[at], 1, fg, bg);
      return x + text.length;
    }
    let column = x;
    for (const glyph of glyphs(text)) {
      const width = glyphWidth(glyph);
      if (column >= 0 && column + width <= this.width) this.#set(start + column, glyph, width, fg, bg);
      column += width;
    }
    return column;
  }

  /** Writes one line in the middle of row `y`. */
  center(y: number, text: string, fg?: Color, bg?: Color): void {
    this.text((this.width - textWidth(text)) >> 1, y, text, fg, bg);
  }

  /** Blanks an area. */
  fill({ x, y, width, height }: Area, bg: Color): void {
    const blanks = " ".repeat(Math.max(0, width));
    for (let row = y; row < y + height; row++) this.text(x, row, blanks, 0, bg);
  }

  /** Calls `press` when `area` is clicked or tapped, until the next frame is drawn. */
  target(area: Area, press: () => void): void {
    this.targets.push({ area: this.#clip(area), press });
  }

  /** Whether the mouse is over `area`. */
  hovers(area: Area): boolean {
    const { pointer } = this;
    return pointer !== undefined && contains(area, pointer);
  }

  /** @internal Calls `scroll` when the wheel turns or a finger drags over this screen. */
  scrolls(scroll: Target["scroll"]): void {
    this.targets.push({
      area: { x: this.#left, y: this.#top, width: this.width, height: this.height },
      scroll,
    });
  }

  /** @internal Becomes a copy of `next`, which is as large, and returns the indices of the cells that changed. */
  catchUp(next: Screen): number[] {
    const { glyphs, fg, bg } = this;
    const changed: number[] = [];
    for (let i = 0; i < glyphs.length; i++) {
      if (glyphs[i] === next.glyphs[i] && fg[i] === next.fg[i] && bg[i] === next.bg[i]) continue;
      glyphs[i] = next.glyphs[i];
      fg[i] = next.fg[i];
      bg[i] = next.bg[i];
      changed.push(i);
    }
    return changed;
  }

  /** @internal How many cells the glyph at `index` takes. */
  span(index: number): number {
    let cells = 1;
    while (this.glyphs[index + cells] === TAIL) cells++;
    return cells;
  }

  /** The glyphs alone, a line per row. */
  toString(): string {
    const row = (y: number): string => {
      const start = (this.#top + y) * this.#whole.width + this.#left;
      return this.glyphs.slice(start, start + this.width).join("");
    };
    return Array.from({ length: this.height }, (_, y) => row(y).trimEnd()).join("\n");
  }

  /** The part of `area` that is on this screen, in cells of the whole. */
  #clip({ x, y, width, height }: Area): Area {
    const [left, top] = [Math.max(0, x), Math.max(0, y)];
    return {
      x: this.#left + left,
      y: this.#top + top,
      width: Math.max(0, Math.min(this.width, x + width) - left),
      height: Math.max(0, Math.min(this.height, y + height) - top),
    };
  }

  #set(index: number, glyph: string, width: number, fg: Color, bg = this.bg[index]): void {
    if (this.glyphs[index] === TAIL) this.#erase(index);
    if (index + width < this.glyphs.length && this.glyphs[index + width] === TAIL) this.#erase(index + width);
    for (let part = 0; part < width; part++) {
      this.glyphs[index + part] = part === 0 ? glyph : TAIL;
      // A blank has no ink, so recolouring one is no change to draw.
      this.fg[index + part] = glyph === " " ? 0 : fg;
      this.bg[index + part] = bg;
    }
  }

  /** Overwriting part of a wide glyph blanks the rest. */
  #erase(tail: number): void {
    let head = tail;
    while (this.glyphs[head] === TAIL) head--;
    const end = head + this.span(head);
    this.glyphs.fill(" ", head, end);
    this.fg.fill(0, head, end);
  }
}
