import { gunzipSync, gzipSync } from "node:zlib";
import { Inspector, openDialog, SavedRun, verifyRecording } from "keelson";
import { playHeadless } from "keelson/headless";
import { expect, onTestFinished, test, vi } from "vitest";
import { toy } from "../testing/toy.ts";

/** Opens the toy on `files`. `before` may spoil the app first. */
async function open(files, { setup = null, before = () => {}, after = () => {}, saving, ...options } = {}) {
  const game = toy(options);
  const { start } = game;
  game.restart = () => start(game.app, { save: game.save });
  game.start = async (app) => {
    before(app, game.rules);
    game.save = await SavedRun.open(app, game.rules, saving);
    start(app, { setup, ...game.save.run, save: game.save });
    after(game.play.sim, game);
  };
  const host = await playHeadless(game, files);
  const play = async (ms, ...keys) => {
    host.press(...keys);
    host.advance(ms);
    await host.settle();
  };
  return { host, game, play, world: game.play.sim.world };
}

const tickSaved = async (files, options) => (await open(new Map(files), options)).world.tick;
const BLANK = { draw() {}, key() {} };
const CAMP = { slot: "camp", progress: { version: 1, parse: ({ level }) => ({ level }) } };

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
  ["is not base64", (text) => text.replace('"snapshot": "', '"snapshot": "!'), "snapshot is damaged"],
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
  ["is from a newer release", (text) => text.replace('"version": 2', '"version": 3'), /newer version/],
  ["is damaged and cannot be set aside", () => "{", /Cannot save the run: the old save is damaged/],
  [
    "does not fit and cannot be copied",
    (text) => text.replace('"snapshot": "', '"snapshot": "!'),
    /Cannot save the run: read-only/,
  ],
])("a save that %s is never written over", async (_, spoil, news) => {
  const { files } = await saved();
  const text = spoil(files.get("run.json"));
  files.set("run.json", text);
  files.set = (name, text) => {
    if (name.includes(".damaged")) throw new Error("read-only");
    return Map.prototype.set.call(files, name, text);
  };
  const { host, play } = await open(files);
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
  const { host, play } = await open(files, { before });
  await play(4100, "r");
  await play(0, "r");
  expect([files.get("run.json"), host.screen]).toEqual([text, expect.stringContaining("Played elsewhere")]);
  await play(0, "enter");
  expect(host.screen).toContain("tick 30 ");
});

test("a bug in the game's start is an error, and keeps the save", async () => {
  const { files } = await saved();
  const before = (_, rules) => Object.assign(rules, { start: () => JSON.parse("typo") });
  await expect(open(files, { before })).rejects.toThrow("typo");
  expect((await open(files)).world.tick).toBe(30);
});

test("a run whose set-up the rules can no longer start is set aside", async () => {
  const { files } = await saved({ setup: { depth: 1 } });
  const before = (_, rules) => {
    const { start } = rules;
    rules.start = (seed, { level }) => level.toFixed() && start(seed);
  };
  const { host, world } = await open(files, { before, setup: { level: 1 } });
  expect([world.tick, host.screen]).toEqual([0, expect.stringContaining("kept as run.json.damaged")]);
});

test("a new run takes the old one's place before its first tick", async () => {
  const { files } = await saved();
  const { game, play } = await open(files);
  game.restart();
  await play(0);
  expect((await open(files)).world.tick).toBe(0);
});

