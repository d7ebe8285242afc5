import { TICKS_PER_SECOND } from "../core/clock.ts";
import { MIB } from "../core/limits.ts";
import { type Cell, Screen, TAIL } from "../screen/screen.ts";
import { firstGlyph } from "../screen/text.ts";
import { ByteReader } from "./bytes.ts";

interface Stock {
  readonly width: number;
  readonly height: number;
  readonly glyphs: readonly string[];
}

/** A place to which the film can go back, without playing it all from the start. */
interface Mark {
  readonly cells: Screen;
  readonly reader: ByteReader;
  readonly shownAt: number;
  readonly nextAt: number;
}

/** How long a film goes on after its world has finished. */
export const LINGER_TICKS = TICKS_PER_SECOND;
const BYTES_BETWEEN_MARKS = 2 * MIB;

/** The track of what was seen. It needs no rules to play, so it outlives them. */
export class Film {
  /** The tick of the last frame. */
  readonly length: number;
  readonly width: number;
  readonly height: number;
  readonly #glyphs: readonly string[];
  readonly #mostTicks: number;
  readonly #cells: Screen;
  readonly #marks: Mark[];
  #reader: ByteReader;
  #shownAt = -1;
  #nextAt = Infinity;

  /** Plays the whole track once, so that a bad one throws now and not during the show. */
  constructor(bytes: Uint8Array, stock: Stock, mostTicks: number) {
    this.width = stock.width;
    this.height = stock.height;
    this.#glyphs = stock.glyphs.map((glyph) => firstGlyph(glyph) ?? TAIL);
    this.#mostTicks = mostTicks;
    this.#cells = new Screen(stock.width, stock.height);
    this.#reader = new ByteReader(bytes);
    this.#nextAt = this.#readTime(this.#reader);
    this.#marks = [this.#mark()];
    while (this.#nextAt <= mostTicks) {
      this.#advance();
      if (bytes.length - this.#reader.left > BYTES_BETWEEN_MARKS * this.#marks.length)
        this.#marks.push(this.#mark());
    }
    this.length = Math.max(0, this.#shownAt);
  }

  /** The tick of the frame after the one last shown, or Infinity. */
  get nextAt(): number {
    return this.#nextAt;
  }

  /** Paints what the player saw at `tick`, with its first cell at `corner`. */
  show(screen: Screen, tick: number, corner: Cell): void {
    this.#seek(tick);
    const { width, glyphs, fg, bg } = this.#cells;
    const frame = screen.panel({ ...corner, width, height: this.height });
    for (let y = 0; y < this.height; y++) {
      let free = 0;
      for (let x = 0, i = y * width; i < (y + 1) * width; x++, i++) {
        // An old film gives some letters fewer cells than they take. They push the rest along, as far as a gap.
        if (x < free && glyphs[i] === " " && glyphs[i + 1] === " ") continue;
        // Through `text`, so that no file can leave half of a wide glyph on the screen.
        free = frame.text(Math.max(x, free), y, glyphs[i], fg[i], bg[i]);
      }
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

  #mark(): Mark {
    const cells = new Screen(this.width, this.height);
    cells.catchUp(this.#cells);
    return { cells, reader: this.#reader.fork(), shownAt: this.#shownAt, nextAt: this.#nextAt };
  }

  #readTime(reader: ByteReader): number {
    const earliest = this.#shownAt + 1;
    return reader.done ? Infinity : earliest + reader.number("a frame's tick", this.#mostTicks - earliest);
  }

  #seek(tick: number): void {
    const mark = this.#marks.findLast(({ shownAt }) => shownAt <= tick) ?? this.#marks[0];
    if (tick < this.#shownAt || mark.shownAt > this.#shownAt) {
      this.#cells.catchUp(mark.cells);
      [this.#reader, this.#shownAt, this.#nextAt] = [mark.reader.fork(), mark.shownAt, mark.nextAt];
    }
    while (this.#nextAt <= tick) this.#advance();
  }

  #advance(): void {
    const reader = this.#reader;
    const { glyphs, fg, bg } = this.#cells;
    let index = 0;
    for (let left = reader.number("a frame's size", glyphs.length); left > 0; left--, index++) {
      index += reader.number("a cell", glyphs.length - 1 - index);
      glyphs[index] = this.#glyphs[reader.number("a glyph", this.#glyphs.length - 1)];
      fg[index] = reader.number("a colour", 0xffffff);
      bg[index] = reader.number("a colour", 0xffffff);
    }
    this.#shownAt = this.#nextAt;
    this.#nextAt = this.#readTime(reader);
  }
}
