import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { onTestFinished, vi } from "vitest";
import { openTab, PAGE } from "./page.ts";

const PREFIX = "keelson/pirate-duel/";
export const soon = (check) => vi.waitFor(check, 20_000);

/** Every save in the tab's database, by name. */
export const allStored = ({ page }, game = "pirate-duel") =>
  page.evaluate(
    (game) =>
      new Promise((done) => {
        indexedDB.open(`keelson/${game}/saves`).onsuccess = ({ target: { result: database } }) => {
          database.transaction("saves").objectStore("saves").getAll().onsuccess = ({ target }) =>
            done(Object.fromEntries(target.result.map(({ name, text }) => [name, text])));
          database.close();
        };
      }),
    game,
  );
export const put = ({ page }, name, text) =>
  page.evaluate(
    ([name, text]) =>
      new Promise((done) => {
        indexedDB.open("keelson/pirate-duel/saves").onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction("saves", "readwrite");
          transaction.objectStore("saves").put({ name, text, revision: crypto.randomUUID() });
          transaction.oncomplete = () => done();
          database.close();
        };
      }),
    [name, text],
  );
export const saved = async (tab, name = "voyage.json", game = undefined) =>
  JSON.parse((await allStored(tab, game))[name] ?? "null");
export const hallOf = async (tab) => (await saved(tab, "hall-of-fame.json")).legends.map(({ name }) => name);
export const localKeys = ({ page }) => page.evaluate(() => Object.keys(localStorage));

/** Serves a page on this machine, since only such an origin can be given a quota. */
export async function serve(html = readFileSync(new URL(PAGE))) {
  const server = createServer(({ url }, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(url === "/blank" ? "" : html),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Leaves an origin no room in its real quota, until the result is called. Call it before the origin's first write. */
async function fill(context, address) {
  const session = await context.newCDPSession(await context.newPage());
  const { origin } = new URL(address);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  return () => session.send("Storage.overrideQuotaForOrigin", { origin });
}

/** Puts saves in localStorage, where release 0.1.0 kept them. */
export async function leaveOldSaves(context, address, files) {
  const page = await context.newPage();
  await page.goto(`${address}blank`);
  await page.evaluate(
    ([prefix, files]) => files.map(([name, text]) => localStorage.setItem(prefix + name, text)),
    [PREFIX, [...files]],
  );
  return page;
}

/** Fills the database's quota and leaves `files` in localStorage. `free` makes room again. */
export async function withFullStorage(context, files) {
  const address = await serve();
  const free = await fill(context, address);
  await leaveOldSaves(context, address, files);
  return { free, open: () => openTab(context, "", undefined, address) };
}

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
  const entries = JSON.stringify([...files].map(([name, text]) => [PREFIX + name, text]));
  // The flag keeps a reload from storing them again.
  const store = `if (!sessionStorage.seeded) for (const entry of ${entries}) localStorage.setItem(...entry);
    sessionStorage.seeded = true;`;
  const tab = await openTab(context, "", store);
  return [tab, () => openTab(context)];
}
