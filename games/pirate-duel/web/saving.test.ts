import { describe, expect, test } from "vitest";
import { BROWSER } from "../../../tools/testing/browsers.ts";
import { useBrowser } from "../testing/page.ts";
import { DOOMED, HERO, savedTick, version1, withVoyage } from "../testing/saves.ts";
import { board, die, fill, freeSpace, saved, seeded, soon, win } from "../testing/tabs.ts";

describe.runIf(BROWSER)("in Chromium", () => {
  const { profile, open } = useBrowser();

  const withSaves = async (files) => seeded(await profile(), files);

  test("a voyage is kept in the browser's storage, with a name that stays text", async () => {
    const { page, press, shows, click } = await open();
    await press("ArrowDown", "Enter");
    await page.keyboard.type("<img src=x>");
    await press("Enter", "Enter");
    await shows("at sea");
    await page.reload();
    await click("Continue voyage");
    await shows("<img src=x> at sea");
    expect(await page.locator("img").count()).toBe(0);
  });

  test("closing the tab saves the fight at that tick, and its recording", async () => {
    const [first, another] = await withSaves(withVoyage(HERO));
    await board(first);
    const second = await another();
    await first.page.close({ runBeforeUnload: true });
    await soon(async () => expect(await saved(second)).not.toHaveProperty("holder"));
    expect(savedTick(await saved(second))).toBe(30);
    await second.click("Recordings");
    await second.click("Hero against Calico Jack");
    await second.press("v");
    await second.shows("Verified: all 30 ticks");
    await second.press("q", "Escape");
    await second.click("Continue voyage");
    await second.shows("Paused where you left off");
  });

  test("after a tab is killed, its fight resumes with no question asked", async () => {
    const [first, another] = await withSaves(withVoyage(HERO));
    await board(first);
    await first.pass(2000);
    const second = await another();
    await soon(async () => expect(savedTick(await saved(second))).toBeGreaterThan(100));
    await first.page.evaluate(() => Object.assign(Storage.prototype, { setItem() {} }));
    await first.page.close();
    await soon(async () =>
      expect((await second.page.evaluate(() => navigator.locks.query())).held).toHaveLength(1),
    );
    await second.page.reload();
    expect(await saved(second)).toHaveProperty("holder");
    await second.click("Continue voyage");
    await second.shows("Paused where you left off");
  });

  test.each([
    ["leaves it", "Escape"],
    ["takes it over", "Enter"],
  ])("a win in one tab stands, after another pressed Continue and %s", async (_, answer) => {
    const [a, another] = await withSaves(withVoyage(HERO));
    await board(a);
    await a.press("p");
    const b = await another();
    await b.click("Continue voyage");
    await b.shows("open in another tab");
    await b.press(answer);
    if (answer === "Enter") await a.click("Go on from the latest save");
    await win(a);
    for (const tab of [a, b]) await tab.page.reload();
    await a.click("Continue voyage");
    await a.shows("Spoils");
    expect(await saved(a)).toMatchObject({ beaten: 1, attempts: 0, chest: HERO.chest });
    expect(await saved(a, "hall-of-fame.json")).toEqual(version1().json("hall-of-fame.json"));
  });

  test("a tab left at the title continues from another's win, and not with a dead pirate", async () => {
    const [a, another] = await withSaves(withVoyage(HERO));
    const b = await another();
    await board(a);
    await win(a);
    await soon(async () => expect((await saved(b)).beaten).toBe(1));
    await b.click("Continue voyage");
    await b.click("Take it over");
    await b.shows(/Spoils[\s\S]*captain's cabin/);

    const [dying, neighbor] = await withSaves(withVoyage(DOOMED));
    const idle = await neighbor();
    await idle.shows("Continue voyage");
    await board(dying);
    await die(dying);
    await soon(async () => expect(await idle.pass()).not.toContain("Continue voyage"));
  });

  test("a key rebound in one tab and the speed changed in another both hold", async () => {
    const [a, another] = await withSaves([]);
    const b = await another();
    for (const tab of [a, b]) await tab.click("Settings");
    await a.click("Attack");
    await a.press("z");
    await b.shows(/Attack +Z/);
    await b.press("ArrowLeft");
    await soon(async () =>
      expect(await saved(a, "settings.json")).toMatchObject({ speed: "slow", keys: { attack: ["z"] } }),
    );
  });

  test.each([
    ["the win is saved if there is room by then", true, "Spoils"],
    ["the last good save stands if not", false, "captain 1 of 6"],
  ])("with storage at its quota a warning stays up, and at a reload %s", async (_, room, afterwards) => {
    const [tab] = await withSaves(withVoyage(HERO));
    await fill(tab);
    await tab.click("Continue voyage");
    await tab.press("ArrowUp");
    await tab.shows("Cannot save the voyage: the browser's storage is full");
    expect(await tab.pass(30_000, 2)).toMatch(
      /> Leave for now[\s\S]*Nothing is being saved[\s\S]*Cannot save/,
    );
    await tab.click("Fight ");
    await win(tab);
    await tab.shows(/VICTORY[\s\S]*Cannot save/);
    if (room) await freeSpace(tab);
    await tab.page.reload();
    await tab.click("Continue voyage");
    await tab.shows(afterwards);
    expect(await saved(tab)).toMatchObject({ attempts: 0, chest: HERO.chest });
  });

  test("with room for a port but not for a fight, the warning comes before the first blow", async () => {
    const [tab] = await withSaves(withVoyage(HERO));
    await fill(tab, 1000);
    await tab.click("Continue voyage");
    await tab.shows("it will wait for you");
    await tab.press("Enter");
    await tab.shows(/Press any key to begin[\s\S]*Cannot save/);
  });

  test("a death with storage nearly full reaches the hall, after a new voyage and a reload", async () => {
    const files = withVoyage(DOOMED);
    // Written tightly, so that saving it again takes more room than there is.
    const { legends } = files.json("hall-of-fame.json");
    const crowd = Array.from({ length: 30 }, (_, id) => ({ ...legends[2], id: `${id}` }));
    const [tab] = await withSaves(
      files.set("hall-of-fame.json", JSON.stringify({ version: 1, legends: crowd })),
    );
    await fill(tab, 1400);
    await board(tab);
    await die(tab);
    await tab.press("Enter", "Escape");
    await tab.click("New voyage");
    await tab.press("Enter", "Enter");
    await tab.shows(/Stowaway at sea[\s\S]*Cannot save the hall of fame/);
    await tab.page.reload();
    await tab.shows("Cannot save the hall of fame");
    await freeSpace(tab);
    await tab.pass(1100);
    await soon(async () =>
      expect((await saved(tab, "hall-of-fame.json")).legends.at(-1).name).toBe("Doomed"),
    );
  });

  test("with storage blocked it says so and plays on", async () => {
    const { press, shows } = await open("", {}, () => {
      const get = () => {
        throw new DOMException("", "SecurityError");
      };
      for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
    });
    await shows(/storage is blocked[^[]*\[Enter\] Play on +\|/);
    await press("Enter", "ArrowDown", "Enter", "Enter", "Enter");
    await shows("Cannot save the voyage: the browser's storage is blocked");
    await press("Enter", "Enter");
    await shows("Space attack");
  });
});
