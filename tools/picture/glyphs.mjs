import { chromium } from "playwright-core";
import { BROWSER } from "../installed.mjs";

/** A cell's size in pixels. Eighty cells fit the width of a README on GitHub. */
export const CELL = { width: 10, height: 20 };

/**
 * Draws each glyph in Chromium, and returns the opacity of each pixel of its cell, from 0 to 1.
 * @param {string[]} glyphs @returns {Promise<Map<string, number[]>>}
 */
export async function renderGlyphs(glyphs) {
  if (!BROWSER) throw new Error("The picture needs Chromium or Chrome. Install one, or set KEELSON_BROWSER.");
  const browser = await chromium.launch({ executablePath: BROWSER });
  try {
    const page = await browser.newPage();
    const masks = await page.evaluate(
      ({ glyphs, width, height }) =>
        glyphs.map((glyph) => {
          const context = new OffscreenCanvas(width, height).getContext("2d");
          if (!context) throw new Error("This browser has no canvas.");
          context.font = '16px "DejaVu Sans Mono", Menlo, Consolas, monospace';
          context.fillStyle = "white";
          context.fillText(glyph, 0, 15);
          const alphas = context.getImageData(0, 0, width, height).data.filter((_, i) => i % 4 === 3);
          // A few shades are smooth enough, and compress much better.
          return Array.from(alphas, (alpha) => Math.round(alpha / 85) / 3);
        }),
      { glyphs, ...CELL },
    );
    return new Map(glyphs.map((glyph, i) => [glyph, masks[i]]));
  } finally {
    await browser.close();
  }
}
