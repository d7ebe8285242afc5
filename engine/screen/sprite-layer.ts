/** The sprites that a host can show. */
export interface SpriteSet {
  /** The columns that a sprite covers. Each column shows one slice of it. */
  readonly width: number;
  /** The number of each sprite's first slice. Its other slices follow. */
  readonly slices: ReadonlyMap<string, number>;
}

/** How a cell shows its glyph: as usual, not at all, or in the middle of it and the next cell. */
export const Glyph = { plain: 0, hidden: 1, centred: 2, afterCentred: 3 } as const;

/** A sprite on a full stack replaces the top one. */
export const DEEPEST_STACK = 8;
const COLORS = 0x1000000;

/** A slice and its tint as one number. */
export const tinted = (slice: number, tint: number): number => slice * COLORS + (tint & 0xffffff);
export const sliceOf = (tile: number): number => Math.floor(tile / COLORS);
export const tintOf = (tile: number): number => tile % COLORS;

/** The stack of sprites on each cell of a screen. The glyphs stay in the screen, whether or not they show. */
export class SpriteLayer {
  readonly set: SpriteSet;
  /** A value of `Glyph` for each cell. */
  readonly glyph: Uint8Array;
  /** The background under each stack. If the cell's background has changed since, that is a highlight. */
  readonly ground: Int32Array;
  readonly depth: Uint8Array;
  readonly #tiles: Float64Array;

  constructor(set: SpriteSet, cells: number) {
    this.set = set;
    this.glyph = new Uint8Array(cells);
    this.ground = new Int32Array(cells);
    this.depth = new Uint8Array(cells);
    this.#tiles = new Float64Array(cells * DEEPEST_STACK);
  }

  clear(): void {
    this.glyph.fill(Glyph.plain);
    this.ground.fill(0);
    this.depth.fill(0);
  }

  /** The tinted slices on a cell, from the bottom up. */
  stack(index: number): number[] {
    const first = index * DEEPEST_STACK;
    return Array.from(this.#tiles.subarray(first, first + this.depth[index]));
  }

  /** Puts a tinted slice on a cell whose background is `bg`, and hides its glyph. */
  push(index: number, tile: number, bg: number): void {
    const level = Math.min(this.depth[index], DEEPEST_STACK - 1);
    if (level === 0) this.ground[index] = bg;
    this.#tiles[index * DEEPEST_STACK + level] = tile;
    this.depth[index] = level + 1;
    this.#showGlyph(index, Glyph.hidden);
  }

  /** Notes that text was written on a cell. Opaque text removes the sprites there. */
  write(index: number, opaque: boolean): void {
    this.#showGlyph(index, Glyph.plain);
    if (!opaque) return;
    this.depth[index] = 0;
    this.ground[index] = 0;
  }

  /** Shows the glyph at `index` in the middle of that cell and the next, until either is drawn on. */
  centre(index: number): void {
    this.glyph[index] = Glyph.centred;
    this.glyph[index + 1] = Glyph.afterCentred;
  }

  /** Copies one cell of `next`, and returns whether it differed. */
  catchUp(next: SpriteLayer, index: number): boolean {
    const depth = next.depth[index];
    let differs =
      this.depth[index] !== depth ||
      this.glyph[index] !== next.glyph[index] ||
      this.ground[index] !== next.ground[index];
    this.depth[index] = depth;
    this.glyph[index] = next.glyph[index];
    this.ground[index] = next.ground[index];
    for (let at = index * DEEPEST_STACK, end = at + depth; at < end; at++) {
      differs ||= this.#tiles[at] !== next.#tiles[at];
      this.#tiles[at] = next.#tiles[at];
    }
    return differs;
  }

  #showGlyph(index: number, how: number): void {
    const { glyph } = this;
    if (glyph[index] === Glyph.centred) glyph[index + 1] = Glyph.plain;
    if (glyph[index] === Glyph.afterCentred) glyph[index - 1] = Glyph.plain;
    glyph[index] = how;
  }
}
