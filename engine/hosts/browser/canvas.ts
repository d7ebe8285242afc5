import Rect from "rot-js/lib/display/rect.js";
import type { DisplayOptions } from "rot-js/lib/display/types.js";
import { COLUMNS, ROWS } from "../../app/app.ts";
import type { Point } from "../../grid/direction.ts";
import { type Color, type Screen, TAIL } from "../../screen/screen.ts";

const FONTS = '"DejaVu Sans Mono", Menlo, Consolas, "Liberation Mono", monospace';
/** A monospace glyph's usual width and its line's height, in ems. */
const EM_WIDTH = 0.602;
const EM_HEIGHT = 1.17;

/**
 * rot.js's canvas backend, with cells sized in whole device pixels. Left to itself it sizes them from
 * the font and ignores the pixel ratio, which blurs on a dense screen and cannot fill a window.
 */
export class Canvas extends Rect {
  readonly element = this.getContainer();
  #cell = { width: 1, height: 1 };

  /** Becomes as large as fits in so many CSS pixels. The picture is lost, and must be drawn again. */
  fit(width: number, height: number): void {
    const ratio = devicePixelRatio;
    const across = Math.max(1, Math.floor((width * ratio) / COLUMNS));
    const down = Math.max(2, Math.floor((height * ratio) / ROWS));
    // Cells may stretch to fill the window, within what still looks like text.
    const cell = {
      width: Math.min(across, Math.floor(down / 1.6)),
      height: Math.min(down, Math.floor(across * 2.5)),
    };
    const fontSize = Math.min(cell.width / EM_WIDTH, cell.height / EM_HEIGHT);
    this.#cell = cell;
    this.setOptions({ fontSize, fontFamily: FONTS, border: 0 } as DisplayOptions);
    this.element.style.width = `${this.element.width / ratio}px`;
    this.element.style.height = `${this.element.height / ratio}px`;
  }

  override _updateSize(): void {
    this._spacingX = this.#cell.width;
    this._spacingY = this.#cell.height;
    this.element.width = COLUMNS * this._spacingX;
    this.element.height = ROWS * this._spacingY;
  }

  paint(screen: Screen, changed: readonly number[]): void {
    const context = this._ctx;
    for (const index of changed) {
      const glyph = screen.glyphs[index];
      if (glyph === TAIL) continue;
      const x = index % COLUMNS;
      const y = (index - x) / COLUMNS;
      const cells = screen.glyphs[index + 1] === TAIL ? 2 : 1;
      const bg = css(screen.bg[index]);
      for (let part = 0; part < cells; part++) this.draw([x + part, y, null, bg, bg], true);
      if (glyph === " ") continue;
      // Clipped, or a glyph that overhangs would leave specks in a neighbour that is never redrawn.
      context.save();
      context.beginPath();
      context.rect(x * this._spacingX, y * this._spacingY, cells * this._spacingX, this._spacingY);
      context.clip();
      this.draw([x + (cells - 1) / 2, y, glyph, css(screen.fg[index]), bg], false);
      context.restore();
    }
  }

  cellAt({ clientX, clientY }: MouseEvent): Point {
    const [x, y] = this.eventToPosition(clientX, clientY);
    return { x, y };
  }
}

function css(color: Color): string {
  return `#${(color & 0xffffff).toString(16).padStart(6, "0")}`;
}
