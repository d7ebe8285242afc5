import { type Cell, Screen, type Size, TAIL } from "../screen/screen.ts";
import { eachGlyph } from "../screen/text.ts";
import { MIB } from "../util/limits.ts";
import { ByteReader } from "./bytes.ts";
import { drawCell, filmLayout } from "./film-layout.ts";

/** A place in a film: the picture of the frame at `shownAt`, and a reader for the frame at `nextAt`. */
interface Position {
  readonly cells: Screen;
  readonly reader: ByteReader;
  shownAt: number;
  nextAt: number;
}

const BYTES_BETWEEN_KEYFRAMES = 2 * MIB;

/** The screen frames of a recording. They play without the game's rules, so any version can show them. */
export class Film {
  /** The tick of the last frame. */
  readonly length: number;
  readonly width: number;
  readonly height: number;
  readonly #glyphs: readonly string[];
  readonly #mostTicks: number;
  /** Saved positions, so that seeking need not replay the film from its start. */
  readonly #keyframes: Position[];
  #at: Position;

  /** Reads the whole track once, so that a damaged one throws now and not during playback. */
  constructor(bytes: Uint8Array, header: Size & { readonly glyphs: readonly string[] }, mostTicks: number) {
    this.width = header.width;
    this.height = header.height;
    this.#glyphs = header.glyphs.map(eachGlyph).map(([first = TAIL]) => first);
    this.#mostTicks = mostTicks;
    const reader = new ByteReader(bytes);
    const at = { cells: new Screen(this.width, this.height), reader, shownAt: -1, nextAt: -1 };
    this.#at = at;
    this.#readTime();
    this.#keyframes = [copyOf(at)];
    while (at.nextAt <= mostTicks) {
      this.#advance();
      if (bytes.length - reader.left > BYTES_BETWEEN_KEYFRAMES * this.#keyframes.length)
        this.#keyframes.push(copyOf(at));
    }
    this.length = Math.max(0, at.shownAt);
  }

  /** Yields each frame that changes the picture. Do not keep `screen`, or call `show` or `find` meanwhile. */
  *frames(): Generator<{ tick: number; screen: Screen; changed: number[] }> {
    this.#seek(-1);
    const screen = new Screen(this.width, this.height);
    const layOut = filmLayout(this.#at.cells, screen);
    while (this.#at.nextAt <= this.length) {
      const cells: number[] = [];
      this.#advance(cells);
      const changed = layOut(cells);
      if (changed.length > 0) yield { tick: this.#at.shownAt, screen, changed };
    }
  }

  /** Paints what the player saw at `tick`, with its first cell at `corner`. */
  show(screen: Screen, tick: number, corner: Cell): void {
    this.#seek(tick);
    const { width, height } = this;
    const frame = screen.panel({ ...corner, width, height });
    for (let y = 0; y < height; y++) {
      for (let column = 0, i = y * width; i < (y + 1) * width; i++)
        column = drawCell(frame, y, column, this.#at.cells, i);
    }
  }

  /** The cells that show `glyph` at `tick`. */
  find(glyph: string, tick: number): Cell[] {
    this.#seek(tick);
    const { width, glyphs } = this.#at.cells;
    const cells: Cell[] = [];
    for (let i = glyphs.indexOf(glyph); i >= 0; i = glyphs.indexOf(glyph, i + 1))
      cells.push({ x: i % width, y: Math.floor(i / width) });
    return cells;
  }

  #seek(tick: number): void {
    const keyframe = this.#keyframes.findLast(({ shownAt }) => shownAt <= tick) ?? this.#keyframes[0];
    if (tick < this.#at.shownAt || keyframe.shownAt > this.#at.shownAt) this.#at = copyOf(keyframe);
    while (this.#at.nextAt <= tick) this.#advance();
  }

  /** Reads the next frame, and adds the index of each cell that it sets to `written`. */
  #advance(written?: number[]): void {
    const { reader, cells } = this.#at;
    const { glyphs, fg, bg } = cells;
    let index = 0;
    for (let left = reader.number("a frame's size", glyphs.length); left > 0; left--, index++) {
      index += reader.number("a cell", glyphs.length - 1 - index);
      glyphs[index] = this.#glyphs[reader.number("a glyph", this.#glyphs.length - 1)];
      fg[index] = reader.number("a colour", 0xffffff);
      bg[index] = reader.number("a colour", 0xffffff);
      written?.push(index);
    }
    this.#readTime();
  }

  /** Counts the next frame as shown, and reads the tick of the one after it. */
  #readTime(): void {
    const { reader, nextAt } = this.#at;
    const gap = reader.done ? Infinity : reader.number("a frame's tick", this.#mostTicks - nextAt - 1);
    this.#at.shownAt = nextAt;
    this.#at.nextAt = nextAt + 1 + gap;
  }
}

function copyOf(at: Position): Position {
  const cells = new Screen(at.cells.width, at.cells.height);
  cells.catchUp(at.cells);
  return { ...at, cells, reader: at.reader.fork() };
}
