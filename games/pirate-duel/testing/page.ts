import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, vi } from "vitest";
import { launch } from "../../../tools/testing/browsers.ts";

export const [PAGE, CRYPT] = ["web", "crypt"].map(
  (game) => pathToFileURL(resolve(`dist/${game}/index.html`)).href,
);

export const PHONE = {
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};
/** The window size at which the game has 80x24 cells. */
export const WINDOW = { width: 800, height: 480 };

/**
 * Runs in the page: notes what is drawn in each cell, and lets the test drive the frames.
 * Painting with no GPU is slow, so the canvas stays blank unless `paintPixels` has run too.
 */
export function instrument() {
  Math.random = () => 0.25; // so that even a fresh seed is the same each time
  const cells = new Map();
  const cell = { width: 1, height: 1 };
  const context = CanvasRenderingContext2D.prototype;
  const { fillRect, fillText } = context;
  const at = (x, y) => `${Math.floor(x / cell.width)} ${Math.floor(y / cell.height)}`;
  context.fillRect = function (x, y, width, height) {
    Object.assign(cell, { width, height });
    cells.set(at(x, y), " ");
    if (window.painting) fillRect.call(this, x, y, width, height);
  };
  context.fillText = function (text, x, y) {
    cells.set(at(x, y), text);
    if (window.painting) fillText.call(this, text, x, y);
  };
  let [now, waiting] = [0, []];
  window.requestAnimationFrame = (frame) => waiting.push(frame);
  window.pass = (ms, rate) => {
    for (let frames = Math.max(1, Math.round((ms * rate) / 1000)); frames > 0; frames--) {
      now += ms && 1000 / rate;
      for (const frame of waiting.splice(0)) frame(now);
    }
    const { width = 0, height = 0 } = (waiting.length > 0 && document.querySelector("canvas")) || {};
    return Array.from({ length: height / cell.height }, (_, y) =>
      Array.from({ length: width / cell.width }, (_, x) => cells.get(`${x} ${y}`)).join(""),
    ).join("\n");
  };
}

/** Runs in the page, for a test that needs real pixels. */
export function paintPixels() {
  window.painting = true;
}

/** One Chromium for the tests of the enclosing `describe`. */
export function useBrowser() {
  let browser = null;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser.close());
  /** Opens a new browser profile, whose tabs share their storage. */
  const profile = async (options = {}) => {
    const context = await browser.newContext({ viewport: WINDOW, ...options });
    onTestFinished(() => context.close());
    return context;
  };
  return {
    profile,
    open: async (query, options, prepare, address) =>
      openTab(await profile(options), query, prepare, address),
  };
}

export async function openTab(context, query = "", prepare = () => {}, address = PAGE) {
  const page = await context.newPage();
  const surprises = [];
  page.on("pageerror", (error) => surprises.push(error));
  page.on("dialog", (dialog) => surprises.push(dialog.message()));
  page.on("request", (request) => request.url().startsWith(address) || surprises.push(request.url()));
  onTestFinished(() => expect(surprises).toEqual([]));
  await page.addInitScript(instrument);
  await page.addInitScript(prepare);
  await page.goto(address + query);
  const pass = (ms = 0, rate = 60) => page.evaluate(([ms, rate]) => window.pass(ms, rate), [ms, rate]);
  const shows = (text) =>
    vi.waitFor(async () => expect(await pass()).toMatch(text), { timeout: 20_000, interval: 20 });
  await shows(/\S/);
  let lastKey = "";
  const tab = {
    page,
    pass,
    shows,
    /** Half a second passes between two Enters, or the second would be ignored as a double press. */
    async press(...keys) {
      for (const key of keys) {
        if (key === "Enter" && lastKey === key) await pass(500, 2);
        await page.keyboard.press(key);
        lastKey = key;
      }
    },
    async point(text) {
      const rows = (await pass()).split("\n");
      const y = rows.findIndex((row) => row.includes(text));
      if (y < 0) throw new Error(`"${text}" is not on the screen:\n${rows.join("\n")}`);
      const box = await page.locator("canvas").boundingBox();
      return [
        box.x + ((rows[y].indexOf(text) + 0.5) * box.width) / rows[0].length,
        box.y + ((y + 0.5) * box.height) / rows.length,
      ];
    },
    async click(text) {
      await shows(text);
      await page.mouse.click(...(await tab.point(text)));
    },
    async where() {
      const rows = (await pass()).split("\n").slice(3, 17);
      const y = rows.findIndex((row) => row.includes("@"));
      return [rows[y].indexOf("@") >> 1, y];
    },
    async fight(attack, ending = /Rematch/) {
      for (let i = 0; i < 200 && !ending.test(await pass(750, 8)); i++) await attack();
      await pass(500);
    },
  };
  return tab;
}
