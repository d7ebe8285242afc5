import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { FIREFOX, launchFirefox } from "../../../tools/testing/browsers.ts";
import { node, PIRATEDUEL, scratch } from "../../../tools/testing/programs.ts";
import { instrument, PAGE, paintPixels } from "../testing/page.ts";

test.runIf(FIREFOX)(
  "a duel is played in Firefox, by mouse and held keys, and its recording verifies in Node",
  async () => {
    const downloads = scratch();
    const browser = await launchFirefox(downloads);
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewport({ width: 1280, height: 720 });
    for (const script of [instrument, paintPixels]) await page.evaluateOnNewDocument(script);
    await page.goto(`${PAGE}?seed=5&captain=anne-bonny&weapons=pistol,axe`);
    const pass = (ms) => page.evaluate((ms) => window.pass(ms, 8), ms);
    const shows = (text) => vi.waitFor(async () => expect(await pass(0)).toMatch(text), 20_000);

    await shows(/Level 3: axe[\s\S]*to begin/);
    await page.mouse.click(400, 300);
    const row = (screen) => screen.split("\n").findIndex((row) => /@=/.test(row));
    const opening = await pass(0);
    expect(opening).not.toContain("to begin");
    for (const key of ["ArrowLeft", "ArrowUp"]) await page.keyboard.down(key);
    expect(row(await pass(750))).toBeLessThanOrEqual(row(opening) - 2);
    for (const key of ["ArrowLeft", "ArrowUp"]) await page.keyboard.up(key);
    for (let i = 0; i < 200 && !(await pass(750)).includes("Rematch"); i++) await page.keyboard.press(" ");
    expect(await page.$eval("#log", (log) => log.textContent)).toMatch(/(hits|misses)[\s\S]*Enter: Rematch/);
    await pass(500);
    await page.keyboard.press("c");

    const verdict = async () =>
      (await node(PIRATEDUEL, ["replay", join(downloads, readdirSync(downloads)[0]), "--verify"])).stdout;
    await vi.waitFor(async () => expect(await verdict()).toMatch(/Verified: all \d{3,} ticks/), {
      timeout: 20_000,
      interval: 300,
    });
    expect(errors).toEqual([]);
  },
);
