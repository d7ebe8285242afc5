import { readFileSync } from "node:fs";
import { vi } from "vitest";
import { openTab } from "./page.ts";

export const PREFIX = "keelson/pirate-duel/";
export const soon = (check) => vi.waitFor(check, 20_000);
export const stored = ({ page }, name) => page.evaluate((key) => localStorage.getItem(key), PREFIX + name);
export const saved = async (tab, name = "voyage.json") => JSON.parse(await stored(tab, name));
export const freeSpace = ({ page }) => page.evaluate(() => localStorage.removeItem("ballast"));

/** Fills the real quota, but for `room` characters. */
export const fill = ({ page }, room = 0) =>
  page.evaluate((room) => {
    let size = 0;
    for (let step = 1 << 23; step >= 1; step >>= 1) {
      try {
        localStorage.setItem("ballast", "x".repeat(size + step));
        size += step;
      } catch {}
    }
    localStorage.setItem("ballast", "x".repeat(size - room));
  }, room);

export async function board(tab) {
  await tab.click("Continue voyage");
  await tab.click("Fight ");
  await tab.press(".");
  await tab.pass(500);
}

export async function exported(tab) {
  const downloading = tab.page.waitForEvent("download");
  await tab.click("Export");
  return readFileSync(await (await downloading).path(), "utf8");
}

export const win = (tab) => tab.fight(() => tab.press("Space"), /VICTORY/);
export const die = (tab) => tab.fight(() => tab.press("."), /YOU DIED/);

/** A tab with these saves, and a way to open another beside it. */
export async function seeded(context, files) {
  const tab = await openTab(context);
  await tab.page.evaluate(
    ([prefix, files]) => files.map(([name, text]) => localStorage.setItem(prefix + name, text)),
    [PREFIX, [...files]],
  );
  await tab.page.reload();
  return [tab, () => openTab(context)];
}
