import { type Cell, Screen, TAIL } from "../screen/screen.ts";
import { firstGlyph } from "../screen/text.ts";
import { TICKS_PER_SECOND } from "../sim/clock.ts";
import { MIB } from "../util/limits.ts";
import { ByteReader } from "./bytes.ts";
import { drawCell, FilmLayout } from "./film-layout.ts";

interface FilmHeader {
  readonly width: number;
  readonly height: number;
  readonly glyphs: readonly string[];
}

/** A saved position, so that seeking need not replay the film from its start. */
interface Keyframe {
  readonly cells: Screen;
  readonly reader: ByteReader;
  readonly shownAt: number;
  readonly nextAt: number;
}

/** How long a film goes on after its world has finished. */
export const TICKS_AFTER_END = TICKS_PER_SECOND;
const BYTES_BETWEEN_KEYFRAMES = 2 * MIB;

/** The screen frames of a recording. They play without the game's rules, so any version can show them. */
export class Film {
  /** The tick of the last frame. */
  readonly length: number;
  readonly width: number;
  readonly height: number;
  readonly #glyphs: readonly string[];
  readonly #mostTicks: number;
  readonly #cells: Screen;
  readonly #keyframes: Keyframe[];
  #reader: ByteReader;
  #shownAt = -1;
  #nextAt = Infinity;

  /** Reads the whole track once, so that a damaged one throws now and not during playback. */
  constructor(bytes: Uint8Array, header: FilmHeader, mostTicks: number) {
    this.width = header.width;
    this.height = header.height;
    this.#glyphs = header.glyphs.map((glyph) => firstGlyph(glyph) ?? TAIL);
    this.#mostTicks = mostTicks;
    this.#cells = new Screen(header.width, header.height);
    this.#reader = new ByteReader(bytes);
    this.#nextAt = this.#readTime(this.#reader);
    this.#keyframes = [this.#keyframe()];
    while (this.#nextAt <= mostTicks) {
      this.#advance();
      if (bytes.length - this.#reader.left > BYTES_BETWEEN_KEYFRAMES * this.#keyframes.length)
        this.#keyframes.push(this.#keyframe());
    }
    this.length = Math.max(0, this.#shownAt);
  }

  /**
   * Yields each frame that changes the picture, with the indices of its changed cells. The screen is reused. Do not
   * call `show` or `find` until it has finished.
   */
  *frames(): Generator<{ tick: number; screen: Screen; changed: number[] }> {
    this.#seek(-1);
    const layout = new FilmLayout(this.#cells);
    while (this.#nextAt <= this.length) {
      const cells: number[] = [];
      this.#advance(cells);
      const changed = layout.update(cells);
      if (changed.length > 0) yield { tick: this.#shownAt, screen: layout.screen, changed };
    }
  }

  /** Paints what the player saw at `tick`, with its first cell at `corner`. */
  show(screen: Screen, tick: number, corner: Cell): void {
    this.#seek(tick);
    const { width, height } = this;
    const frame = screen.panel({ ...corner, width, height });
    for (let y = 0; y < height; y++) {
      for (let column = 0, i = y * width; i < (y + 1) * width; i++)
        column = drawCell(frame, y, column, this.#cells, i);
    }
  }

  /** The cells that show `glyph` at `tick`. */
  find(glyph: string, tick: number): Cell[] {
    this.#seek(tick);
    const { width, glyphs } = this.#cells;
    const cells: Cell[] = [];
    for (let i = glyphs.indexOf(glyph); i >= 0; i = glyphs.indexOf(glyph, i + 1))
      cells.push({ x: i % width, y: Math.floor(i / width) });
    return cells;
  }

  #keyframe(): Keyframe {
    const cells = new Screen(this.width, this.height);
    cells.catchUp(this.#cells);
    return { cells, reader: this.#reader.fork(), shownAt: this.#shownAt, nextAt: this.#nextAt };
  }

  #readTime(reader: ByteReader): number {
    const earliest = this.#shownAt + 1;
    return reader.done ? Infinity : earliest + reader.number("a frame's tick", this.#mostTicks - earliest);
  }

  #seek(tick: number): void {
    const keyframe = this.#keyframes.findLast(({ shownAt }) => shownAt <= tick) ?? this.#keyframes[0];
    if (tick < this.#shownAt || keyframe.shownAt > this.#shownAt) {
      this.#cells.catchUp(keyframe.cells);
      [this.#reader, this.#shownAt, this.#nextAt] = [
        keyframe.reader.fork(),
        keyframe.shownAt,
        keyframe.nextAt,
      ];
    }
    while (this.#nextAt <= tick) this.#advance();
  }

  /** Reads the next frame, and adds the index of each cell that it sets to `written`. */
  #advance(written?: number[]): void {
    const reader = this.#reader;
    const { glyphs, fg, bg } = this.#cells;
    let index = 0;
    for (let left = reader.number("a frame's size", glyphs.length); left > 0; left--, index++) {
      index += reader.number("a cell", glyphs.length - 1 - index);
      glyphs[index] = this.#glyphs[reader.number("a glyph", this.#glyphs.length - 1)];
      fg[index] = reader.number("a colour", 0xffffff);
      bg[index] = reader.number("a colour", 0xffffff);
      written?.push(index);
    }
    this.#shownAt = this.#nextAt;
    this.#nextAt = this.#readTime(reader);
  }
}
