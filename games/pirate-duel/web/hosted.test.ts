// The page as another site hosts it: with that site's query, in a frame, or on plain HTTP.

import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { BROWSER } from "../../../tools/testing/browsers.ts";
import { instrument, openTab, useBrowser } from "../testing/page.ts";

const SITE = "http://games.test/";
const GAME = "http://files.test/html/12/index.html";

describe.runIf(BROWSER)("on another site", () => {
  const { profile } = useBrowser();

  /** A browser whose every request is answered here. `SITE` is the page that holds `frame`. */
  async function browse(frame = "") {
    const context = await profile();
    const game = readFileSync("dist/web/index.html");
    await context.route("**", (route) =>
      route.fulfill({ contentType: "text/html", body: route.request().url() === SITE ? frame : game }),
    );
    return context;
  }

  test("a sandboxed frame with no clipboard shows a shared link as text, and keeps its keys from the game", async () => {
    const source = `${GAME}?v=1782564073&seed=7#secret`;
    const context = await browse(`<iframe sandbox="allow-scripts" width="800" height="480" src="${source}">`);
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.addInitScript(instrument);
    await page.addInitScript(() => {
      history.replaceState = () => {
        throw new DOMException("This frame may not.", "SecurityError");
      };
    });
    await page.goto(SITE);
    const [, frame] = page.frames();
    const pass = (ms = 0) => frame.evaluate((ms) => window.pass(ms, 8), ms);
    const press = async (key, ms = 500) => page.keyboard.press(key).then(() => pass(ms));
    await vi.waitFor(async () => expect(await pass()).toContain("storage is blocked"), 20_000);
    await frame.locator("#stage").focus();
    await press("Enter");
    await press("x");
    await press("Enter", 4000);

    const dialog = frame.getByRole("dialog");
    for (const close of [
      () => press("Enter"),
      () => press("Escape"),
      () => dialog.getByRole("button").click(),
    ]) {
      await press("i");
      const selected = (box) => box.value.slice(box.selectionStart, box.selectionEnd);
      expect(await dialog.getByRole("textbox").evaluate(selected)).toMatch(
        /^http:\/\/files\.test\/html\/12\/index\.html\?seed=7&captain=calico-jack[^#]*$/,
      );
      await press("m");
      await close();
      expect([await dialog.count(), await pass(500)]).toEqual([0, expect.stringContaining("Rematch")]);
    }
    expect(await press("m")).toContain("New voyage");
    expect(errors).toEqual([]);
  });

  test("plain HTTP says how to keep a download, and the site's query stays in the address but out of a link", async () => {
    const { page, press, pass, shows } = await openTab(
      await browse(),
      "?v=1&seed=7&key=a%20b",
      undefined,
      GAME,
    );
    await press("x", "Enter");
    await pass(4000, 8);
    await press("c");
    await shows("If the browser blocks the download, choose Keep");
    await press("i");
    expect(await page.getByRole("dialog").getByRole("textbox").inputValue()).not.toMatch(/v=1|key=/);
    // The end of the tap that opened the dialog.
    await page.getByRole("button", { name: "Close" }).dispatchEvent("click", { detail: 1 });
    expect(await page.getByRole("dialog").count()).toBe(1);
    await press("Escape", "m");
    await shows("New voyage");
    expect(await page.evaluate("location.href")).toBe(`${GAME}?v=1&key=a%20b`);
  });
});
