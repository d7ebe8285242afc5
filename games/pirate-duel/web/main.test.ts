import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { BROWSER } from "../../../tools/testing/chromium.ts";
import { bundle, node, PIRATEDUEL, scratch, sleep } from "../../../tools/testing/programs.ts";
import { inTerminal } from "../../../tools/testing/terminal.ts";
import { goldenDuels } from "../testing/golden.ts";
import { useBrowser } from "../testing/page.ts";

const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

test("the page is under 100 KB gzipped, and credits what it bundles", () => {
  const html = readFileSync("dist/web/index.html", "utf8");
  expect(gzipSync(html).length).toBeLessThan(100_000);
  expect(html).toMatch(
    /<title>Pirate Duel<[\s\S]*rel="icon"[\s\S]*github.com\/NateTheGreatt\/bitECS[\s\S]*Ondrej Zara/,
  );
  expect(readdirSync("dist/web")).toEqual(["index.html"]);
});

describe.runIf(BROWSER)("in Chromium", () => {
  const { profile, open } = useBrowser();

  test("100 seeded duels end on the same checksums as in Node", async () => {
    const { page } = await open();
    await page.addScriptTag({
      path: bundle(
        'import { goldenDuels } from "./games/pirate-duel/testing/golden.ts"; window.goldenDuels = goldenDuels;',
        "browser",
      ),
    });
    expect(await page.evaluate(() => window.goldenDuels(100))).toEqual(goldenDuels(100));
  });

  test("a duel by keyboard reaches screen readers, gives a link that works, and verifies in Node", async () => {
    const { page, press, shows, pass, fight } = await open("?seed=5&captain=Anne-Bonny&weapons=axe");
    const opening = await pass();
    await fight(() => press("Space"));
    expect(await page.getByRole("log").textContent()).toMatch(/axe (hits|misses)[\s\S]*Enter: Rematch/);

    const downloading = page.waitForEvent("download");
    await press("c");
    const file = join(scratch(), "duel.keel");
    await (await downloading).saveAs(file);
    expect((await node(PIRATEDUEL, ["replay", file, "--verify"])).stdout).toContain("Verified");

    await press("i");
    await shows("address bar");
    expect(page.url()).toContain("?seed=5&captain=anne-bonny&");
    await page.reload();
    await shows(opening);
    await press("Space");
    await pass(100);
    expect(await page.getByRole("log").textContent()).toContain("Anne: ");
  });

  test("a duel recorded in a terminal opens by picker or drop, and verifies", async () => {
    const terminal = inTerminal([PIRATEDUEL, "duel"]);
    await terminal.shows("to begin");
    terminal.type("W x\r");
    await terminal.shows("YOU SURRENDERED");
    terminal.type("\x03");
    await terminal.exited;
    const recent = join(terminal.home, "pirate-duel/recent");
    const file = join(recent, readdirSync(recent)[0]);

    const { page, point, press, shows } = await open();
    const choosing = page.waitForEvent("filechooser");
    await page.mouse.click(...(await point("Watch a recording")));
    await (await choosing).setFiles(file);
    await shows("V verify");
    await press("v");
    await shows(/Verified: all \d+ ticks/);
    await press("q");

    const drop = (bytes) =>
      page.evaluate((bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], "x.keel"));
        dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
      }, bytes);
    await drop([1, 2, 3]);
    await shows("not a recording");
    await drop([...readFileSync(file)]);
    await shows("V verify");
  });

  test("on a phone, naming a pirate and a whole duel work by touch", async () => {
    const { page, point, pass, shows, where, fight } = await open("", PHONE);
    await page.touchscreen.tap(...(await point("Duel  <")));
    await shows("Your pirate");
    await page.getByPlaceholder("name").tap();
    await page.keyboard.insertText("Zoë");
    await page.touchscreen.tap(...(await point("Board the ship")));
    await shows(/^ Zoë .*Calico Jack/);

    const pad = await page.locator("#pad").boundingBox();
    await page.touchscreen.tap(pad.x + 0.2 * pad.width, pad.y + 0.2 * pad.height);
    await pass(500);
    expect(await where()).toEqual([32, 5]);
    const attack = await page.getByText("Attack", { exact: true }).boundingBox();
    for (const button of await page.locator("#buttons button").all()) {
      const { y, height } = await button.boundingBox();
      expect([height >= 40, y + height <= 760]).toEqual([true, true]);
    }
    await fight(() => page.touchscreen.tap(attack.x + 20, attack.y + 20));
    expect(await page.getByRole("log").textContent()).toMatch(/Your (cutlass|pistol)/);
    await page.getByRole("button", { name: "Rematch" }).tap();
    await shows("to begin");
  });

  test.each([1, 1.5, 2, 3])(
    "at pixel ratio %d it fills the window with whole pixels, and follows a resize",
    async (deviceScaleFactor) => {
      const { page, shows } = await open("", { deviceScaleFactor });
      for (const size of [
        { width: 1280, height: 720 },
        { width: 901, height: 555 },
      ]) {
        await page.setViewportSize(size);
        await vi.waitFor(async () => {
          const { box, pixels } = await page
            .locator("canvas")
            .evaluate((canvas) => ({ box: canvas.getBoundingClientRect().toJSON(), pixels: canvas.width }));
          expect(box.width * deviceScaleFactor).toBeCloseTo(pixels, 1);
          expect(box.x * deviceScaleFactor).toBeCloseTo(Math.round(box.x * deviceScaleFactor), 1);
          // Less than a pixel a column is left over.
          expect([
            size.width * deviceScaleFactor - pixels < 80,
            box.right <= size.width,
            box.bottom <= size.height,
          ]).toEqual([true, true, true]);
        }, 10_000);
        await shows("PIRATE DUEL");
      }
    },
  );

  test.each([30, 60, 144])(
    "at %i Hz, two held keys walk the same diagonal, and stop when let go",
    async (rate) => {
      const { page, pass, where } = await open("?seed=1&armor=none");
      for (const key of ["ArrowLeft", "KeyS"]) await page.keyboard.down(key);
      await pass(333, rate);
      for (const key of ["ArrowLeft", "KeyS"]) await page.keyboard.up(key);
      await pass(1000, rate);
      expect(await where()).toEqual([31, 8]);
    },
  );

  test("WASD goes by position and ? by character, while shortcuts stay the browser's", async () => {
    const { page, pass, where, shows } = await open("?seed=1");
    const taken = (init) =>
      page.evaluate((init) => {
        const used = !dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true }));
        dispatchEvent(new KeyboardEvent("keyup", init));
        return used;
      }, init);
    for (const [key, code] of [
      ["z", "KeyW"],
      ["ф", "KeyA"],
    ]) {
      await taken({ key, code });
      await pass(300);
    }
    expect(await where()).toEqual([32, 5]);
    const events = [
      { key: " " },
      { key: "ArrowDown" },
      { key: "r", ctrlKey: true },
      { key: "l", metaKey: true },
      { key: "F5" },
    ];
    expect(await Promise.all(events.map(taken))).toEqual([true, true, false, false, false]);
    await taken({ key: "?", code: "KeyM", shiftKey: true });
    await shows("How to duel");
  });

  test.each([
    ["blur", "lost focus"],
    ["visibilitychange", "was hidden"],
  ])("%s pauses and releases the keys", async (type, reason) => {
    const { page, pass, press, where } = await open("?seed=1");
    await page.keyboard.down("ArrowLeft");
    await pass(100);
    await page.evaluate((type) => document.dispatchEvent(new Event(type, { bubbles: true })), type);
    expect(await pass(5000)).toContain(reason);
    await press("Enter");
    await pass(1000);
    expect(await where()).toEqual([32, 6]);
  });

  test("a bad address gets a message, as text", async () => {
    const { page, shows, press } = await open("?captain=<script>alert(1)</script>");
    await shows(/no captain "<script>alert\(1\)<\/script>"[\s\S]*calico-jack/);
    expect(await page.locator("script").count()).toBe(1);
    await press("Enter");
    await shows("New voyage");
  });

  test.each([
    ["no-preference", false],
    ["reduce", true],
  ])("with reduced motion set to %s, the waves are still: %s", async (reducedMotion, still) => {
    const { pass } = await open("", { reducedMotion });
    expect((await pass()) === (await pass(2000))).toBe(still);
  });

  test("the crypt runs here too, on the browser's own frames", async () => {
    const page = await (await profile()).newPage();
    await page.goto(pathToFileURL(resolve("dist/crypt/index.html")).href);
    await sleep(300);
    const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    const before = await picture();
    await page.keyboard.press("Enter");
    await vi.waitFor(async () => expect(await picture()).not.toBe(before), 10_000);
    expect([await page.title(), await page.getByRole("alert").count()]).toEqual(["Crypt", 0]);
  });
});
