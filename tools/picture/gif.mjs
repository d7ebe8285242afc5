import gifenc from "gifenc";
import { CELL } from "./glyphs.mjs";

/** @import { Frame } from "./frames.mjs" */

/** The transparent palette index, for a pixel that has not changed. */
const UNCHANGED = 255;
const KEEP_LAST_FRAME = 1;

/**
 * Encodes a looping GIF, in which each frame holds only the pixels that changed.
 * @param {Frame[]} frames @param {Map<string, number[]>} masks @param {number} frameMs
 */
export function encodeGif(frames, masks, frameMs) {
  const [width, height] = [frames[0][0].length * CELL.width, frames[0].length * CELL.height];
  const gif = gifenc.GIFEncoder();
  /** @type {Uint32Array} */
  let shown = new Uint32Array(width * height);
  const keys = frames.map((frame) => JSON.stringify(frame));
  for (const [at, frame] of frames.entries()) {
    // Identical frames in a row become one longer frame.
    if (keys[at] === keys[at - 1]) continue;
    let count = 1;
    while (keys[at + count] === keys[at]) count++;
    const pixels = rasterize(frame, masks, width, height);
    const changed = new Uint8Array(pixels.filter((pixel, i) => pixel !== shown[i]).buffer);
    const palette = changed.length > 0 ? gifenc.quantize(changed, UNCHANGED) : [];
    const indexes = gifenc.applyPalette(changed, palette);
    const indexed = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let i = 0, next = 0; i < pixels.length; i++)
      if (pixels[i] !== shown[i]) indexed[i] = indexes[next++];
    gif.writeFrame(indexed, width, height, {
      palette: Array.from({ length: 256 }, (_, i) => palette[i] ?? [0, 0, 0]),
      delay: count * frameMs,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_LAST_FRAME,
    });
    shown = pixels;
  }
  gif.finish();
  return gif.bytes();
}

/** @param {Frame} frame @param {Map<string, number[]>} masks @param {number} width @param {number} height */
function rasterize(frame, masks, width, height) {
  const rgba = new Uint8Array(4 * width * height).fill(255);
  for (const [row, cells] of frame.entries()) {
    for (const [column, { glyph, fg, bg }] of cells.entries()) {
      masks.get(glyph)?.forEach((alpha, i) => {
        const x = column * CELL.width + (i % CELL.width);
        const y = row * CELL.height + Math.floor(i / CELL.width);
        for (let part = 0, shift = 16; part < 3; part++, shift -= 8)
          rgba[4 * (y * width + x) + part] =
            alpha * ((fg >> shift) & 0xff) + (1 - alpha) * ((bg >> shift) & 0xff);
      });
    }
  }
  return new Uint32Array(rgba.buffer);
}
