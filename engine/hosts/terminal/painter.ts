import Term from "rot-js/lib/display/term.js";
import type { DisplayOptions } from "rot-js/lib/display/types.js";
import { type Cell, type Screen, type Size, TAIL } from "../../screen/screen.ts";
import type { ColorCodes } from "./colors.ts";

/** rot.js's code for black on black. If that is its last colour, it writes no colour codes of its own. */
const NO_CHANGE = "\x1b[0;38;5;16;48;5;16m";

/**
 * Draws cells with rot.js's terminal backend, since its Display never stops its timer. The backend knows only 216
 * colours, so this class writes the colour codes. It tracks the cursor, so make a new one after a resize or resume.
 */
export class Painter {
  readonly #term = new Term();
  readonly #colors: ColorCodes;
  #foreground = "";
  #background: string;

  /** Clears the terminal, and puts a screen of this size in the middle. `room` stands in for the terminal's size. */
  constructor({ width, height }: Size, colors: ColorCodes, room?: Size) {
    this.#colors = colors;
    if (room) this.#term.computeSize = () => [room.width, room.height];
    this.#term.setOptions({ width, height } as DisplayOptions);
    this.#term._lastColor = NO_CHANGE;
    this.#background = colors.background(0);
    process.stdout.write(`\x1b[0m${this.#background && `\x1b[${this.#background}m`}\x1b[2J`);
  }

  /** The cell of the screen at a cell of the terminal. */
  cellAt({ x, y }: Cell): Cell {
    return { x: x - this.#term._offset[0], y: y - this.#term._offset[1] };
  }

  draw(screen: Screen, changed: readonly number[]): void {
    const { stdout } = process;
    stdout.cork();
    // Synchronised output, so that the terminal shows no half-drawn frame.
    stdout.write("\x1b[?2026h");
    for (const index of changed) if (screen.glyphs[index] !== TAIL) this.#drawCell(screen, index);
    stdout.write("\x1b[?2026l");
    stdout.uncork();
  }

  #drawCell(screen: Screen, index: number): void {
    const term = this.#term;
    const glyph = screen.glyphs[index];
    const x = index % screen.width;
    const y = (index - x) / screen.width;
    const put = (x: number, glyph: string): void => term.draw([x, y, glyph, "#000", "#000"], true);
    const background = this.#colors.background(screen.bg[index]);
    const foreground =
      glyph === " " ? this.#foreground : this.#colors.foreground(screen.fg[index], screen.bg[index]);
    const changes = [
      foreground !== this.#foreground && foreground,
      background !== this.#background && background,
    ].filter(Boolean);
    if (changes.length > 0) process.stdout.write(`\x1b[${changes.join(";")}m`);
    [this.#foreground, this.#background] = [foreground, background];

    // Terminals disagree on the width of unusual glyphs, so clear their cells first and reposition the cursor after.
    const plain = glyph.length === 1 && glyph < "\x7f";
    for (let part = plain ? 0 : screen.span(index) - 1; part > 0; part--) put(x + part, " ");
    put(x, glyph);
    if (!plain || x === screen.width - 1) term._cursor = [-1, -1];
  }
}
