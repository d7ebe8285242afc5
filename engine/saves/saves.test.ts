import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AutoSave, SaveFile } from "keelson";
import { playHeadless } from "keelson/headless";
import * as v from "valibot";
import { expect, test } from "vitest";
import { bundle, node, scratch } from "../../tools/testing/programs.ts";
import { toy } from "../testing/toy.ts";

const PURSE = {
  name: "purse.json",
  version: 1,
  parse({ coins }) {
    if (!Number.isInteger(coins)) throw new Error("no coins");
    return { coins };
  },
};
const earn = (purse) => ({ coins: (purse?.coins ?? 0) + 1 });

async function started(files = new Map()) {
  const game = toy();
  const host = await playHeadless(game, files);
  return { app: game.app, host, purse: new AutoSave(game.app, PURSE) };
}

test.each([
  [
    "SaveFile",
    "const save = new SaveFile(app, format); for (const _ of [1, 2]) await save.update((s) => s);",
  ],
  [
    "AutoSave",
    "const save = new AutoSave(app, format); for (const n of [1, 2]) save.change((s) => ({ ...s, n }));",
  ],
])("%s migrates a real file once, though the migration copies the old version", async (_, saving) => {
  const home = scratch();
  const program = bundle(`
    import { AutoSave, SaveFile } from "keelson";
    import { App } from "./engine/runtime/app.ts";
    import { gameFiles } from "./engine/hosts/node/storage.ts";
    const app = new App({ rules: {} }, gameFiles("."));
    const parse = (old, version) => (version === 1 ? { ...old, gold: old.gold * 100 } : old);
    const format = { name: "gold.json", version: 2, parse };
    ${saving}`);
  writeFileSync(join(home, "gold.json"), '{"version": 1, "gold": 3}');
  for (const _ of [1, 2])
    expect(await node(program, [], { env: { KEELSON_HOME: home } })).toMatchObject({ code: 0 });
  expect(JSON.parse(readFileSync(join(home, "gold.json"), "utf8"))).toMatchObject({ version: 2, gold: 300 });
});

test("nothing is saved that could not be loaded again", async () => {
  const files = new Map();
  const { app, host, purse } = await started(files);
  const huge = new SaveFile(app, { ...PURSE, name: "huge.json" });
  await expect(huge.update(() => ({ text: "鄭".repeat(6_000_000) }))).rejects.toThrow(
    /over the limit of 16 MiB/,
  );
  purse.change(() => ({ coins: 0.5 }));
  await host.settle();
  expect([files.size, purse.trouble]).toEqual([
    0,
    "The game made data that it could not load again (no coins).",
  ]);
});

test("a change counts once, even if its write reports an error after it has landed", async () => {
  const files = new Map();
  const { host, purse } = await started(files);
  files.set = (name, text) => {
    Map.prototype.set.call(files, name, text);
    throw new Error("cannot flush");
  };
  for (const _ of [1, 2, 3]) purse.change(earn);
  await host.settle();
  host.advance(2000);
  await host.settle();
  expect([purse.value, JSON.parse(files.get("purse.json")).coins]).toEqual([{ coins: 3 }, 3]);
});

test("changes that wait go on top of another copy's, and of one topic only the last is kept", async () => {
  const files = new Map([["purse.json", "{oops"]]);
  const { host, purse } = await started(files);
  purse.change(earn);
  for (const _ of [1, 2, 3]) purse.change(earn, "tip");
  await host.settle();
  expect(host.screen).toContain("Cannot save purse.json: the old save is damaged");
  files.set("purse.json", '{"version": 1, "coins": 10}');
  host.advance(1100);
  await host.settle();
  expect([JSON.parse(files.get("purse.json")).coins, purse.saved, host.screen.includes("Cannot")]).toEqual([
    12,
    true,
    false,
  ]);
  await expect(purse.setAside()).rejects.toThrow(/not damaged/);
});

test("data is held elsewhere only while its holder runs, and a holder is told of a takeover once", async () => {
  const files = new Map();
  const [first, second] = [await started(files), await started(files)];
  let lost = 0;
  first.purse.hold(() => lost++);
  first.purse.change(earn);
  await first.host.settle();
  second.purse.refresh();
  expect([first.purse.heldElsewhere, second.purse.heldElsewhere]).toEqual([false, true]);
  expect((await started(new Map(files))).purse.heldElsewhere).toBe(false);

  second.purse.hold(() => {});
  await second.host.settle();
  first.purse.change((purse, held) => (held ? earn(purse) : purse));
  await first.host.settle();
  first.host.advance(3000);
  second.app.quit();
  await second.host.settle();
  expect([lost, JSON.parse(files.get("purse.json"))]).toEqual([1, { version: 1, coins: 1 }]);
});

test("a format's parse can be a Standard Schema", async () => {
  const format = { ...PURSE, parse: v.strictObject({ coins: v.number() }) };
  const open = async (text) => {
    const { app } = await started(new Map([["purse.json", text]]));
    return new SaveFile(app, format).load();
  };
  expect(await open('{"version":1,"coins":4}')).toEqual({ coins: 4 });
  await expect(open('{"version":1,"coins":"4"}')).rejects.toThrow(/is damaged \(coins: .*Expected number/);
});