test("an ending is stored before ended is called, however fast the run", async () => {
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

test("a snapshot is stored as gzip, and one that unpacks past its stated size is refused", async () => {
  const { files, world } = await saved();
  const save = JSON.parse(files.get("run.json"));
  const packed = Buffer.from(save.run.snapshot, "base64");
  expect(new Uint8Array(gunzipSync(packed))).toEqual(world.snapshot());
  expect(packed.length).toBeLessThan(world.snapshot().length / 2);

  const bomb = gzipSync(Buffer.alloc(20_000_000));
  bomb.writeUInt32LE(100, bomb.length - 4);
  save.run.snapshot = bomb.toString("base64");
  files.set("run.json", JSON.stringify(save));
  expect((await open(files)).host.screen.replace(/\s+/g, " ")).toContain("Its snapshot is damaged");
});

test.each([
  ["go", (app) => app.go(BLANK)],
  ["pop", (app) => app.pop()],
])("a run that is left by app.%s is stored at that tick", async (way, leave) => {
  const files = new Map();
  const { game, play } = await open(files);
  if (way === "pop") for (const scene of [BLANK, game.play]) game.app.push(scene);
  await play(700, "r");
  leave(game.app);
  await play(0);
  expect(await tickSaved(files)).toBe(42);
});

test.each([
  ["opens a dialog", (app) => openDialog(app, { title: "Found", text: "", choices: [] })],
  ["leaves the scene", (app) => app.go(BLANK)],
  ["leaves the scene and lets go of the save", (app, save) => [app.go(BLANK), save.release()]],
  ["quits", (app) => app.quit()],
])("a listener that %s stops the run after its tick, which is stored and recorded", async (_, act) => {
  const files = new Map();
  const meddle = (tick) => tick === 20 && game.play.sim.world.emit({});
  const { game, host, world } = await open(files, { meddle });
  world.listen(() => act(game.app, game.save));
  host.press("r");
  host.advance(1000, 4);
  game.app.quit();
  await host.settle();
  expect([world.tick, await tickSaved(files), JSON.parse(files.get("run.json")).holder]).toEqual([
    21,
    21,
    undefined,
  ]);
  expect(host.recordings.map((file) => verifyRecording(file, toy().rules).message)).toEqual([
    expect.stringContaining("all 21 ticks"),
  ]);
});

test("a new run that a listener starts is not written over by the old one", async () => {
  const files = new Map();
  const meddle = (tick) => tick === 200 && world.emit({});
  const { game, play, world } = await open(files, { meddle });
  world.listen(game.restart);
  await play(4000, "r");
  expect([world.tick, await tickSaved(files)]).toEqual([201, 0]);
});

test("a change of the value that is watched is stored in that frame", async () => {
  const files = new Map();
  const { play } = await open(files, { saveOnChange: ({ coins, hero }) => coins[hero] });
  await play(500, ".");
  expect(await tickSaved(files)).toBe(1);
  await play(500, "r");
  expect(await tickSaved(files)).toBe(31);
});

test("each slot has a run of its own, and a slot's name cannot be a path", async () => {
  const { files } = await saved();
  const saving = { slot: "hero-2" };
  await (await open(files, { saving })).play(2100, "r");
  expect([[...files.keys()], await tickSaved(files), await tickSaved(files, { saving })]).toEqual([
    ["run.json", "hero-2.json"],
    30,
    expect.closeTo(120, -1),
  ]);
  await expect(open(files, { saving: { slot: "../run" } })).rejects.toThrow('A slot cannot be "../run"');
});

test("progress outlasts a run, and a finished run stays until its result is stored", async () => {
  const files = new Map();
  const saving = CAMP;
  const { game, play } = await open(files, { saving });
  game.save.setProgress({ level: 1 });
  await play(500, "r");
  await play(100, "e");
  const killed = await open(new Map(files), { saving });
  expect([killed.game.save.progress, killed.world.over]).toEqual([{ level: 1 }, true]);
  game.save.setProgress({ level: 2 });
  await play(2000);
  expect(JSON.parse(files.get("camp.json"))).toEqual({ version: 1, level: 2, holder: expect.any(String) });

  const second = await open(files, { saving });
  second.game.save.setProgress({ level: 9 });
  second.game.app.go(BLANK);
  await second.play(20);
  expect([JSON.parse(files.get("camp.json")).level, second.host.screen]).toEqual([
    2,
    expect.stringContaining("Played elsewhere"),
  ]);
});

test("progress that was edited in place is stored", async () => {
  const files = new Map([["camp.json", '{"version": 1, "level": {"items": []}}']]);
  const { game } = await open(files, { saving: CAMP });
  for (const item of ["sword", "shield"]) {
    const { progress } = game.save;
    progress.level.items.push(item);
    game.save.setProgress(progress);
    await game.save.file.flush();
  }
  expect(JSON.parse(files.get("camp.json")).level.items).toEqual(["sword", "shield"]);
});

test("progress that a listener stores with keepRun is never in a write without the run of that tick", async () => {
  const files = new Map([["camp.json", '{"version": 1, "level": 1}']]);
  const meddle = (tick) => tick === 20 && world.emit({});
  const { game, play, world } = await open(files, { meddle, saving: CAMP });
  const { save } = game;
  world.listen(() =>
    [1, 2].map(() => save.setProgress({ level: save.progress.level + 1 }, { keepRun: true })),
  );
  const written = vi.spyOn(files, "set");
  await play(500, "r");
  const first = written.mock.calls.find(([, text]) => JSON.parse(text).level > 1);
  const killed = await open(new Map([first]), { saving: CAMP });
  expect([killed.game.save.progress, killed.world.tick]).toEqual([{ level: 3 }, 21]);
});

test.each([
  ["quit", ({ app, play }) => [play.sim.world.finish(), app.quit()]],
  ["let go of the save", ({ save }) => save.release()],
])("progress is stored though its listener has just %s", async (_, act) => {
  const files = new Map([["camp.json", '{"version": 1, "level": 1}']]);
  const meddle = (tick) => tick === 20 && world.emit({});
  const { game, play, world } = await open(files, { meddle, saving: CAMP });
  world.listen(() => [act(game), game.save.setProgress({ level: 2 }, { keepRun: true })]);
  await play(500, "r");
  expect(JSON.parse(files.get("camp.json")).level).toBe(2);
});

test("keepRun after a takeover keeps the other copy's run, not the older one that is open here", async () => {
  const files = new Map([["camp.json", '{"version": 1, "level": 1}']]);
  const playAndQuit = async () => {
    const { game, play } = await open(files, { saving: CAMP });
    await play(500, "r");
    game.app.quit();
    await play(0);
  };
  await playAndQuit();
  const idle = await open(files, { saving: CAMP });
  await playAndQuit();
  await idle.play(1100);
  idle.game.save.takeOver();
  idle.game.save.setProgress({ level: 2 }, { keepRun: true });
  await idle.play(0);
  expect(await tickSaved(files, { saving: CAMP })).toBe(60);
});

test("loading a slot without its format does not damage its progress", async () => {
  const files = new Map([["camp.json", '{"version": 1, "level": 7}']]);
  const before = (app, rules) => SavedRun.load(app, rules, { slot: "camp" });
  await (await open(files, { before, saving: CAMP })).play(2100, "r");
  expect(JSON.parse(files.get("camp.json"))).toMatchObject({ version: 1, level: 7 });
});

test("progress cannot go in the default slot, whose format has versions of its own", async () => {
  await expect(open(new Map(), { saving: { progress: CAMP.progress } })).rejects.toThrow("needs a slot");
});

const wrap = ({ app, play }) =>
  app.go({
    draw: (screen) => play.draw(screen),
    key: (key) => play.key(key),
    update: (ms) => play.update(ms),
  });

const unlucky = (coins) => {
  if (coins[1] > 0) throw new Error("unlucky");
};

test.each([
  ["a system", { meddle: (_, coins) => unlucky(coins) }],
  [
    "a Play inside the game's own scene",
    { meddle: (_, coins) => unlucky(coins), after: (_, game) => wrap(game) },
  ],
  ["the view", { draw: (_, { coins }) => unlucky(coins) }],
  ["the game's start", { after: ({ coins }) => unlucky(coins) }],
  ["a key's handler", { keys: { ask: ["."], halt: ["5"] }, act: () => unlucky([0, 1]) }],
])("a run that restores, and then throws in %s, is kept aside and a new one starts", async (_, options) => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const { files } = await saved();
  const text = files.get("run.json");
  const { host, game, play } = await open(files, options);
  await play(0, ...(game.save.run ? ["."] : []));
  await play(100);
  expect([game.play.sim.world.tick, logged.mock.calls]).toEqual([0, [[new Error("unlucky")]]]);
  expect(host.screen).toContain("cannot go on, and is kept as run.json.damaged. unlucky");
  expect(JSON.parse(files.get("run.json.damaged")).run).toEqual(JSON.parse(text).run);
  await play(2100, "5");
  expect(await tickSaved(files)).toBeGreaterThan(100);
});

test("a bug that breaks a new run too is a crash, and the saved run opens once it is fixed", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const { files } = await saved();
  const playBuggy = async () => {
    const { play } = await open(files, { draw: () => JSON.parse("typo") });
    for (const ms of [0, 100]) await play(ms);
  };
  for (const _ of [1, 2]) await expect(playBuggy()).rejects.toThrow("typo");
  expect([await tickSaved(files), [...files.keys()]]).toEqual([30, ["run.json", "run.json.damaged"]]);
});

