import { playHeadless } from "keelson/headless";
import { describe, expect, test } from "vitest";
import { BROWSER } from "../../../tools/testing/browsers.ts";
import { toy } from "../../testing/toy.ts";
import { usePhone } from "./testing/phone.ts";

describe.runIf(BROWSER)("on a small phone", () => {
  const phone = usePhone();

  async function drop(page, file) {
    await page.evaluate((bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "run.keel"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, Array.from(file));
  }

  async function pick(page, file) {
    const choosing = page.waitForEvent("filechooser");
    await page.locator("canvas").tap();
    await page.evaluate(() => window.game.app.pickRecording());
    await (await choosing).setFiles({ name: "run.keel", mimeType: "text/plain", buffer: Buffer.from(file) });
  }

  test.each([
    ["dropped", 320, 568, drop],
    ["picked", 568, 320, pick],
  ])("a file that is %s can be taken over at %ix%i", async (_, width, height, give) => {
    const host = await playHeadless(toy());
    host.press("D");
    host.advance(500);
    host.press("e");
    host.advance(2000);
    const { page, button, faults } = await phone(width, height, { takesOver: true });
    await give(page, host.recordings[0]);
    await button("Take over").waitFor();
    await button("Play").waitFor();
    expect(await faults()).toEqual([]);
    await button("Take over").tap();
    await page.locator("#pad").waitFor();
    expect(await page.evaluate(() => window.game.play.sim.world.tick)).toBe(30);
  });
});
