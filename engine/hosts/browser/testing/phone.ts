import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { launch } from "../../../../tools/testing/browsers.ts";
import { bundle, scratch } from "../../../../tools/testing/programs.ts";

/** One Chromium for the enclosing `describe`. It returns a way to open the toy, as `window.game`, on a phone. */
export function usePhone() {
  let browser = null;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser.close());
  return async (width, height, options) => {
    const script = bundle(
      `import { playInBrowser } from "keelson/browser";
      import { toy } from "./engine/testing/toy.ts";
      window.game = toy(${JSON.stringify({ smallest: { width: 40, height: 21 }, ...options })});
      playInBrowser(window.game);`,
      "browser",
    );
    const html = join(scratch(), "index.html");
    const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">';
    writeFileSync(html, `${head}<body><script>${readFileSync(script)}</script>`);
    const page = await browser.newPage({ viewport: { width, height }, hasTouch: true, isMobile: true });
    onTestFinished(() => page.close());
    await page.goto(pathToFileURL(html).href);
    await page.locator("#main button, .padded #pad").first().waitFor();
    const button = (name) => page.getByRole("button", { name, exact: true });
    /** The controls that are too small, off the page, cut short, or under something else. */
    const faults = () =>
      page.evaluate(() =>
        [...document.querySelectorAll("button")]
          .filter((button) => {
            const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
            const edges = [
              [left + 1, top + height / 2],
              [right - 1, top + height / 2],
              [left + width / 2, top + 1],
              [left + width / 2, bottom - 1],
            ];
            const clear = edges.every(([x, y]) => document.elementFromPoint(x, y) === button);
            return !clear || width < 44 || height < 44 || button.scrollWidth > button.clientWidth;
          })
          .map(({ textContent }) => textContent),
      );
    return { page, button, faults };
  };
}
