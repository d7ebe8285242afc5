import { describe, expect, onTestFinished, test } from "vitest";
import { BROWSER, launchOnDisk } from "../../../tools/testing/browsers.ts";
import { POSIX, scratch } from "../../../tools/testing/programs.ts";
import { CRYPT, openTab, useBrowser, WINDOW } from "../testing/page.ts";
import { fixture, HERO, savedTick, version1, withVoyage } from "../testing/saves.ts";
import {
  allStored,
  board,
  hallOf,
  localKeys,
  saved,
  seeded,
  soon,
  win,
  withFullStorage,
} from "../testing/tabs.ts";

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

  test.runIf(POSIX)(
    "a browser that is killed in mid-fight is at most two seconds behind, and asks no question",
    async () => {
      const folder = scratch();
      const first = await launchOnDisk(folder, WINDOW);
      onTestFinished(() => first.context.close());
      const [tab] = await seeded(first.context, withVoyage(HERO));
      await board(tab);
      await tab.pass(4500);
      const isRecent = async (tab) => expect(savedTick(await saved(tab))).toBeGreaterThanOrEqual(300 - 120);
      // The game's clock stands still while the disk finishes the write, however slow it is.
      await soon(() => isRecent(tab));
      await first.kill();

      const { context } = await launchOnDisk(folder, WINDOW);
      onTestFinished(() => context.close());
      const again = await openTab(context);
      await isRecent(again);
      await again.click("Continue voyage");
      await again.shows("Paused where you left off");
    },
  );

  test("the saves of release 0.1.0 all move into the database, unchanged", async () => {
    const names = ["voyage.json", "hall-of-fame.json", "settings.json"];
    const files = [
      ...names.map((name) => [name, fixture(`v2/${name}`)]),
      ["memory.json", fixture("v1/memory.json")],
      ["voyage.json.damaged", "{oops"],
    ];
    const [tab] = await withSaves(files);
    await tab.shows("Continue voyage");
    // The hall gains the end that was waiting in the voyage's save.
    await soon(async () => expect(await hallOf(tab)).toEqual(["Barnacle", "Limpet", "Doomed"]));
    expect(await allStored(tab)).toMatchObject(Object.fromEntries(files.toSpliced(1, 1)));
    expect(await localKeys(tab)).toEqual([]);
  });

  test("a crypt that was left open asks, and then shows the run that another tab has begun", async () => {
    const context = await profile();
    const crypt = () => openTab(context, "", undefined, CRYPT);
    const run = async () => (await saved(busy, "run.json", "crypt"))?.run;
    const busy = await crypt();
    await busy.press(".");
    await busy.pass(100);
    const { seed } = await soon(async () => (await run()) ?? Promise.reject());
    const idle = await crypt();
    await busy.page.evaluate(() => Object.assign(Math, { random: () => 0.5 }));
    for (const key of ["q", "r", "Enter", "."]) {
      await busy.pass(500);
      await busy.press(key);
    }
    const begun = await busy.pass(100);
    await soon(async () => expect((await run()).seed).not.toBe(seed));
    await idle.page.mouse.click(400, 200);
    await idle.shows("Played elsewhere");
    await idle.pass(3000);
    await idle.press("Enter");
    await idle.shows("You take up your torch again");
    const map = (screen) => screen.split("\n").slice(4, 18);
    expect([map(await idle.pass()), (await run()).seed === seed]).toEqual([map(begun), false]);
  });

  test("the crypt's sound stays off after a reload", async () => {
    const { page, press, pass, shows } = await openTab(await profile(), "", undefined, CRYPT);
    await press("q");
    await pass(500);
    await press("m");
    await page.reload();
    await shows("Press any key");
    await press("q");
    await shows("Turn sound on");
  });

  test("a win is saved by a tab that takes its voyage back from another", async () => {
    const [a, another] = await withSaves(withVoyage(HERO));
    await board(a);
    await a.press("p");
    const b = await another();
    await b.click("Continue voyage");
    await b.shows("open in another tab");
    await b.press("Enter");
    await a.click("Go on from the latest save");
    await win(a);
    for (const tab of [a, b]) await tab.page.reload();
    await a.click("Continue voyage");
    await a.shows("Spoils");
    expect(await saved(a)).toMatchObject({ beaten: 1, attempts: 0, chest: HERO.chest });
    expect(await saved(a, "hall-of-fame.json")).toEqual(version1().json("hall-of-fame.json"));
  });

  test("with storage full a warning stays up, and a win survives reloads until there is room", async () => {
    const { free, open } = await withFullStorage(await profile(), withVoyage(HERO));
    const tab = await open();
    await tab.click("Continue voyage");
    await tab.press("ArrowUp");
    await tab.shows("Cannot save the voyage: the browser's storage is full");
    expect(await tab.pass(30_000, 2)).toMatch(
      /> Leave for now[\s\S]*Nothing is being saved[\s\S]*Cannot save/,
    );
    await tab.page.reload();
    await board(tab);
    await win(tab);
    await tab.shows(/VICTORY[\s\S]*Cannot save/);
    await tab.page.reload();
    await tab.click("Continue voyage");
    await tab.shows("Spoils");
    await free();
    await soon(async () => expect(await saved(tab)).toMatchObject({ beaten: 1, chest: HERO.chest }));
    await soon(async () => expect(await localKeys(tab)).toEqual([]));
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
