import { SavedRun } from "keelson";
import { playHeadless } from "keelson/headless";
import { expect, test } from "vitest";
import { toy } from "../../testing/toy.ts";

/** Opens the toy on `files`. `before` may spoil the app first. */
async function open(files, { setup = null, before = () => {}, ...options } = {}) {
  const game = toy(options);
  const { start } = game;
  game.start = async (app) => {
    before(app, game.rules);
    const save = await SavedRun.open(app, game.rules);
    start(app, { setup, ...save.run, save });
  };
  const host = await playHeadless(game, files);
  const play = async (ms, ...keys) => {
    host.press(...keys);
    host.advance(ms);
    await host.settle();
  };
  return { host, game, play, world: game.play.sim.world };
}

async function saved(options) {
  const files = new Map();
  const { game, play, world } = await open(files, options);
  await play(500, "r", "d");
  game.app.quit();
  await play(0);
  return { files, world };
}

test("a run is stored as the game closes, and every two seconds in case it is killed", async () => {
  const { files, world } = await saved();
  const second = await open(files);
  expect([second.world.tick, second.world.checksum()]).toEqual([30, world.checksum()]);
  await second.play(3000, "r");
  expect((await open(new Map(files))).world.tick).toBeGreaterThanOrEqual(149);
});

test("the set-up is stored as it began, and checked on its way back", async () => {
  const files = new Map();
  const setup = { hard: true };
  const first = await open(files, { setup });
  setup.hard = false;
  await first.play(2100, "r");
  const seen = [];
  await open(files, { before: (_, rules) => (rules.parseSetup = (data) => seen.push(data)) });
  expect(seen[0]).toEqual({ hard: true });
});

test("a run is forgotten on the frame in which it ends, so a kill then does not bring it back", async () => {
  const { files } = await saved();
  await (await open(files)).play(40, "e");
  expect((await open(new Map(files))).world.tick).toBe(0);
});

test("a newer version of the rules carries on a run that still fits", async () => {
  expect((await open((await saved()).files, { version: 2 })).world.tick).toBe(30);
});

test.each([
  ["is not JSON", () => "{", "The saved run is damaged"],
  ["is not base64", (text) => text.replace('"snapshot": "', '"snapshot": "!'), "The saved run cannot go on"],
  ["has a damaged snapshot", (text) => text.replace(/("snapshot": ".{40})..../, "$1AAAA"), "cannot go on"],
])("a save that %s is set aside unchanged, and a new run is saved", async (_, spoil, news) => {
  const { files } = await saved();
  const text = spoil(files.get("run.json"));
  files.set("run.json", text);
  const { host, play, world } = await open(files);
  expect([world.tick, files.get("run.json.damaged")]).toEqual([0, text]);
  expect(host.screen.replace(/\s+/g, " ")).toMatch(new RegExp(`kept as run.json.damaged.*${news}`));
  await play(2100, "r");
  expect((await open(files)).world.tick).toBeGreaterThan(100);
});

test.each([
  ["is from a newer release", (text) => text.replace('"version": 1', '"version": 2'), /newer version/],
  ["cannot be set aside", (text) => text.replace('"snapshot": "', '"snapshot": "!'), /not being saved/],
])("a save that %s is never written over", async (_, spoil, news) => {
  const { files } = await saved();
  const text = spoil(files.get("run.json"));
  files.set("run.json", text);
  const before = (app) => (app.host.storage.setAside = () => Promise.reject(new Error("read-only")));
  const { host, play } = await open(files, { before });
  await play(2100, "r");
  expect([files.get("run.json"), host.screen]).toEqual([text, expect.stringMatching(news)]);
});

test("the copy that was opened last has the run, and the other is told and cannot end it", async () => {
  const { files } = await saved();
  const [first, second] = [await open(files), await open(files)];
  await second.play(2100, "r");
  await first.play(1100, "r");
  await first.play(100, "e");
  expect(first.host.screen).toContain("Another copy of the game has the saved run");
  expect((await open(new Map(files))).world.tick).toBeGreaterThanOrEqual(149);
});
