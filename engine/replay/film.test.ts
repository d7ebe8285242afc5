import fc from "fast-check";
import { expect, test } from "vitest";
import { Screen } from "../screen/screen.ts";
import { ByteWriter } from "./bytes.ts";
import { Film } from "./film.ts";

const [WIDTH, HEIGHT] = [9, 2];
const GLYPHS = [" ", " ", " ", "", "a", "b", "海", "ｶﾞ", "कि", "e\u0301", "🦜"];

/** Each frame is a list of cells: an index, a glyph's number and a colour. */
function filmOf(frames) {
  const track = new ByteWriter();
  for (const cells of frames) {
    track.number(0);
    track.number(cells.length);
    let next = 0;
    for (const [index, glyph, color] of cells.toSorted(([a], [b]) => a - b)) {
      for (const value of [index - next, glyph, color, color >> 1]) track.number(value);
      next = index + 1;
    }
  }
  return new Film(track.bytes, { width: WIDTH, height: HEIGHT, glyphs: GLYPHS }, 100);
}

const copyOf = ({ glyphs, fg, bg }) => ({ glyphs: [...glyphs], fg: [...fg], bg: [...bg] });

test("a film's frames are those of a full repaint, with wide glyphs and pushed letters anywhere", () => {
  const cell = fc.tuple(fc.nat(WIDTH * HEIGHT - 1), fc.nat(GLYPHS.length - 1), fc.nat(3));
  const frame = fc.uniqueArray(cell, { selector: ([index]) => index, maxLength: 6 });
  const property = fc.property(fc.array(frame, { maxLength: 30, size: "max" }), (frames) => {
    const film = filmOf(frames);
    const shown = new Screen(WIDTH, HEIGHT);
    const repainted = frames.flatMap((_, tick) => {
      const next = new Screen(WIDTH, HEIGHT);
      film.show(next, tick, { x: 0, y: 0 });
      const changed = shown.catchUp(next);
      return changed.length > 0 ? [[tick, changed, copyOf(next)]] : [];
    });
    const played = Array.from(film.frames(), ({ tick, changed, screen }) => [tick, changed, copyOf(screen)]);
    expect(played).toEqual(repainted);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
