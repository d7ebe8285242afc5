import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { BROWSER, launch } from "../../../../tools/testing/browsers.ts";
import { bundle, scratch } from "../../../../tools/testing/programs.ts";

describe.runIf(BROWSER)("tiles", () => {
  let [browser, page, script] = [null, null, null];
  // In this window a cell is 8x16 pixels, and a pixel of a sprite is 4x4.
  const viewport = { width: 400, height: 300 };
  beforeAll(async () => {
    browser = await launch();
    page = await browser.newPage({ viewport });
  });
  afterAll(() => browser.close());

  async function open(setUp, view, tab = page) {
    const source = 'import { start } from "./engine/hosts/browser/testing/tile-page.ts"; start(setUp, view);';
    script ??= readFileSync(bundle(source, "browser"));
    const html = join(scratch(), "index.html");
    const policy = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";
    writeFileSync(
      html,
      `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}"><body>
      <script>setUp = ${JSON.stringify(setUp)}; view = ${view}</script><script type="module">${script}</script>`,
    );
    await tab.goto(pathToFileURL(html).href);
    await tab.waitForFunction(() => "runs" in window);
  }
  const runs = (...place) => page.evaluate((place) => window.runs(...place), place);
  const floors = (screen) => {
    const camera = new Camera(screen, { width: 99, height: 99 }, { x: 0, y: 0 });
    for (const cell of camera.cells()) {
      camera.draw(cell, " ", 0, 0x111111);
      camera.sprite(cell, "floor");
    }
  };

  test("sprites stack, take their tints, and show the background where they are clear", async () => {
    await open({ tiles: {} }, (screen) => {
      screen.text(0, 0, "@@@@@@", 0xffffff, 0x000040);
      screen.sprite(0, 0, "floor");
      screen.sprite(0, 0, "dot");
      screen.sprite(2, 0, "floor", 0x80ff00);
      screen.sprite(2, 0, "dot", 0xff80ff);
      screen.sprite(4, 0, "dot");
    });
    expect([await runs(0, 0, 2), await runs(2, 0, 2), await runs(4, 0, 2)]).toEqual([
      "804020 4, 00ff00 8, 804020 4",
      "404000 4, 008000 8, 404000 4",
      "000040 4, 00ff00 8, 000040 4",
    ]);
  });

  test("a dialog hides sprites, or half of one, and they return when it closes", async () => {
    await open({ tiles: {} }, floors);
    await page.evaluate(() => {
      app.push({
        overlay: true,
        draw: (screen) => screen.fill({ x: 1, y: 0, width: 2, height: 1 }, 0x0000ff),
      });
      openDialog(app, { title: "", text: "", choices: [] });
    });
    expect([await runs(0, 0, 4), await runs(1, 7, 48)]).toEqual([
      "804020 8, 0000ff 16, 804020 8",
      "10141c 384",
    ]);
    await page.evaluate(() => [app.pop(), app.pop()]);
    expect([await runs(0, 0, 4), await runs(1, 7, 48)]).toEqual(["804020 32", "804020 384"]);
  });

  test("a cursor, its area and a glyph show over sprites, and leave no trace", async () => {
    await open({ tiles: {} }, floors);
    await page.evaluate(() =>
      pickCell(app, { targets: [{ x: 1, y: 1 }], describe: () => "", area: () => [{ x: 1, y: 2 }] }),
    );
    expect([await runs(2, 1, 2), await runs(3, 2, 1)]).toEqual(["809fcf 16", "ff7c20 8"]);
    expect(await runs(1, 1, 1)).not.toBe("804020 8");
    await page.evaluate(() => {
      app.pop();
      app.push({ overlay: true, draw: (screen) => screen.textForSprite(2, 1, "█", 0xff0000) });
    });
    expect(await runs(2, 1, 2)).toMatch(/^804020 \d.*ff0000.*804020 \d$/);
    await page.evaluate(() => app.pop());
    expect(await runs(0, 1, 6)).toBe("804020 48");
  });

  test("more tints than the cache holds are all drawn right", async () => {
    // A glyph of 64x64 pixels leaves room for 256 tinted slices.
    await page.setViewportSize({ width: 1280, height: 960 });
    onTestFinished(() => page.setViewportSize(viewport));
    await open({ font: { width: 64, height: 64, background: "#000" } }, (screen) => {
      for (let i = 0; i < 300; i++) screen.text(i % 20, Math.floor(i / 20), "A", 0x100000 + i);
    });
    expect([await runs(0, 0, 2, 0), await runs(18, 14, 2, 0)]).toEqual([
      "100000 64, 100001 64",
      "10012a 64, 10012b 64",
    ]);
  });

  test.each([1, 1.5, 2])(
    "at ratio %d, every pixel of a sprite reaches the display as the same square",
    async (ratio) => {
      // An emulated ratio places the canvas on whole CSS pixels, so this size needs no finer margins.
      const tab = await browser.newPage({ viewport: { width: 340, height: 260 }, deviceScaleFactor: ratio });
      onTestFinished(() => tab.close());
      const view = (screen) => {
        for (let y = 0; y < screen.height; y++)
          for (let x = 0; x < screen.width; x += 2) screen.sprite(x, y, "checks");
      };
      await open({ tiles: {} }, view, tab);
      await tab.evaluate(() => app.frame(0));
      const found = await tab.evaluate(
        async (bytes) => {
          const image = await createImageBitmap(
            new Blob([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))]),
          );
          const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
          context.drawImage(image, 0, 0);
          const lines = [
            [0, image.height >> 1, image.width, 1],
            [image.width >> 1, 0, 1, image.height],
          ];
          const runs = lines.flatMap((line) => {
            const pixels = [...new Uint32Array(context.getImageData(...line).data.buffer)].map(
              (abgr) => `${abgr.toString(16)} `,
            );
            return pixels
              .join("")
              .match(/(\w+ )\1*/g)
              .map((run) => `${run.slice(0, 8)} ${run.length / 9}`);
          });
          // The page around the canvas is black.
          return [...new Set(runs)].filter((run) => !run.startsWith("ff000000")).sort();
        },
        (await tab.screenshot()).toString("base64"),
      );
      const side = { 1: 4, 1.5: 6, 2: 8 }[ratio];
      expect(found).toEqual([`ffff0000 ${side}`, `ffffffff ${side}`]);
    },
  );

  test("the switch to ASCII works at once, and is remembered", async () => {
    await open({ tiles: {} }, (screen) => {
      screen.fill({ x: 0, y: 0, width: 2, height: 1 }, 0x000040);
      screen.sprite(0, 0, "floor");
    });
    const state = async () => [await page.evaluate(() => app.tiles.on), await runs(0, 0, 2)];
    for (const expected of [
      [false, "000040 16"],
      [true, "804020 16"],
    ]) {
      await page.evaluate(() => app.tiles.toggle());
      expect(await state()).toEqual(expected);
      await page.reload();
      await page.waitForFunction(() => "runs" in window);
      expect(await state()).toEqual(expected);
    }
  });

  test.each([
    { background: "transparent", width: 8, height: 16 },
    { background: "#000", width: 8, height: 16, ink: "#aaa" },
    { background: "#f0f", width: 8, height: 8 },
  ])("a font of %j draws text in each cell's colours", async (font) => {
    await open({ font }, (screen) => screen.text(0, 0, "A░Ж█", 0xff8000, 0x000040));
    const width = font.height === 8 ? 16 : 8;
    expect([await runs(0, 0, 1, 0.25), await runs(0, 0, 1, 0.75), await runs(1, 0, 1)]).toEqual([
      `ff8000 ${width}`,
      `000040 ${width}`,
      `ff8000 ${width / 2}, 000040 ${width / 2}`,
    ]);
    // One is not in the code page, and the other is blank in this font.
    for (const x of [2, 3]) expect(await runs(x, 0, 1)).not.toBe(`000040 ${width}`);
  });

  test("beside a square font, a square sprite covers one column", async () => {
    await open({ tiles: {}, font: { background: "#000", width: 8, height: 8 } }, (screen) => {
      screen.text(0, 0, "░░", 0xffffff);
      screen.sprite(0, 0, "dot");
    });
    expect(await runs(0, 0, 2)).toBe("000000 4, 00ff00 8, 000000 4, ffffff 8, 000000 8");
  });

  test("a bad sheet or font is explained, and the game plays in ASCII", async () => {
    await open({ tiles: { size: 0 } }, (screen) => screen.text(0, 0, "█", 0xff0000));
    expect(await runs(0, 0, 1)).toContain("ff0000");
    expect(await page.evaluate(() => [app.tiles, String(app.display.screen)])).toEqual([
      undefined,
      expect.stringContaining("Playing in ASCII. The tile sheet is 16x8 pixels"),
    ]);
    const mistakes = [
      [{ tiles: { bytes: [1, 2, 3] } }, "The tile sheet is not an image that this browser can read."],
      [{ tiles: { image: "sprites.png" } }, "The tile sheet must be the bytes of a file"],
      [{ tiles: { size: 5 } }, "The tile sheet is 16x8 pixels, which does not divide into sprites of 5x5."],
      [
        { tiles: { sprites: { troll: [4, 0] } } },
        'The sprite "troll" is at [4,0], but the sheet has [0,0] to [3,1].',
      ],
      [
        { font: { background: "#000", width: 8.5, height: 8 } },
        "The font is 136x128 pixels, which does not divide",
      ],
      [{ font: { background: "#fff", ink: "#000", width: 8, height: 8 } }, "no glyphs that are light"],
      [
        { tiles: {}, font: { background: "#000", width: 8, height: 14 } },
        "do not line up with glyphs of 8x14.",
      ],
    ];
    for (const [setUp, message] of mistakes)
      expect(await page.evaluate((setUp) => problem(setUp), setUp)).toContain(message);
  });

  test("a window that is too small for whole pixels shows ASCII, and says so", async () => {
    await open({ font: { width: 32, height: 32, background: "#000" } }, (screen) =>
      screen.text(0, 0, "█", 0xff0000),
    );
    expect(await runs(0, 0, 1)).toContain("ff0000");
    expect(await page.getByRole("log").textContent()).toBe("The window is too small for tiles.");
  });
});
