import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BROWSER } from "../../../tools/testing/chromium.ts";
import { PIRATEDUEL, scratch, start } from "../../../tools/testing/programs.ts";
import { openTab, useBrowser } from "../testing/page.ts";
import { DOOMED, HERO, savedTick, version1, withVoyage } from "../testing/saves.ts";

const PREFIX = "keelson/pirate-duel/";
const soon = (check) => vi.waitFor(check, 20_000);
const stored = ({ page }, name) => page.evaluate((key) => localStorage.getItem(key), PREFIX + name);
const saved = async (tab, name = "voyage.json") => JSON.parse(await stored(tab, name));
const freeSpace = ({ page }) => page.evaluate(() => localStorage.removeItem("ballast"));

/** Fills the real quota, but for `room` characters. */
const fill = ({ page }, room = 0) =>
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

async function board(tab) {
  await tab.click("Continue voyage");
  await tab.click("Fight ");
  await tab.press(".");
  await tab.pass(500);
}

async function exported(tab) {
  const downloading = tab.page.waitForEvent("download");
  await tab.click("Export");
  return readFileSync(await (await downloading).path(), "utf8");
}

const win = (tab) => tab.fight(() => tab.press("Space"), /VICTORY/);
const die = (tab) => tab.fight(() => tab.press("."), /YOU DIED/);

describe.runIf(BROWSER)("in Chromium", () => {
  const { profile, open } = useBrowser();

  async function withSaves(files) {
    const context = await profile();
    const tab = await openTab(context);
    await tab.page.evaluate(
      ([prefix, files]) => files.map(([name, text]) => localStorage.setItem(prefix + name, text)),
      [PREFIX, [...files]],
    );
    await tab.page.reload();
    return [tab, () => openTab(context)];
  }

  test("a voyage is kept in the browser's storage, with a name that stays text", async () => {
    const { page, press, shows, click } = await open();
    await press("ArrowDown", "Enter");
    await page.keyboard.type("<img src=x>");
    await press("Enter", "Enter");
    await shows("in port");
    await page.reload();
    await click("Continue voyage");
    await shows("<img src=x> in port");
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

  test("leaving a served page keeps the recording and frees the voyage, and Back carries on", async () => {
    const server = start(process.execPath, [PIRATEDUEL, "web", "--port", "0"]);
    onTestFinished(() => server.child.kill());
    const [address] = await soon(() => /http:\S+\//.exec(server.output.stdout).slice(0));
    const context = await profile();
    const tab = await openTab(context, "", undefined, address);
    await tab.press("ArrowDown", "Enter", "Enter", "Enter", "Enter", ".");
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
    await soon(async () => expect(await tab.page.evaluate(() => window.pass(0, 60))).toMatch(/Paused: /));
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
    await b.shows(/captain 2 of 6[\s\S]*Spoils/);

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
    await fill(tab, 800);
    await board(tab);
    await die(tab);
    await tab.press("Enter", "Enter", "Escape");
    await tab.click("New voyage");
    await tab.press("Enter", "Enter");
    await tab.shows(/Stowaway in port[\s\S]*Cannot save the hall of fame/);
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
    await press("Enter");
    await shows("Space attack");
  });

  test("a damaged save is set aside with its text kept, and an export has it", async () => {
    const [tab] = await withSaves([["voyage.json", "{oops"]]);
    await tab.click("Set aside what is damaged");
    await tab.shows("kept, unchanged");
    expect([await stored(tab, "voyage.json"), await stored(tab, "voyage.json.damaged")]).toEqual([
      null,
      "{oops",
    ]);
    await tab.page.evaluate((key) => localStorage.setItem(key, "[]"), `${PREFIX}settings.json`);
    await tab.press("Enter");
    await tab.click("Saves");
    expect(JSON.parse(await exported(tab)).damaged).toEqual({
      "voyage.json.damaged": "{oops",
      "settings.json": "[]",
    });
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
    await tab.shows("to begin");
    await tab.press("q", "Enter");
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
    const [from] = await withSaves(
      withVoyage(HERO).set("settings.json", '{"version":1,"speed":"fast","dice":false,"keys":{}}'),
    );
    await fill(from);
    await board(from);
    await from.press("q", "Enter");
    await from.click("Saves");
    const text = await exported(from);
    const file = join(scratch(), "saves.json");

    const ownHall = {
      version: 1,
      legends: [{ ...version1().json("hall-of-fame.json").legends[0], id: "own" }],
    };
    const [to] = await withSaves(withVoyage().set("hall-of-fame.json", JSON.stringify(ownHall)));
    const offer = async (content, answer) => {
      writeFileSync(file, content);
      const choosing = to.page.waitForEvent("filechooser");
      await to.click("Import");
      await (await choosing).setFiles(file);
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
  });
});
