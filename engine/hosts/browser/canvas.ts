import Rect from "rot-js/lib/display/rect.js";
import type { DisplayOptions } from "rot-js/lib/display/types.js";
import { type Cell, type Color, type Screen, TAIL } from "../../screen/screen.ts";
import type { Grid } from "./grid.ts";

const FONTS = '"DejaVu Sans Mono", Menlo, Consolas, "Liberation Mono", monospace';
/** A monospace glyph's usual width and its line's height, in ems. */
const EM_WIDTH = 0.602;
const EM_HEIGHT = 1.17;

/** rot.js's canvas backend, with cells sized in whole device pixels. Its own sizing blurs on a dense screen. */
export class Canvas extends Rect {
  readonly element = this.getContainer();
  #grid: Grid = { cell: { width: 1, height: 1 }, size: { width: 1, height: 1 } };

  /** Resizes the canvas and centres it in `stage`. This clears it. */
  fit(grid: Grid, stage: DOMRect): void {
    const { element } = this;
    const ratio = devicePixelRatio;
    const fontSize = Math.min(grid.cell.width / EM_WIDTH, grid.cell.height / EM_HEIGHT);
    this.#grid = grid;
    this.setOptions({ fontSize, fontFamily: FONTS, border: 0 } as DisplayOptions);
    // Centred on a whole device pixel, or the browser would resample every glyph.
    const offset = (start: number, room: number, pixels: number): string =>
      `${Math.ceil((start + room / 2) * ratio - pixels / 2) / ratio - start}px`;
    element.style.left = offset(stage.left, stage.width, element.width);
    element.style.top = offset(stage.top, stage.height, element.height);
    element.style.width = `${element.width / ratio}px`;
    element.style.height = `${element.height / ratio}px`;
  }

  override _updateSize(): void {
    const { cell, size } = this.#grid;
    this._spacingX = cell.width;
    this._spacingY = cell.height;
    this.element.width = size.width * cell.width;
    this.element.height = size.height * cell.height;
  }

  paint(screen: Screen, changed: readonly number[]): void {
    const context = this._ctx;
    for (const index of changed) {
      const glyph = screen.glyphs[index];
      if (glyph === TAIL) continue;
      const x = index % screen.width;
      const y = (index - x) / screen.width;
      const cells = screen.span(index);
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

  /** Unlike rot.js, this returns cells beyond the edges too, so that a drag can leave the canvas. */
  cellAt({ clientX, clientY }: MouseEvent): Cell {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const { size } = this.#grid;
    return {
      x: Math.floor(((clientX - left) * size.width) / width),
      y: Math.floor(((clientY - top) * size.height) / height),
    };
  }
}

function css(color: Color): string {
  return `#${(color & 0xffffff).toString(16).padStart(6, "0")}`;
}
