// Lays out a film's cells on a screen. Old recordings give some wide glyphs too few cells. Such a glyph shifts the rest
// of its row to the right, as far as the next gap.

import { Screen } from "../screen/screen.ts";

/** Draws the film's cell `index` at `column` on row `y` of `target`, and returns the column for the next cell. */
export function drawCell(target: Screen, y: number, column: number, cells: Screen, index: number): number {
  const { width, glyphs, fg, bg } = cells;
  const x = index % width;
  if (x < column && glyphs[index] === " " && glyphs[index + 1] === " ") return column;
  // Use `text`, so that no file can leave half of a wide glyph on the screen.
  return Math.max(x + 1, target.text(column, y, glyphs[index], fg[index], bg[index]));
}

/**
 * Returns a function that keeps `screen` up to date as a film plays from its start, redrawing only what a frame
 * affects. It takes the sorted indices of the changed `cells`, and returns those of the screen's changed cells.
 */
export function filmLayout(cells: Screen, screen: Screen): (changedCells: readonly number[]) => number[] {
  const { width, height, glyphs, fg, bg } = screen;
  /** The column at which each of the film's cells begins. */
  const columns = new Int32Array(width * height).map((_, index) => index % width);
  /** A scratch row. It is blank between uses, so that a new glyph never lands on part of an old one. */
  const row = new Screen(width, 1);

  /** Moves one cell from the row to the screen, and returns whether that changed the screen. */
  function moveToScreen(x: number, index: number): boolean {
    const differs = glyphs[index] !== row.glyphs[x] || fg[index] !== row.fg[x] || bg[index] !== row.bg[x];
    glyphs[index] = row.glyphs[x];
    fg[index] = row.fg[x];
    bg[index] = row.bg[x];
    row.glyphs[x] = " ";
    row.fg[x] = row.bg[x] = 0;
    return differs;
  }

  return (changedCells) => {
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
        column = drawCell(row, 0, column, cells, next++);
      }
      for (let x = from; x < Math.min(column, width); x++)
        if (moveToScreen(x, rowStart + x)) changed.push(rowStart + x);
    }
    return changed;
  };
}
