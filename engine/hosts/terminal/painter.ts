import Term from "rot-js/lib/display/term.js";
import type { DisplayOptions } from "rot-js/lib/display/types.js";
import { type Color, type Screen, TAIL } from "../../screen/screen.ts";

/** Brightness that a terminal shows for each of the six levels of a channel. */
const LEVELS = [0, 95, 135, 175, 215, 255];
const inks = new Map<Color, string>();

/** rot.js takes the six levels to be evenly spaced, so give it what lands on the truly nearest. */
export function ink(color: Color): string {
  let text = inks.get(color);
  if (!text) {
    const channels = [16, 8, 0].map((shift) => {
      const gaps = LEVELS.map((level) => Math.abs(level - ((color >> shift) & 0xff)));
      return gaps.indexOf(Math.min(...gaps)) * 51;
    });
    text = `rgb(${channels.join(",")})`;
    inks.set(color, text);
  }
  return text;
}

/**
 * Draws cells with rot.js's terminal backend, used directly because its Display never stops its timer.
 * The backend remembers the cursor and colour, so a resize or a resume needs a new painter.
 */
export class Painter {
  readonly #term = new Term();
  readonly #colorless = Boolean(process.env.NO_COLOR);

  constructor(width: number, height: number) {
    this.#term.setOptions({ width, height, bg: ink(0) } as DisplayOptions);
    if (this.#colorless) process.stdout.write("\x1b[2J");
    else this.#term.clear();
  }

  draw(screen: Screen, changed: readonly number[]): void {
    const { stdout } = process;
    const term = this.#term;
    stdout.cork();
    // Synchronised output, so that the terminal shows no half-drawn frame.
    stdout.write("\x1b[?2026h");
    let next = -1;
    for (const index of changed) {
      const glyph = screen.glyphs[index];
      if (glyph === TAIL) continue;
      const x = index % screen.width;
      const y = (index - x) / screen.width;
      // Terminals disagree on the width of unusual glyphs, so after one the cursor is placed afresh.
      const plain = glyph.length === 1 && glyph < "\x7f";
      if (this.#colorless) {
        const place =
          index === next && x > 0 ? "" : `\x1b[${term._offset[1] + y + 1};${term._offset[0] + x + 1}H`;
        stdout.write(place + glyph);
        next = plain ? index + 1 : -1;
      } else {
        term.draw([x, y, glyph, ink(screen.fg[index]), ink(screen.bg[index])], true);
        if (!plain || x === screen.width - 1) term._cursor = [-1, -1];
      }
    }
    stdout.write("\x1b[?2026l");
    stdout.uncork();
  }
}
