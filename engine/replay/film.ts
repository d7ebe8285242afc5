import { Screen, TAIL } from "../screen/screen.ts";
import { firstGlyph } from "../screen/text.ts";
import { ByteReader } from "./bytes.ts";

interface Stock {
  readonly width: number;
  readonly height: number;
  readonly glyphs: readonly string[];
}

/** The track of what was seen. It needs no rules to play, so it outlives them. */
export class Film {
  /** The tick of the last frame. */
  readonly length: number;
  readonly #bytes: Uint8Array;
  readonly #glyphs: readonly string[];
  readonly #mostTicks: number;
  readonly #cells: Screen;
  #reader: ByteReader;
  #shownAt = -1;
  #nextAt = Infinity;

  /** Plays the whole track once, so that a bad one throws now and not during the show. */
  constructor(bytes: Uint8Array, stock: Stock, mostTicks: number) {
    this.#bytes = bytes;
    this.#glyphs = stock.glyphs.map((glyph) => firstGlyph(glyph) ?? TAIL);
    this.#mostTicks = mostTicks;
    this.#cells = new Screen(stock.width, stock.height);
    this.#reader = this.#rewind();
    this.#seek(mostTicks);
    this.length = Math.max(0, this.#shownAt);
  }

  /** Paints what the player saw at `tick`. */
  show(screen: Screen, tick: number): void {
    this.#seek(tick);
    const { width, glyphs, fg, bg } = this.#cells;
    // Through `text`, so that no file can leave half of a wide glyph on the screen.
    for (let i = 0; i < glyphs.length; i++)
      screen.text(i % width, Math.floor(i / width), glyphs[i], fg[i], bg[i]);
  }

  #rewind(): ByteReader {
    const reader = new ByteReader(this.#bytes);
    this.#cells.clear();
    this.#shownAt = -1;
    this.#nextAt = this.#readTime(reader);
    return reader;
  }

  #readTime(reader: ByteReader): number {
    const earliest = this.#shownAt + 1;
    return reader.done ? Infinity : earliest + reader.number("a frame's tick", this.#mostTicks - earliest);
  }

  #seek(tick: number): void {
    if (tick < this.#shownAt) this.#reader = this.#rewind();
    const reader = this.#reader;
    const { glyphs, fg, bg } = this.#cells;
    while (this.#nextAt <= tick) {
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
}
