// Races between tabs, which show only when they are repeated.

import { describe, expect, test } from "vitest";
import { BROWSER } from "../../../tools/testing/browsers.ts";
import { useBrowser } from "../testing/page.ts";
import { DOOMED, OLD_HANDS, withVoyage } from "../testing/saves.ts";
import { board, die, hallOf, put, saved, seeded, soon, withFullStorage } from "../testing/tabs.ts";

describe.runIf(BROWSER)("in Chromium", () => {
  const { profile } = useBrowser();

  test("a tab left at the title never takes the voyage from one that dies and sails again", async () => {
    const [busy, another] = await seeded(await profile(), []);
    const idle = await another();
    for (let round = 1; round <= 12; round++) {
      // As another copy would store it.
      await put(busy, "voyage.json", withVoyage({ ...DOOMED, id: `${round}` }).get("voyage.json"));
      await busy.page.reload();
      await board(busy);
      await die(busy);
      await busy.press("Enter", "Enter", "Enter");
      await idle.pass(1000, 1);
      await soon(async () => expect(await saved(idle)).toMatchObject({ phase: "chart" }));
      expect(await busy.pass(1100, 2)).toMatch(/^(?![\s\S]*(Taken over|Another voyage))[\s\S]*Doomed at sea/);
    }
    expect(await hallOf(idle)).toEqual(Array(12).fill("Doomed"));
  });

  test("two tabs that die while storage is full both reach the hall, every time", async () => {
    for (let round = 0; round < 5; round++) {
      const { free, open } = await withFullStorage(await profile(), withVoyage(DOOMED));
      const tabs = [await open(), await open()];
      await board(tabs[0]);
      await tabs[1].click("New voyage");
      await tabs[1].press("Enter", "B", "Enter", "Enter", "Enter", "Enter", ".");
      for (const tab of tabs) await die(tab);
      await free();
      await Promise.all(tabs.map((tab) => tab.pass(1100, 1)));
      await soon(async () =>
        expect((await hallOf(tabs[0])).sort()).toEqual([...OLD_HANDS, "Doomed", "B"].sort()),
      );
      await tabs[0].page.context().close();
    }
  });
});
