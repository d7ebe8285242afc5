import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { useBrowser } from "../../../games/pirate-duel/testing/page.ts";
import { allStored, leaveOldSaves, localKeys, serve, soon } from "../../../games/pirate-duel/testing/tabs.ts";
import { BROWSER } from "../../../tools/testing/browsers.ts";
import { bundle } from "../../../tools/testing/programs.ts";

/** A game with one save, in which `count(field)` adds one. `first` is its value as `start` saw it. */
const GAME = `
  import { AutoSave, SaveFile } from "keelson";
  import { playInBrowser } from "keelson/browser";
  const format = { name: "counts.json", version: 1, parse: ({ version, ...counts }) => counts };
  const add = (field) => (counts = {}) => ({ ...counts, [field]: (counts[field] ?? 0) + 1 });
  await playInBrowser({
    title: "Counts",
    rules: { name: "pirate-duel" },
    start(app) {
      const [save, file] = [new AutoSave(app, format), new SaveFile(app, format)];
      const count = (field) => save.change(add(field));
      Object.assign(window, { app, save, count, countOnce: (field) => file.update(add(field)), first: save.value ?? {} });
      app.go({ draw() {}, key() {} });
    },
  });`;

const OLD = [["counts.json", '{"version": 1, "old": 1}']];

/** Runs in the page: each transaction that writes is aborted, as when a tab closes too soon. */
function loseWrites() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value) {
    const request = put.call(this, value);
    this.transaction.abort();
    return request;
  };
}

