import Rect from "rot-js/lib/display/rect.js";
import type { DisplayOptions } from "rot-js/lib/display/types.js";
import { type Cell, type Color, type Screen, TAIL } from "../../screen/screen.ts";
import { Glyph, type SpriteLayer, tinted } from "../../screen/sprite-layer.ts";
import type { Grid } from "./grid.ts";
import { TilePainter } from "./tiles/tile-painter.ts";
import type { Tileset } from "./tiles/tileset.ts";

const FONTS = '"DejaVu Sans Mono", Menlo, Consolas, "Liberation Mono", monospace';
/** A monospace glyph's usual width and its line's height, in ems. */
const EM_WIDTH = 0.602;
const EM_HEIGHT = 1.17;

/** rot.js's canvas backend, with cells sized in whole device pixels. Its own sizing blurs on a dense screen. */
export class Canvas extends Rect {
  readonly element = this.getContainer();
  #grid: Grid = { cell: { width: 1, height: 1 }, size: { width: 1, height: 1 } };
  #tiles: TilePainter | undefined;

  /** Resizes the canvas and centres it in `stage`. This clears it. Its cells must be a multiple of the tiles'. */
  fit(grid: Grid, stage: DOMRect, tileset: Tileset | undefined): void {
    const { element } = this;
    const ratio = devicePixelRatio;
    const fontSize = Math.min(grid.cell.width / EM_WIDTH, grid.cell.height / EM_HEIGHT);
    this.#grid = grid;
    this.setOptions({ fontSize, fontFamily: FONTS, border: 0 } as DisplayOptions);
    this.#tiles = tileset && new TilePainter(this._ctx, tileset, grid.cell.height / tileset.cell.height);
    element.style.imageRendering = tileset ? "pixelated" : "";
    // Centred on a whole device pixel, or the browser would resample every glyph.
    const offset = (start: number, room: number, pixels: number): string =>
      `${Math.ceil((start + room / 2) * ratio - pixels / 2) / ratio - start}px`;
    element.style.left = offset(stage.left, stage.width, element.width);
    element.style.top = offset(stage.top, stage.height, element.height);
    element.style.width = `${element.width / ratio}px`;
    element.style.height = `${element.height / ratio}px`;
  }

  override _updateSize(): void {
    const { cell, size } = this.#grid;
    this._spacingX = cell.width;
    this._spacingY = cell.height;
    this.element.width = size.width * cell.width;
    this.element.height = size.height * cell.height;
  }

  paint(screen: Screen, changed: readonly number[]): void {
    const { glyphs, sprites } = screen;
    // A glyph that spans several cells is drawn again with all of them.
    const heads = new Set<number>();
    for (let index of changed) {
      while (glyphs[index] === TAIL || sprites?.glyph[index] === Glyph.afterCentred) index--;
      heads.add(index);
    }
    const cells: number[] = [];
    for (const head of heads) for (let part = 0; part < span(screen, head); part++) cells.push(head + part);
    for (const index of cells) this.#paintGround(screen, index);
    this.#tiles?.flush();
    if (sprites) for (const index of cells) this.#paintHighlight(screen, sprites, index);
    for (const head of heads) this.#paintGlyph(screen, head);
    this.#tiles?.flush();
  }

  /** Unlike rot.js, this returns cells beyond the edges too, so that a drag can leave the canvas. */
  cellAt({ clientX, clientY }: MouseEvent): Cell {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const { size } = this.#grid;
    return {
      x: Math.floor(((clientX - left) * size.width) / width),
      y: Math.floor(((clientY - top) * size.height) / height),
    };
  }

  #paintGround({ width, bg, sprites }: Screen, index: number): void {
    const x = index % width;
    const y = (index - x) / width;
    if (sprites?.depth[index]) this.#tiles?.add(x, y, sprites.stack(index), css(sprites.ground[index]));
    else this.draw([x, y, null, "", css(bg[index])], true);
  }

  /** Sprites would hide a cursor that only changes the background, so its colour is added to theirs. */
  #paintHighlight({ width, bg }: Screen, { depth, ground }: SpriteLayer, index: number): void {
    if (depth[index] === 0 || bg[index] === ground[index]) return;
    this._ctx.globalCompositeOperation = "lighter";
    this.draw([index % width, Math.floor(index / width), null, "", css(bg[index])], true);
    this._ctx.globalCompositeOperation = "source-over";
  }

  #paintGlyph(screen: Screen, index: number): void {
    const glyph = screen.glyphs[index];
    if (glyph === " " || screen.sprites?.glyph[index] === Glyph.hidden) return;
    const x = index % screen.width;
    const y = (index - x) / screen.width;
    const cells = span(screen, index);
    const tiles = this.#tiles;
    const slice = tiles?.tileset.glyphs.get(glyph);
    if (tiles && slice !== undefined) {
      const { width } = tiles.tileset.cell;
      tiles.add(x + (((cells - 1) * width) >> 1) / width, y, [tinted(slice, screen.fg[index])]);
      return;
    }
    const context = this._ctx;
    // Clipped, or a glyph that overhangs would leave specks in a neighbour that is never redrawn.
    context.save();
    context.beginPath();
    context.rect(x * this._spacingX, y * this._spacingY, cells * this._spacingX, this._spacingY);
    context.clip();
    if (screen.sprites?.depth[index]) {
      // A black outline keeps the glyph legible on any sprite.
      context.lineWidth = this._spacingY / 8;
      context.lineJoin = "round";
      context.strokeText(glyph, (x + cells / 2) * this._spacingX, Math.ceil((y + 0.5) * this._spacingY));
    }
    this.draw([x + (cells - 1) / 2, y, glyph, css(screen.fg[index]), ""], false);
    context.restore();
  }
}

/** The cells in whose middle the glyph at `index` is drawn. */
function span(screen: Screen, index: number): number {
  return screen.sprites?.glyph[index] === Glyph.centred ? 2 : screen.span(index);
}

function css(color: Color): string {
  return `#${(color & 0xffffff).toString(16).padStart(6, "0")}`;
}