test("an error long after a resume is a crash, and keeps the saved run", async () => {
  const { files } = await saved();
  const { play } = await open(files, { meddle: (tick) => tick === 700 && JSON.parse("typo") });
  await expect(play(20_000, "r")).rejects.toThrow("typo");
  expect([await tickSaved(files), files.size]).toEqual([expect.closeTo(630, -2), 1]);
});

test.each([
  ["was left", (app, broken) => app.go(broken)],
  ["is hidden", (app, broken) => app.push(broken)],
])("an error in another scene is a crash, and keeps a saved run that %s", async (_, show) => {
  const { files } = await saved();
  const { game, play } = await open(files);
  show(game.app, { ...BLANK, update: () => JSON.parse("typo") });
  await expect(play(20)).rejects.toThrow("typo");
  expect([await tickSaved(files), files.size]).toEqual([30, 1]);
});

test.each(["go", "push", "pop"])("a scene that closes when it is interrupted allows app.%s", async (way) => {
  const { game } = await open(new Map());
  const interrupt = vi.fn(() => game.app.pop());
  game.app.push({ ...BLANK, interrupt });
  game.app[way](BLANK);
  expect([game.app.scene, interrupt.mock.calls.length]).toEqual([way === "pop" ? game.play : BLANK, 1]);
});

