import { describe, expect, test } from "vitest";
import { BROWSER } from "../../../tools/testing/browsers.ts";
import { useBrowser } from "../testing/page.ts";

describe.runIf(BROWSER)("a keyboard in Chromium", () => {
  const { open } = useBrowser();

  test.each([30, 144])(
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

  test("an unbound or non-Latin letter steers by its position, and browser shortcuts still work", async () => {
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

  test.each([
    ["AZERTY", { q: "KeyA", r: "KeyR", e: "KeyE", f: "KeyF" }],
    ["Dvorak", { q: "KeyX", r: "KeyO", e: "KeyD", f: "KeyY" }],
  ])("on %s each action is on the letter that the screen names", async (_, codes) => {
    const { page, pass } = await open("?seed=1&weapons=cutlass");
    const results = { r: "first reach the boat", e: "no other weapon", f: "parrying", q: "Quit the duel?" };
    for (const [key, result] of Object.entries(results)) {
      await page.evaluate((init) => dispatchEvent(new KeyboardEvent("keydown", init)), {
        key,
        code: codes[key],
      });
      expect(await pass(100)).toContain(result);
    }
  });

  test("a key that is let go under Cmd, which macOS does not report, stops the walk", async () => {
    const { page, pass, where } = await open("?seed=1");
    await page.keyboard.down("a");
    await pass(100);
    await page.keyboard.down("Meta");
    await page.keyboard.down("a");
    await page.keyboard.up("Meta");
    await pass(1500);
    expect(await where()).toEqual([32, 6]);
  });

  test("keypad 5 halts a run as Firefox reports it with Num Lock off", async () => {
    const { page, pass, press, where } = await open("?seed=1&armor=none");
    await press("Shift+ArrowLeft");
    await pass(300);
    await page.evaluate(() =>
      dispatchEvent(new KeyboardEvent("keydown", { key: "Unidentified", code: "Numpad5" })),
    );
    const stopped = await where();
    await pass(600);
    expect(await where()).toEqual(stopped);
  });

  test("holding a key that pauses or opens a dialog acts once", async () => {
    const { page, pass, press } = await open("?seed=1");
    await press(".");
    await pass(100);
    for (const [key, result] of Object.entries({ p: "Paused", "?": "How to duel", q: "Quit the duel?" })) {
      for (let repeat = 0; repeat < 5; repeat++) {
        await page.keyboard.down(key);
        expect(await pass(300)).toContain(result);
      }
      await page.keyboard.up(key);
      await press("Escape");
      await pass(500);
    }
  });

  test("the name is an ordinary field: a long IME composition can be converted, and the caret shows", async () => {
    const { page, press, shows, pass } = await open();
    await press("Enter");
    const ime = await page.context().newCDPSession(page);
    for (const text of ["かいぞくおうにおれ", "かいぞくおうにおれは", "海賊王"]) {
      await ime.send("Input.imeSetComposition", {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
      await pass(50);
      expect(await page.locator("#field").inputValue()).toBe(text);
    }
    await ime.send("Input.insertText", { text: "海賊王" });
    await press("ArrowLeft", "ArrowLeft");
    await shows(/海 ?\| ?賊 ?王/);
    await page.keyboard.type("abcdefghijklmnop");
    expect(await page.locator("#field").inputValue()).toBe("海abcdefghij賊王");
  });

  test("a key that cannot be bound says so", async () => {
    const { click, press, shows } = await open();
    await click("Settings");
    await click("Attack");
    await press("F2");
    await shows("That key cannot be bound");
    await press("z");
    await shows("Attack now has: Z");
  });
});
