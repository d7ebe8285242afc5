import gifenc from "gifenc";
import { CELL } from "./stencils.mjs";

/** @import { Still } from "./stills.mjs" */

/** The last place in each frame's palette, for a pixel that stays as it was. */
const UNCHANGED = 255;
const KEEP_LAST_FRAME = 1;

/**
 * A GIF that loops, in which each frame holds only the pixels that changed.
 * @param {Still[]} stills @param {Map<string, number[]>} stencils @param {number} frameMs
 */
export function gifOf(stills, stencils, frameMs) {
  const [width, height] = [stills[0][0].length * CELL.width, stills[0].length * CELL.height];
  const gif = gifenc.GIFEncoder();
  /** @type {Uint32Array} */
  let shown = new Uint32Array(width * height);
  const looks = stills.map((still) => JSON.stringify(still));
  for (const [at, still] of stills.entries()) {
    // Stills that are alike make one longer frame.
    if (looks[at] === looks[at - 1]) continue;
    let count = 1;
    while (looks[at + count] === looks[at]) count++;
    const pixels = pixelsOf(still, stencils, width, height);
    const changed = new Uint8Array(pixels.filter((pixel, i) => pixel !== shown[i]).buffer);
    const palette = changed.length > 0 ? gifenc.quantize(changed, UNCHANGED) : [];
    const places = gifenc.applyPalette(changed, palette);
    const frame = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let i = 0, next = 0; i < pixels.length; i++) if (pixels[i] !== shown[i]) frame[i] = places[next++];
    gif.writeFrame(frame, width, height, {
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

/** @param {Still} still @param {Map<string, number[]>} stencils @param {number} width @param {number} height */
function pixelsOf(still, stencils, width, height) {
  const rgba = new Uint8Array(4 * width * height).fill(255);
  for (const [row, cells] of still.entries()) {
    for (const [column, { glyph, fg, bg }] of cells.entries()) {
      stencils.get(glyph)?.forEach((ink, i) => {
        const x = column * CELL.width + (i % CELL.width);
        const y = row * CELL.height + Math.floor(i / CELL.width);
        for (let part = 0, shift = 16; part < 3; part++, shift -= 8)
          rgba[4 * (y * width + x) + part] =
            ink * ((fg >> shift) & 0xff) + (1 - ink) * ((bg >> shift) & 0xff);
      });
    }
  }
  return new Uint32Array(rgba.buffer);
}
