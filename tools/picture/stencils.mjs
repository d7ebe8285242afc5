import { chromium } from "playwright-core";
import { BROWSER } from "../installed.mjs";

/** In pixels. Eighty of them fit the column of a README on GitHub. */
export const CELL = { width: 10, height: 20 };

/**
 * For each glyph, how much ink each pixel of its cell gets, from 0 to 1. Chromium draws the letters.
 * @param {string[]} glyphs @returns {Promise<Map<string, number[]>>}
 */
export async function stencils(glyphs) {
  if (!BROWSER) throw new Error("The picture needs Chromium or Chrome. Install one, or set KEELSON_BROWSER.");
  const browser = await chromium.launch({ executablePath: BROWSER });
  try {
    const page = await browser.newPage();
    const inks = await page.evaluate(
      ({ glyphs, width, height }) =>
        glyphs.map((glyph) => {
          const context = new OffscreenCanvas(width, height).getContext("2d");
          if (!context) throw new Error("This browser has no canvas.");
          context.font = '16px "DejaVu Sans Mono", Menlo, Consolas, monospace';
          context.fillStyle = "white";
          context.fillText(glyph, 0, 15);
          const alphas = context.getImageData(0, 0, width, height).data.filter((_, i) => i % 4 === 3);
          // A few shades are smooth enough, and pack far smaller.
          return Array.from(alphas, (alpha) => Math.round(alpha / 85) / 3);
        }),
      { glyphs, ...CELL },
    );
    return new Map(glyphs.map((glyph, i) => [glyph, inks[i]]));
  } finally {
    await browser.close();
  }
}
