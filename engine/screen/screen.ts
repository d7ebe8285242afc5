import { glyphs, glyphWidth, textWidth } from "./text.ts";

/** A colour as 0xrrggbb. A terminal shows the nearest of its 216. */
export type Color = number;

/** A rectangle of cells. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The glyph in the second cell of a wide one. */
export const TAIL = "";
export const PALE: Color = 0xd7d7d7;

/** The cell buffer that views paint. Drawing off the edge is clipped, and text is only ever text. */
export class Screen {
  readonly width: number;
  readonly height: number;
  /** @internal */
  readonly glyphs: string[];
  /** @internal */
  readonly fg: Int32Array;
  /** @internal */
  readonly bg: Int32Array;
  /** @internal */
  readonly targets: { readonly area: Area; readonly press: () => void }[] = [];

  /** @internal */
  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.glyphs = new Array<string>(width * height).fill(" ");
    this.fg = new Int32Array(width * height);
    this.bg = new Int32Array(width * height);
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
    let column = x;
    for (const glyph of glyphs(text)) {
      const width = glyphWidth(glyph);
      if (column >= 0 && column + width <= this.width && y >= 0 && y < this.height) {
        const index = y * this.width + column;
        this.#set(index, glyph, fg, bg ?? this.bg[index]);
        if (width === 2) this.#set(index + 1, TAIL, fg, this.bg[index]);
      }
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
    for (let row = y; row < y + height; row++) this.text(x, row, " ".repeat(width), 0, bg);
  }

  /** Calls `press` when `area` is clicked or tapped, until the next frame is drawn. */
  target(area: Area, press: () => void): void {
    this.targets.push({ area, press });
  }

  /** @internal Copies one cell, as it is, from a screen of any size. */
  copy(index: number, from: Screen, fromIndex: number): void {
    this.glyphs[index] = from.glyphs[fromIndex];
    this.fg[index] = from.fg[fromIndex];
    this.bg[index] = from.bg[fromIndex];
  }

  /** @internal Becomes a copy of `next`, and returns the indices of the cells that changed. */
  catchUp(next: Screen): number[] {
    const changed: number[] = [];
    for (let i = 0; i < this.glyphs.length; i++) {
      if (this.glyphs[i] === next.glyphs[i] && this.fg[i] === next.fg[i] && this.bg[i] === next.bg[i])
        continue;
      this.copy(i, next, i);
      changed.push(i);
    }
    return changed;
  }

  /** The glyphs alone, a line per row. */
  toString(): string {
    const row = (y: number): string => this.glyphs.slice(y * this.width, (y + 1) * this.width).join("");
    return Array.from({ length: this.height }, (_, y) => row(y).trimEnd()).join("\n");
  }

  #set(index: number, glyph: string, fg: Color, bg: Color): void {
    // Overwriting half of a wide glyph blanks its other half.
    if (glyph !== TAIL && this.glyphs[index] === TAIL) this.glyphs[index - 1] = " ";
    if (this.glyphs[index + 1] === TAIL) this.glyphs[index + 1] = " ";
    this.glyphs[index] = glyph;
    // A blank has no ink, so recolouring one is no change to draw.
    this.fg[index] = glyph === " " ? 0 : fg;
    this.bg[index] = bg;
  }
}
