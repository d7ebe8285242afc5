import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { BROWSER } from "../../../tools/testing/browsers.ts";
import { PIRATEDUEL, scratch, start } from "../../../tools/testing/programs.ts";
import { openTab, useBrowser } from "../testing/page.ts";
import { fixture, HERO, savedTick, version1, withVoyage } from "../testing/saves.ts";
import { allStored, board, exported, put, saved, seeded, soon, withFullStorage } from "../testing/tabs.ts";

describe.runIf(BROWSER)("in Chromium", () => {
  const { profile, open } = useBrowser();

  const withSaves = async (files) => seeded(await profile(), files);
  const openFull = async (files) => (await withFullStorage(await profile(), files)).open();

  async function importFile(tab, content) {
    const file = join(scratch(), "saves.json");
    writeFileSync(file, content);
    const choosing = tab.page.waitForEvent("filechooser");
    await tab.click("Import");
    await (await choosing).setFiles(file);
  }

  test("leaving a served page keeps the recording and frees the voyage, and Back can continue it", async () => {
    const server = start(process.execPath, [PIRATEDUEL, "web", "--port", "0"]);
    onTestFinished(() => server.child.kill());
    const [address] = await soon(() => /http:\S+\//.exec(server.output.stdout).slice(0));
    const context = await profile();
    const tab = await openTab(context, "", undefined, address);
    await tab.press("ArrowDown", "Enter", "Enter", "Enter", "Enter", "Enter", ".");
    await tab.pass(500);
    await tab.page.goto(`${address}?seed=1`);
    await tab.shows("to begin");
    await tab.press("q", "Enter");
    expect(savedTick(await saved(tab))).toBe(30);
    await tab.click("New voyage");
    await tab.shows("is still at sea. That");
    await tab.press("Escape");
    await tab.click("Recordings");
    await tab.shows("on a voyage");
    await tab.page.evaluate(() => history.back());
    await tab.click("Continue voyage");
    await tab.shows("Paused where you left off");
    await tab.press("q", "Enter");
    await tab.click("Recordings");
    await tab.shows(/on a voyage.*\n\| +\|/);
  });

  test("a damaged save is set aside with its text kept, and an export has it", async () => {
    const [tab] = await withSaves([["voyage.json", "{oops"]]);
    await tab.click("Set aside what is damaged");
    await tab.shows("kept, unchanged");
    expect([await saved(tab), (await allStored(tab))["voyage.json.damaged"]]).toEqual([null, "{oops"]);
    await put(tab, "settings.json", "[]");
    await tab.press("Enter");
    await tab.click("Saves");
    await soon(async () => expect(await tab.pass(1000, 1)).toMatch(/settings +damaged/));
    expect(JSON.parse(await exported(tab)).damaged).toEqual({
      "voyage.json.damaged": "{oops",
      "settings.json": "[]",
    });
  });

  test("a save from a newer version is in the export, as that version would import it", async () => {
    const newer = { version: 99, cargo: ["rum"] };
    const [tab] = await withSaves([["voyage.json", JSON.stringify(newer)]]);
    await tab.click("Play on");
    await tab.click("Saves");
    expect(JSON.parse(await exported(tab)).saves).toEqual({ "voyage.json": newer });
  });

  test("an export from release 0.1.0 is imported whole", async () => {
    const [tab] = await withSaves([]);
    const { saves } = JSON.parse(fixture("v2/export.json"));
    await tab.click("Saves");
    await importFile(tab, fixture("v2/export.json"));
    await tab.click("[Enter] Import");
    await tab.shows("Imported.");
    const { id, version, fight, ended, ...voyage } = saves["voyage.json"];
    expect(await saved(tab)).toMatchObject({ ...voyage, run: { snapshot: fight.snapshot } });
    for (const name of ["hall-of-fame.json", "settings.json", "memory.json"])
      expect(await saved(tab, name)).toMatchObject({ ...saves[name], version: expect.any(Number) });
  });

  test.each([
    ["with storage full", () => openFull([]), "the voyage, the hall of fame.*storage is full"],
    [
      "over a damaged save",
      async () => (await withSaves([["voyage.json", "{oops"]]))[0],
      "the voyage\\. .*is damaged",
    ],
  ])("an import %s says that it is not stored", async (_, open, cause) => {
    const tab = await open();
    if ((await tab.pass()).includes("Play on")) await tab.press("Enter");
    await tab.click("Saves");
    await importFile(tab, fixture("v2/export.json"));
    await tab.click("[Enter] Import");
    await tab.shows("Not stored");
    expect((await tab.pass()).replace(/\s+/g, " ")).toMatch(new RegExp(`Not stored: ${cause}`));
  });

  test("the latest 20 recordings are listed after a reload, newest first", async () => {
    const tab = await open("?seed=1");
    for (let duel = 1; duel <= 22; duel++) {
      await tab.press(".");
      await tab.pass(duel === 22 ? 2500 : 100);
      await tab.press("q", "Enter", ...(duel < 22 ? ["Enter", "Enter", "Enter"] : []));
    }
    await tab.click("Recordings");
    await tab.shows(/> .* 0:03 /);
    await tab.page.reload();
    await tab.click("Recordings");
    await tab.shows(/> .* 0:03 .*\n(.* 0:01 {2}Stowaway against Calico Jack.*\n){19}\| +\|/);
    const count = () =>
      new Promise((done) => {
        indexedDB.open("keelson/pirate-duel").onsuccess = ({ target }) => {
          target.result.transaction("recent").objectStore("recent").count().onsuccess = (event) =>
            done(event.target.result);
        };
      });
    expect(await tab.page.evaluate(count)).toBe(20);
  });

  test("saves are exported, with what storage had no room for, and imported in another browser", async () => {
    const from = await openFull(
      withVoyage(HERO)
        .set("settings.json", '{"version":1,"speed":"fast","dice":false,"keys":{}}')
        .set("memory.json", fixture("v1/memory.json")),
    );
    await board(from);
    await from.press("q", "Enter");
    await from.click("Saves");
    const text = await exported(from);

    const ownHall = {
      version: 1,
      legends: [{ ...version1().json("hall-of-fame.json").legends[0], id: "own" }],
    };
    const [to] = await withSaves(withVoyage().set("hall-of-fame.json", JSON.stringify(ownHall)));
    const offer = async (content, answer) => {
      await importFile(to, content);
      await to.shows(answer);
    };
    await to.click("Saves");
    await offer("<html>", "not a file of saves");
    await offer(text.replace('"pirate-duel"', '"crypt"'), 'saves of "crypt"');
    await offer(text.replace('"fast"', '"warp"'), "settings.json is damaged");
    await offer(text.replace('"version": 1', '"version": 2'), "newer version");
    expect((await saved(to)).score).toBe(442);
    await offer(
      Buffer.from(`\ufeff${text}`, "utf16le"),
      /voyage of Hero \(0 of 6[\s\S]*will be lost[\s\S]*gains 3 lines/,
    );
    await to.press("Enter");
    await to.shows("Imported.");
    expect(savedTick(await saved(to))).toBe(37);
    expect((await saved(to, "hall-of-fame.json")).legends.map(({ id }) => id)).toEqual([
      "own",
      "1",
      "2",
      "3",
    ]);
    expect((await saved(to, "settings.json")).speed).toBe("fast");
    expect(await saved(to, "memory.json")).toMatchObject({
      heard: { "calico-jack": [expect.stringContaining("stove"), expect.any(String), expect.any(String)] },
      taught: true,
    });
  });
});