describe.runIf(BROWSER)("in Chromium", () => {
  const { profile } = useBrowser();

  async function site() {
    const script = readFileSync(bundle(GAME, "browser"), "utf8");
    const [context, address] = [
      await profile(),
      await serve(`<body><script type="module">${script}</script>`),
    ];
    const open = async (prepare = () => {}) => {
      const page = await context.newPage();
      await page.addInitScript(prepare);
      await page.goto(address);
      return { page, first: await started(page) };
    };
    return { context, address, open };
  }
  const started = async (page) => (await page.waitForFunction(() => window.first)).jsonValue();
  const close = async ({ page }) => {
    await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  };

  test("two tabs that each make 30 changes at the same instants lose none", async () => {
    const { open } = await site();
    const tabs = [await open(), await open()];
    const countFrom = async ([field, start]) => {
      for (let i = 0; i < 30; i++) {
        await new Promise((wake) => setTimeout(wake, start + 10 * i - Date.now()));
        count(field);
      }
      return save.flush();
    };
    for (let round = 1; round <= 2; round++) {
      const start = Date.now() + 100;
      expect(
        await Promise.all(tabs.map(({ page }, i) => page.evaluate(countFrom, ["ab"[i], start]))),
      ).toEqual([true, true]);
      for (const { page } of tabs)
        await soon(async () =>
          expect(await page.evaluate(() => save.value)).toEqual({ a: 30 * round, b: 30 * round }),
        );
    }
  });

  test("changes made just before a reload count exactly once, however far their transaction had got", async () => {
    const { page } = await (await site()).open();
    for (let round = 1; round <= 10; round++) {
      const countAndLeave = (ms) => {
        count("before");
        app.onClose(() => count("closing"));
        setTimeout(() => location.reload(), ms);
      };
      await Promise.all([page.waitForEvent("load"), page.evaluate(countAndLeave, round % 5)]);
      expect(await started(page)).toEqual({ before: round, closing: round });
    }
  });

  test("a closing tab's last writes are applied at the next start, and then leave localStorage", async () => {
    const { open } = await site();
    const closing = await open(loseWrites);
    await closing.page.evaluate(() => app.onClose(() => Promise.all([countOnce("a"), countOnce("a")])));
    await close(closing);
    const next = await open();
    expect([next.first, await localKeys(next)]).toEqual([{ a: 2 }, []]);
  });

  test("a last write is applied on top of the tab's own write, which committed without the tab being notified", async () => {
    const { open } = await site();
    const [deaf, other] = [await open(), await open()];
    await deaf.page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBTransaction.prototype.addEventListener = () => {};
      IDBObjectStore.prototype.put = function (value) {
        IDBObjectStore.prototype.getAll = () => new Promise(() => {});
        return put.call(this, value);
      };
      count("landed");
      app.onClose(() => count("closing"));
    });
    await soon(async () => expect(await allStored(other)).toHaveProperty(["counts.json"]));
    await close(deaf);
    expect((await open()).first).toEqual({ landed: 1, closing: 1 });
  });

  test("a last write is dropped if the save has changed since", async () => {
    const { open } = await site();
    const deaf = await open();
    await deaf.page.evaluate(() => {
      IDBObjectStore.prototype.getAll = () => new Promise(() => {});
      count("stale");
    });
    const other = await open();
    await other.page.evaluate(() => countOnce("newer"));
    await close(deaf);
    const next = await open();
    expect([next.first, await localKeys(next)]).toEqual([{ newer: 1 }, []]);
  });

  test("a change made as a page is left counts once after Back", async () => {
    const { open, address } = await site();
    const { page } = await open();
    await page.evaluate(() =>
      Object.assign(app.scene, { interrupt: (why) => /left/.test(why) && count("left") }),
    );
    await page.goto(`${address}blank`);
    await page.evaluate(() => history.back());
    await soon(async () => expect(await page.evaluate(() => first)).toEqual({ left: 1 }));
    expect(await page.evaluate(async () => (await save.flush()) && save.value)).toEqual({ left: 1 });
  });

  test("an old save moves once when three tabs start at once and change it", async () => {
    for (let round = 0; round < 2; round++) {
      const { context, address, open } = await site();
      await leaveOldSaves(context, address, OLD);
      const startAndCount = async () => {
        const tab = await open();
        await tab.page.evaluate(() => countOnce("old"));
        return tab;
      };
      const [tab] = await Promise.all([1, 2, 3].map(startAndCount));
      const stored = await allStored(tab);
      expect([JSON.parse(stored["counts.json"]).old, stored["counts.json.damaged"]]).toEqual([4, undefined]);
      await context.close();
    }
  });

  test("a move that is cut short before or after its commit loses nothing, and undoes nothing", async () => {
    const { context, address, open } = await site();
    await leaveOldSaves(context, address, OLD);
    const aborted = await open(loseWrites);
    expect([aborted.first, await localKeys(aborted)]).toEqual([
      { old: 1 },
      ["keelson/pirate-duel/counts.json"],
    ]);
    await close(aborted);
    const unremoved = await open(() => Object.assign(Storage.prototype, { removeItem() {} }));
    await unremoved.page.evaluate(() => countOnce("old"));
    await close(unremoved);
    const last = await open();
    expect([last.first, await localKeys(last)]).toEqual([{ old: 2 }, []]);
    expect(await allStored(last)).not.toHaveProperty(["counts.json.damaged"]);
  });

  test("what an old build saves after the move replaces nothing, and is kept", async () => {
    const { context, address, open } = await site();
    await leaveOldSaves(context, address, OLD);
    await open();
    await leaveOldSaves(context, address, [["counts.json", '{"version": 1}']]);
    const next = await open();
    expect([next.first, (await allStored(next))["counts.json.damaged"]]).toEqual([
      { old: 1 },
      '{"version": 1}',
    ]);
  });

  test("the browser is asked to keep the saves, once there is one", async () => {
    const { page } = await (await site()).open(() => {
      window.asked = 0;
      StorageManager.prototype.persist = async () => ++window.asked;
    });
    expect(await page.evaluate(() => asked)).toBe(0);
    await page.evaluate(() => countOnce("a").then(() => countOnce("a")));
    expect(await page.evaluate(() => asked)).toBe(1);
  });
});
