// Where the cells of a film land on a screen. An old film gives some letters fewer cells than they take
// today. Such a letter pushes the rest of its row along, as far as a gap.

import { Screen } from "../screen/screen.ts";

/**
 * Draws the film's cell at `index` on row `y` of `target`. `column` is where the cells before it ended,
 * and the result is where the next one begins.
 */
export function drawCell(target: Screen, y: number, column: number, cells: Screen, index: number): number {
  const { width, glyphs, fg, bg } = cells;
  const x = index % width;
  if (x < column && glyphs[index] === " " && glyphs[index + 1] === " ") return column;
  // Through `text`, so that no file can leave half of a wide glyph on the screen.
  return Math.max(x + 1, target.text(column, y, glyphs[index], fg[index], bg[index]));
}

/** A screen that follows a film from its blank start, redrawing only what each frame affects. */
export class FilmLayout {
  readonly screen: Screen;
  readonly #cells: Screen;
  /** The column at which each of the film's cells begins. */
  readonly #columns: Int32Array;
  /** Blank between uses, so that a new glyph never lands on part of an old one. */
  readonly #row: Screen;

  constructor(cells: Screen) {
    const { width, height } = cells;
    this.screen = new Screen(width, height);
    this.#cells = cells;
    this.#columns = new Int32Array(width * height).map((_, index) => index % width);
    this.#row = new Screen(width, 1);
  }

  /** Takes the indices of the film's cells that changed, in order, and returns those of the screen's. */
  update(changedCells: readonly number[]): number[] {
    const { width } = this.screen;
    const columns = this.#columns;
    const changed: number[] = [];
    let next = 0;
    for (const index of changedCells) {
      if (index < next) continue;
      const rowStart = index - (index % width);
      // Whether the cell before is a gap depends on this one.
      next = Math.max(next, rowStart, index - 1);
      const from = columns[next];
      let column = from;
      // Once a later cell begins where it did before, the rest of the row stays as it is.
      while (next < rowStart + width && (next <= index || columns[next] !== column)) {
        columns[next] = column;
        column = drawCell(this.#row, 0, column, this.#cells, next++);
      }
      for (let x = from; x < Math.min(column, width); x++)
        if (this.#moveToScreen(x, rowStart + x)) changed.push(rowStart + x);
    }
    return changed;
  }

  /** Moves one cell from the row to the screen, and says whether that changed the screen. */
  #moveToScreen(x: number, index: number): boolean {
    const { glyphs, fg, bg } = this.screen;
    const row = this.#row;
    const differs = glyphs[index] !== row.glyphs[x] || fg[index] !== row.fg[x] || bg[index] !== row.bg[x];
    glyphs[index] = row.glyphs[x];
    fg[index] = row.fg[x];
    bg[index] = row.bg[x];
    row.glyphs[x] = " ";
    row.fg[x] = row.bg[x] = 0;
    return differs;
  }
}
