import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BROWSER } from "../../../tools/testing/browsers.ts";
import { bundle, node, PIRATEDUEL, scratch, sleep, start } from "../../../tools/testing/programs.ts";
import { inTerminal } from "../../../tools/testing/terminal.ts";
import { goldenDuels } from "../testing/golden.ts";
import { paintPixels, useBrowser } from "../testing/page.ts";

test("the page is under 300 KB gzipped, and credits what it bundles", () => {
  const html = readFileSync("dist/web/index.html", "utf8");
  expect(gzipSync(html).length).toBeLessThan(300_000);
  expect(html).toMatch(
    /<title>Pirate Duel<[\s\S]*rel="icon"[\s\S]*github.com\/NateTheGreatt\/bitECS[\s\S]*Ondrej Zara/,
  );
  expect(readdirSync("dist/web")).toEqual(["index.html"]);
});

/** Runs in the page: keeps the samples of each sound that is started. */
function listen() {
  const { start } = AudioBufferSourceNode.prototype;
  window.heard = [];
  AudioBufferSourceNode.prototype.start = function () {
    window.heard.push(this.buffer.getChannelData(0));
    start.call(this);
  };
}

/** Runs in the page: keeps the text that is copied. */
function watchClipboard() {
  navigator.clipboard.writeText = async (text) => void Object.assign(window, { copied: text });
}

