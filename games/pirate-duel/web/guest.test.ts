import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BROWSER } from "../../../tools/testing/browsers.ts";
import { PIRATEDUEL, scratch } from "../../../tools/testing/programs.ts";
import { inTerminal } from "../../../tools/testing/terminal.ts";
import { useBrowser } from "../testing/page.ts";
import { forwarded, hosting, linkIn, pacer, UNSEEN, verified } from "../testing/players.ts";

/** Runs in the page: frames come in real time, and as in any browser, not while it is hidden. */
function live() {
  let last = performance.now();
  setInterval(() => {
    const ms = performance.now() - last;
    last += ms;
    if (ms > 0 && !document.hidden) window.pass(ms, 1000 / ms);
  }, 33);
}

function hide() {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

describe.runIf(BROWSER)("the guest's page", () => {
  const { open } = useBrowser();
  const visit = (link) => open(new URL(link).hash, {}, live, link.split("#")[0]);

  test("duels a terminal, through a hidden tab and a reload, and names stay text", async () => {
    const [bot, folder] = [pacer(), scratch()];
    const [hosts, guests] = ["host.keel", "guest.keel"].map((name) => join(folder, name));
    const flags = ["--seed", "7", "--name", "<img src=x>\x1b[2J", "--bot", bot.file, "--record", hosts];
    const host = inTerminal([PIRATEDUEL, "host", "--port", "0", ...flags]);
    const line = await forwarded(await linkIn(() => host.screen));
    const { page, shows, press, click } = await visit(line.link);

    await shows("<img src=x>?[2J is ready.");
    await page.keyboard.insertText("<b>\x1b]0;hi\x07");
    await host.shows(/<b>.?\]0;hi.? is still choosing/);
    await press("Enter", "Enter");
    await shows(/Get ready: \d/);
    await bot.playsOn();

    await page.evaluate(hide);
    await host.shows(/Paused by <b>.?\]0;hi/);
    await page.reload();
    await shows(/<b>.?\]0;hi[\s\S]*Paused by you/);
    await press("Space");
    await bot.playsOn();

    bot.surrender();
    await host.shows(/YOU SURRENDERED[\s\S]*You 0, <b>.* 1\./);
    await shows(/VICTORY[\s\S]*You 1, <img src=x>\?\[2J 0\./);
    const lasted = /\d+ seconds\. Seed: 7/.exec(host.screen)[0];
    await shows(lasted);
    expect(await page.locator("#log").textContent()).toContain("<img src=x>?[2J surrenders to you");
    expect(await page.locator("img, b").count()).toBe(0);
    expect(host.output).not.toContain("\x1b]0;hi");

    const downloading = page.waitForEvent("download");
    await click("Keep a copy");
    await (await downloading).saveAs(guests);
    // The page's copy begins where it came back.
    const [whole, part] = await Promise.all([hosts, guests].map(verified));
    expect(part.length).toBeGreaterThan(0);
    expect(part).toEqual(whole.slice(-part.length));

    await click("Leave");
    await click("[Enter] Leave");
    await shows(/You have left the match[\s\S]*You can close this page/);
    await host.shows(/<b>.* has left the match/);
  });

  test("says what is wrong with a link, and joins once it is put right", async () => {
    const { link } = await hosting("--name", "Mary", ...UNSEEN);
    const [address] = link.split("#");
    const { page, shows } = await visit(address);
    await shows(/has no code after a #[\s\S]*whole\s+link/);
    const go = (link) =>
      Promise.all([page.waitForEvent("load"), page.evaluate((to) => location.assign(to), link)]);
    await go(`${address}#wrong`);
    await shows(/NO MATCH[\s\S]*The link's code is wrong/);
    await go(link);
    await shows("Mary is ready.");
  });
});
