import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { playHeadless } from "keelson/headless";
import { describe, expect, test, vi } from "vitest";
import { BROWSER } from "../../../tools/testing/browsers.ts";
import { bundle, scratch } from "../../../tools/testing/programs.ts";
import { crypt } from "../../crypt/game.ts";
import { CRYPT, PHONE, useBrowser } from "../testing/page.ts";

const sized = (width, height, deviceScaleFactor = 3) => ({
  ...PHONE,
  viewport: { width, height },
  deviceScaleFactor,
});
const SIDEWAYS = sized(760, 390);
const DOOMED = "?seed=1&hp=3&captain=blackbeard";

describe.runIf(BROWSER)("on a phone", () => {
  const { open } = useBrowser();

  /** A tab with a finger, whose every press is held across frames. */
  async function phone(query, options = PHONE, address = undefined) {
    const tab = await open(query, options, undefined, address);
    const screen = await tab.page.context().newCDPSession(tab.page);
    const touch = (type, ...spots) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints: spots.map(([x, y]) => ({ x, y })) });
    const finger = {
      ...tab,
      touch,
      async button(name) {
        const { x, y, width, height } = await tab.page
          .getByRole("button", { name, exact: true })
          .boundingBox();
        return [x + width / 2, y + height / 2];
      },
      async tap(spot, heldMs = 100, restMs = 500) {
        await touch("touchStart", await spot);
        await tab.pass(heldMs, 20);
        await touch("touchEnd");
        return tab.pass(restMs, 20);
      },
      async drag(from, to) {
        await touch("touchStart", from);
        await tab.pass(50);
        for (const share of [0.5, 1])
          await touch(
            "touchMove",
            from.map((start, i) => start + share * (to[i] - start)),
          );
        await tab.pass(50);
        await touch("touchEnd");
        return tab.pass(300);
      },
      /** Whatever can be pressed and is too small or off the page, and text that is too small. */
      faults: () =>
        tab.page.evaluate(() => {
          const small = [...document.querySelectorAll("button, input, #pad")].filter((element) => {
            const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
            const reachable =
              left >= 0 && top >= 0 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
            return (
              width > 1 && !(reachable && width >= 44 && height >= 44 && element.scrollWidth <= width + 1)
            );
          });
          const font =
            Number.parseFloat(document.querySelector("canvas").getContext("2d").font) / devicePixelRatio;
          return [
            ...small.map(({ id, textContent }) => id || textContent),
            ...(font < 12 ? [`${font}px`] : []),
          ];
        }),
    };
    return finger;
  }

  test("naming a pirate, a whole duel and a rematch all work by touch", async () => {
    const { page, point, tap, button, shows, pass } = await phone("");
    await tap(point("Duel  "));
    await tap(point("Name"));
    await page.keyboard.insertText("Zoë");
    await tap(point("Board the ship"));
    await shows(/^ Zoë [\s\S]*Tap the deck to begin/);
    const pad = await page.locator("#pad").boundingBox();
    const row = async () => (await pass()).split("\n").findIndex((row) => /[\\/]@|@[\\/]/.test(row));
    const before = await row();
    await tap([pad.x + pad.width / 2, pad.y + 10]);
    expect(await row()).toBe(before - 1);
    const attack = await button("Attack");
    for (let i = 0; i < 200 && !(await tap(attack, 100, 650)).includes("Seed:"); i++);
    expect(await page.getByRole("log").textContent()).toMatch(/Your (cutlass|pistol)|you stagger/);
    await pass(300);
    const rematch = await button("Rematch");
    await tap(rematch, 50, 100);
    expect(await tap(rematch)).toContain("to begin");
  });

  test.each([
    [["Attack"], 900, "upright", PHONE],
    [["Swap", "Take"], 400, "upright", PHONE],
    [["Attack", "Swap", "Parry"], 1400, "sideways", sized(844, 340)],
  ])(
    "tapping %j after the last blow, %i ms apart and %s, does not dismiss the ending",
    async (names, rest, _, options) => {
      const { tap, button, pass } = await phone(DOOMED, options);
      const spots = await Promise.all(names.map(button));
      for (let i = 0; i < 200 && !(await tap(spots[i % spots.length], 100, rest)).includes("YOU DIED"); i++);
      const picture = await pass();
      const rows = picture.split("\n");
      const advice = "Stop pressing for a moment, and then choose.";
      for (let i = 0; i < 6; i++) {
        const after = (await tap(spots[i % spots.length], 100, rest)).split("\n");
        expect(after.map((row, y) => (row.trim() === advice ? rows[y] : row))).toEqual(rows);
      }
      expect(picture).toContain("YOU DIED");
      expect(await pass()).not.toContain("Downloading");
    },
  );

  test("a double tap on a menu's row does not press what appears beneath it", async () => {
    const { tap, point } = await phone("", sized(667, 375));
    const spot = await point("New voyage");
    await tap(spot, 50, 200);
    expect(await tap(spot)).toContain("Your pirate");
  });

  test.each(["Attack", "Take"])(
    "a finger that is held on %s through the last blow presses nothing as it lifts",
    async (name) => {
      const { touch, tap, button, pass } = await phone(DOOMED);
      await tap(button("Parry"));
      await touch("touchStart", await button(name));
      for (let i = 0; i < 100 && !(await pass(2000, 4)).includes("YOU DIED"); i++);
      await pass(2000);
      await touch("touchEnd");
      expect(await pass(500)).toContain("YOU DIED");
    },
  );

  test.each([
    ["sideways", SIDEWAYS],
    ["upright", PHONE],
  ])(
    "%s, the Yield dialog ignores the finger lifting and a double tap, and sliding off cancels",
    async (_, options) => {
      const { tap, drag, touch, button, point, pass } = await phone("?seed=1", options);
      const [x, y] = await button("Yield");
      await touch("touchStart", [x, y]);
      for (const spot of [
        [200, 100],
        [x, y],
      ])
        await touch("touchMove", spot);
      await pass(100);
      await touch("touchEnd");
      expect(await pass(100)).not.toContain("Surrender?");
      for (const rest of [200, 200, 200, 1000])
        expect(await tap([x - 10, y], 100, rest)).toContain("Surrender?");
      expect(await drag(await button("Fight on"), await point("Surrender?"))).toContain("Surrender?");
      expect(await tap(button("Fight on"))).not.toContain("Surrender?");
    },
  );

  test("a drag scrolls a menu and presses none of its rows", async () => {
    const { drag, point, pass } = await phone("", sized(320, 500));
    expect(await pass()).not.toContain("Watch a recording");
    const [x, y] = await point("Settings");
    expect(await drag([x, y], [x, y - 200])).toMatch(/Saves[\s\S]*Watch a recording/);
  });

  test.each([
    [390, 760, 3],
    [412, 780, 2.625],
    [320, 500, 2],
    [667, 375, 2],
  ])(
    "at %ix%i and ratio %d, text is 12 px and every control 44 px and in reach",
    async (width, height, ratio) => {
      const { tap, button, point, pass, faults } = await phone("", sized(width, height, ratio));
      const steps = [
        () => tap(point("Duel  ")),
        () => tap(point("Board the ship")),
        () => tap(button("Help")),
        () => tap(button("Back")),
        () => tap(button("Yield")),
        () => tap(button("Surrender"), 100, 4000),
        () => tap(button("Watch it")),
      ];
      expect(await faults()).toEqual([]);
      for (const step of steps) {
        await step();
        expect(await faults(), await pass()).toEqual([]);
      }
      expect(await pass()).toMatch(/0:00\.\d\d\/0:02[\s\S]*Playing/);
    },
  );

  test("turning it in mid-fight pauses", async () => {
    const { page, tap, button, shows } = await phone("?seed=1");
    await tap(button("Attack"));
    await page.setViewportSize(SIDEWAYS.viewport);
    await shows("Paused: the screen was turned. Tap the deck.");
  });

  test("the crypt opens a recording with a picker that takes any file, and it can be watched by touch", async () => {
    const run = await playHeadless(crypt("1"));
    run.press("D");
    run.advance(9000);
    run.press("q", "enter");
    const file = join(scratch(), "run.keel");
    writeFileSync(file, run.recordings[0]);

    const { page, tap, button, shows, drag } = await phone("", PHONE, CRYPT);
    await tap(button("Menu"));
    const choosing = page.waitForEvent("filechooser");
    await tap(button("Open a recording"));
    expect(await (await choosing).element().getAttribute("accept")).toBe("");
    await (await choosing).setFiles(file);
    await shows(/@[\s\S]*Playing. Drag to look around/);
    await tap(button("Pause"));
    expect(await tap(button("+5 s"))).toMatch(/0:05\.\d\d\/0:08[\s\S]*Paused/);
    expect(await drag([50, 300], [380, 300])).toContain("Depth 1");
    expect(await tap(button("Verify"))).toContain("Verified");
  });

  test("a game that states no size keeps 80x24 and its pad, and repeated taps do not dismiss its ending", async () => {
    const script = bundle(
      `import { playInBrowser } from "keelson/browser";
      import { toy } from "./engine/testing/toy.ts";
      playInBrowser(toy({ buttons: [["Roll", "roll"], ["End", "end"]] }));`,
      "browser",
    );
    const html = join(scratch(), "index.html");
    writeFileSync(
      html,
      `<meta name="viewport" content="width=device-width"><body><script>${readFileSync(script)}</script>`,
    );
    const { page, tap, button, pass } = await phone("", PHONE, pathToFileURL(html).href);
    expect((await pass()).split("\n").map((row) => row.length)).toEqual(Array(24).fill(80));
    const end = await button("End");
    for (let i = 0; i < 6; i++) await tap(end);
    await vi.waitFor(async () =>
      expect(await page.getByRole("log").textContent()).toBe(
        "Over. The end.Stop pressing for a moment, and then choose.",
      ),
    );
    expect([await page.locator("#pad").isVisible(), await page.locator("#bar").textContent()]).toEqual([
      true,
      "Quit",
    ]);
  });
});