describe.runIf(BROWSER)("in Chromium", () => {
  const { profile, open } = useBrowser();

  test("30 seeded duels end on the same checksums as in Node", async () => {
    const { page } = await open();
    await page.addScriptTag({
      path: bundle(
        'import { goldenDuels } from "./games/pirate-duel/testing/golden.ts"; window.goldenDuels = goldenDuels;',
        "browser",
      ),
    });
    expect(await page.evaluate(() => window.goldenDuels(30))).toEqual(goldenDuels(30));
  });

  test("a duel by keyboard plays sounds, reaches screen readers, gives a link that works, and verifies in Node", async () => {
    const { page, press, shows, pass, fight } = await open(
      "?seed=5&captain=Anne-Bonny&weapons=axe",
      {},
      listen,
    );
    const opening = await pass();
    await fight(() => press("Space"));
    expect(await page.getByRole("log").textContent()).toMatch(/axe (hits|misses)[\s\S]*Enter: Rematch/);
    expect(await page.evaluate(() => window.heard.length)).toBeGreaterThan(2);

    const downloading = page.waitForEvent("download");
    await press("c");
    const file = join(scratch(), "duel.keel");
    await (await downloading).saveAs(file);
    expect((await node(PIRATEDUEL, ["replay", file, "--verify"])).stdout).toContain("Verified");

    await page.evaluate(watchClipboard);
    await press("i");
    await shows("The link is copied.");
    const link = await page.evaluate(() => window.copied);
    expect(link).toContain("?seed=5&captain=anne-bonny&");
    await page.goto(link);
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

  test.each([1, 1.5, 3])(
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
          // Less than a cell is left over.
          expect([
            size.width * deviceScaleFactor - pixels < 12 * deviceScaleFactor,
            box.right <= size.width,
            box.bottom <= size.height,
          ]).toEqual([true, true, true]);
        }, 10_000);
        await shows("PIRATE DUEL");
      }
    },
  );

  test("leaving a duel removes it from the address", async () => {
    const { page, press, shows } = await open("?seed=7");
    await shows("to begin");
    await press("q", "Enter");
    await page.reload();
    await shows("New voyage");
  });

  test("Share copies a voyage's summary with its link", async () => {
    const { page, press, shows, pass } = await open("?voyage=7");
    await page.evaluate(watchClipboard);
    for (let i = 0; i < 200 && !(await pass(1000, 10)).includes("HERE ENDS"); i++) await press("Enter");
    await press("i");
    await shows("are copied");
    expect(await page.evaluate(() => window.copied)).toMatch(
      /^Stowaway, Freebooter.*\n\$ - slain by a crew\n.*seed 7\n.*\?voyage=7$/,
    );
  });

  test("a canvas that loses its context is repainted when it is back", async () => {
    const { page, pass } = await open("?seed=1", {}, paintPixels);
    const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    const before = await picture();
    await page.locator("canvas").evaluate((canvas) => canvas.getContext("2d").reset());
    await pass(100);
    expect(await picture()).not.toBe(before);
    await page.locator("canvas").dispatchEvent("contextrestored");
    expect(await picture()).toBe(before);
  });

  test("the mouse hovers, scrolls and fights", async () => {
    const { page, pass, point, click, shows, where } = await open("?seed=1");
    await page.mouse.move(...(await point("((")));
    await shows("A sail: stops sight");
    await click("to begin");
    await click(". + ");
    await pass(1500);
    expect(await where()).toEqual([27, 9]);
    await page.mouse.move(...(await point("((")));
    for (const button of ["left", "right"]) await page.mouse.down({ button });
    expect(await pass(100)).toContain("parrying");
    for (const button of ["right", "left"]) await page.mouse.up({ button });
    await click("Q quit");
    await click("[Enter] Quit");
    await click("Settings");
    expect(await pass()).not.toContain("Restore the usual keys");
    await page.mouse.wheel(0, 200);
    await shows("Restore the usual keys");
  });

  test("a parry, a shot and a hit are played, and differ in length, pitch and noise", async () => {
    const { page } = await open("", {}, listen);
    await page.addScriptTag({
      path: bundle(
        `import { Speaker } from "./engine/hosts/browser/speaker.ts";
        import { SOUNDS } from "./games/pirate-duel/scenes/duel/sounds.ts";
        window.play = (name) => new Speaker().play(SOUNDS[name]);`,
        "browser",
      ),
    });
    const heard = await page.evaluate(async () => {
      for (const name of ["parry", "shot", "hit"]) await window.play(name);
      return window.heard.map((samples) => ({
        seconds: samples.length / 44100,
        hertz:
          (samples.filter((sample, i) => sample > 0 && samples[i - 1] <= 0).length * 44100) / samples.length,
        peak: Math.max(...samples),
      }));
    });
    const [parry, shot, hit] = heard;
    expect([parry.hertz, parry.seconds]).toEqual([expect.closeTo(1760, -2), expect.closeTo(0.43, 1)]);
    expect([shot.hertz > 8000, shot.seconds]).toEqual([true, expect.closeTo(0.45, 1)]);
    expect([hit.hertz, hit.seconds]).toEqual([expect.closeTo(100, -1.5), expect.closeTo(0.16, 1)]);
    expect(heard.map(({ peak }) => peak > 0.1 && peak <= 1)).toEqual([true, true, true]);
  });

  test("a browser with no audio plays on in silence", async () => {
    const { press, fight, pass } = await open(
      "?seed=1&hp=3&captain=blackbeard",
      {},
      () => delete window.AudioContext,
    );
    await fight(() => press("Space"));
    expect(await pass()).toContain("Rematch");
  });

  test("web --inspect opens at a duel that has the inspector and names its systems, and the plain page has none", async () => {
    const server = start(process.execPath, [PIRATEDUEL, "web", "--inspect", "--port", "0"]);
    onTestFinished(() => server.child.kill());
    const [address] = await vi.waitFor(() => /http:\S+\//.exec(server.output.stdout).slice(), 20_000);
    const { press, shows } = await open("", {}, undefined, address);
    await shows("0 opens the inspector");
    await press("0", ">", "Space", "Space", "Space");
    await shows(/gear[\s\S]*orders[\s\S]*judging/);
    expect(await (await open("?seed=1")).pass()).not.toContain("inspector");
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

  test("the crypt runs on the browser's real animation frames", async () => {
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
