import Tile from "rot-js/lib/display/tile.js";
import type { DisplayData, DisplayOptions } from "rot-js/lib/display/types.js";
import { DEEPEST_STACK, sliceOf, tintOf } from "../../../screen/sprite-layer.ts";
import type { Tileset } from "./tileset.ts";

/** The side of the atlas in pixels, which bounds the cache of tinted slices at 4 MB. */
const ATLAS_PIXELS = 1024;

/**
 * rot.js's tile backend, on a canvas that it shares with text. rot.js can only paint a colour over a tile, so its
 * tile set is an atlas of slices that have been multiplied by their tints.
 */
export class TilePainter extends Tile {
  readonly tileset: Tileset;
  readonly #scale: number;
  readonly #atlas: CanvasRenderingContext2D;
  readonly #slot: ImageData;
  readonly #across: number;
  readonly #capacity: number;
  #used = 0;
  #queue: DisplayData[] = [];

  /** `scale` is the whole number of device pixels to a pixel of `tileset.cell`. */
  constructor(context: CanvasRenderingContext2D, tileset: Tileset, scale: number) {
    super();
    const { width, height } = tileset.cell;
    const down = Math.max(1, Math.floor(ATLAS_PIXELS / height));
    this.tileset = tileset;
    this.#scale = scale;
    this.#across = Math.max(DEEPEST_STACK, Math.floor(ATLAS_PIXELS / width));
    this.#capacity = this.#across * down;
    this.#slot = new ImageData(width, height);
    const tileSet = document.createElement("canvas");
    tileSet.width = this.#across * width;
    tileSet.height = down * height;
    this.#atlas = tileSet.getContext("2d") as CanvasRenderingContext2D;
    this._ctx = context;
    // `setOptions` would resize the canvas.
    this._options = { tileWidth: width, tileHeight: height, tileSet, tileMap: {} } as DisplayOptions;
  }

  /** Queues tinted slices for a cell, from the bottom up. With `bg`, the cell is filled first. */
  add(x: number, y: number, tiles: readonly number[], bg = ""): void {
    if (this.#used + tiles.length > this.#capacity) {
      this.flush();
      this._options.tileMap = {};
      this.#used = 0;
    }
    this.#queue.push([x, y, tiles.map((tile) => this.#keyOf(tile)), "", bg]);
  }

  /** Draws the queue. A browser copies the atlas each time that it changes between two draws. */
  flush(): void {
    const context = this._ctx;
    context.save();
    context.imageSmoothingEnabled = false;
    context.scale(this.#scale, this.#scale);
    for (const data of this.#queue) this.draw(data, data[4] !== "");
    context.restore();
    this.#queue = [];
  }

  #keyOf(tile: number): string {
    const key = `#${tile}`;
    this._options.tileMap[key] ??= this.#store(tile);
    return key;
  }

  /** Tints a slice into the next free slot of the atlas, and returns where that is. */
  #store(tile: number): [number, number] {
    const [slice, tint] = [this.tileset.slices[sliceOf(tile)], tintOf(tile)];
    const { width, height, data } = this.#slot;
    const source = slice.pixels.data;
    for (let y = 0, to = 0; y < height; y++) {
      const row = Math.floor(slice.y + (y * slice.height) / height) * slice.pixels.width;
      for (let x = 0; x < width; x++, to += 4) {
        const from = 4 * (row + Math.floor(slice.x + ((x + 0.5) * slice.width) / width));
        data[to] = (source[from] * (tint >> 16)) / 255;
        data[to + 1] = (source[from + 1] * ((tint >> 8) & 0xff)) / 255;
        data[to + 2] = (source[from + 2] * (tint & 0xff)) / 255;
        data[to + 3] = source[from + 3];
      }
    }
    const slot = this.#used++;
    const place: [number, number] = [(slot % this.#across) * width, Math.floor(slot / this.#across) * height];
    this.#atlas.putImageData(this.#slot, ...place);
    return place;
  }
}
