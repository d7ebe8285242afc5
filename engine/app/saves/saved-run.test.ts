import { Inspector, SavedRun } from "keelson";
import { playHeadless } from "keelson/headless";
import { expect, test, vi } from "vitest";
import { toy } from "../../testing/toy.ts";

/** Opens the toy on `files`. `before` may spoil the app first. */
async function open(files, { setup = null, before = () => {}, ...options } = {}) {
  const game = toy(options);
  const { start } = game;
  game.restart = () => start(game.app, { save: game.save });
  game.start = async (app) => {
    before(app, game.rules);
    game.save = await SavedRun.open(app, game.rules);
    start(app, { setup, ...game.save.run, save: game.save });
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
  ["is not JSON", () => "{", "It is damaged"],
  ["is not base64", (text) => text.replace('"snapshot": "', '"snapshot": "!'), "nvalid character"],
  ["has a damaged snapshot", (text) => text.replace(/("snapshot": ".{40})..../, "$1AAAA"), "snapshot"],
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
  [
    "cannot be set aside",
    (text) => text.replace('"snapshot": "', '"snapshot": "!'),
    /Cannot save the run: .* set aside/,
  ],
])("a save that %s is never written over", async (_, spoil, news) => {
  const { files } = await saved();
  const text = spoil(files.get("run.json"));
  files.set("run.json", text);
  const before = (app) => (app.host.storage.setAside = () => Promise.reject(new Error("read-only")));
  const { host, play } = await open(files, { before });
  await play(2100, "r");
  expect([files.get("run.json"), host.screen]).toEqual([text, expect.stringMatching(news)]);
});

test("a save that could not be read at the start is left alone, though the disk recovers", async () => {
  const { files } = await saved();
  const text = files.get("run.json");
  const before = ({ host: { storage } }) => {
    vi.spyOn(storage, "read").mockImplementationOnce(() => {
      throw new Error("EIO");
    });
  };
  const { host, game, play } = await open(files, { before });
  await play(4100, "r");
  expect([files.get("run.json"), game.save.run]).toEqual([text, undefined]);
  expect(host.screen).toContain("Cannot save the run: the old one was unreadable");
});

test("a bug in the game's start is an error, and costs no save", async () => {
  const { files } = await saved();
  const before = (_, rules) => Object.assign(rules, { start: () => JSON.parse("typo") });
  await expect(open(files, { before })).rejects.toThrow("typo");
  expect((await open(files)).world.tick).toBe(30);
});

test("a new run takes the old one's place before its first tick", async () => {
  const { files } = await saved();
  const { game, play } = await open(files);
  game.restart();
  await play(0);
  expect((await open(files)).world.tick).toBe(0);
});

test("an end is stored before the game hears of it, however fast the run", async () => {
  const { host, game } = await open((await saved()).files, { speed: 8 });
  const pushed = vi.spyOn(game.app, "push").mockImplementation(() => game.save.run);
  host.press("e");
  host.advance(250, 4);
  expect(pushed.mock.results).toEqual([{ type: "return", value: undefined }]);
});

test("a game that is closed in the inspector keeps the tick that was showing, even from before its end", async () => {
  const files = new Map();
  const { game, play } = await open(files, { inspector: new Inspector("0") });
  await play(1500, "r");
  await play(100, "e");
  await play(0, "0", "<");
  game.app.quit();
  await play(0);
  expect((await open(files)).world.tick).toBe(31);
});

test("the copy that was played last has the run, and the other pauses until it is played again", async () => {
  const { files } = await saved();
  const tickSaved = async () => (await open(new Map(files))).world.tick;
  const first = await open(files);
  await first.play(2100, "r");
  (await open(files)).game.app.quit();
  await first.play(2000);
  expect(await tickSaved()).toBeGreaterThan(260);

  const second = await open(files);
  await second.play(10_000, "r");
  // A checkpoint that comes before the first copy has noticed.
  await first.play(0, "p", "r");
  await first.play(5000);
  expect(first.host.screen).toContain("Paused: another copy has the saved run");
  expect(await tickSaved()).toBeGreaterThan(740);
  await first.play(2100, "r");
  expect(await tickSaved()).toBeLessThan(500);
});

test("a copy that was paused is told too, and no look in its inspector touches the other's run", async () => {
  const { files } = await saved();
  const first = await open(files, { inspector: new Inspector("0") });
  await first.play(1500, "r");
  await first.play(0, "p");
  const second = await open(files);
  await second.play(4100, "r");
  second.game.app.quit();
  await second.play(0);
  await first.play(1100);
  expect(first.host.screen).toContain("Paused: another copy has the saved run");
  const text = files.get("run.json");
  await first.play(0, "0", "escape", "0", "<", "escape");
  expect(files.get("run.json")).toBe(text);
});

test("nor does a look back from an old ending", async () => {
  const files = new Map();
  const first = await open(files, { inspector: new Inspector("0") });
  await first.play(2100, "r");
  await first.play(1100, "e");
  await (await open(files)).play(4100, "r");
  const text = files.get("run.json");
  await first.play(1100);
  await first.play(0, "0", "<");
  first.game.app.interrupt("the window lost focus");
  await first.play(0, ">", "escape", "0", "<", "escape");
  expect([files.get("run.json"), text.includes("snapshot")]).toEqual([text, true]);
});