test("playing in a second copy takes the run, and the first goes on only from what is stored", async () => {
  const { files } = await saved();
  const first = await open(files);
  await first.play(2100, "r");
  (await open(files)).game.app.quit();
  await first.play(2000);
  expect(await tickSaved(files)).toBeGreaterThan(260);

  const second = await open(files);
  await second.play(10_000, "r");
  const newest = await tickSaved(files);
  await first.play(1100);
  expect(first.host.screen).toContain("Paused: another copy has the saved run");
  await first.play(3000, "r", "escape", "r");
  expect([await tickSaved(files), first.host.screen.includes("Played elsewhere")]).toEqual([newest, true]);
  await first.play(0, "enter");
  expect(first.host.screen).toContain(`tick ${newest} `);
  await second.play(1100);
  expect([await tickSaved(files), second.host.screen.includes("another copy has")]).toEqual([newest, true]);
});

test("a copy that was left open does not bring back a run that has ended in another", async () => {
  const { files } = await saved();
  const [idle, busy] = [await open(files), await open(files)];
  await busy.play(100, "e");
  await idle.play(3000, "r");
  expect([JSON.parse(files.get("run.json")).run, idle.world.tick]).toEqual([undefined, 30]);
  expect(idle.host.screen).not.toContain("Replace");
  await idle.play(0, "enter");
  expect(idle.host.screen).toContain("tick 0 ");
});

test("a new run replaces another copy's only if the player says so", async () => {
  const files = new Map();
  const [idle, busy] = [await open(files), await open(files)];
  await busy.play(2100, "r");
  idle.game.restart();
  await idle.play(1000, "r");
  expect(await tickSaved(files)).toBeGreaterThan(100);
  await idle.play(0, "o");
  expect(await tickSaved(files)).toBe(0);
  await idle.play(500, "r");
  await idle.play(0, "p");
  expect(await tickSaved(files)).toBe(30);
});

test("the inspector never overwrites another copy's run", async () => {
  const { files } = await saved();
  const first = await open(files, { inspector: new Inspector("0") });
  await first.play(1500, "r");
  await first.play(0, "p");
  const second = await open(files);
  await second.play(4100, "r");
  second.game.app.quit();
  await second.play(0);
  await first.play(1100);
  const text = files.get("run.json");
  await first.play(0, "0", "escape", "0", "<", "escape");
  expect(files.get("run.json")).toBe(text);
});

test("rewinding from an old ending never overwrites another copy's run", async () => {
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
