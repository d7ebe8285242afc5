import { readFileSync } from "node:fs";
import { Play, verifyRecording } from "keelson";
import { playHeadless } from "keelson/headless";
import { describe, expect, test, vi } from "vitest";
import { toy } from "../testing/toy.ts";

const TICK_MS = 1000 / 60;
const status = (host) => host.screen.split("\n")[0].trim();
const words = (host) => host.screen.replace(/\s+/g, " ");

/** Each step is a key, a number of ticks to pass, or a function of the world. */
async function record(steps, options) {
  const game = toy(options);
  const host = await playHeadless(game);
  for (const step of steps) {
    if (typeof step === "string") host.press(step);
    else if (typeof step === "number") host.advance(step * TICK_MS);
    else step(game.play.sim.world, game.app);
  }
  return host.recordings.at(-1) ?? game.app.currentRecording();
}

async function open(options) {
  const game = toy({ takesOver: true, ...options });
  return { game, host: await playHeadless(game), app: game.app };
}

async function takeOver(file, tick, options) {
  const opened = await open(options);
  opened.app.takeOver(file, tick);
  return opened;
}

/** It finishes in its 101st tick, and its film goes on. */
const FILE = await record(["D", 50, "r", 50, "e", 100]);
let SNAPSHOT = null;
await record(["S", 40, "r", 2, (world) => (SNAPSHOT = world.snapshot())]);

describe("the tick that is taken over", () => {
  test.each([
    [0, 0],
    [1, 1],
    [37.9, 37],
    [100, 100],
    [101, 100],
    [130, 100],
    [Infinity, 100],
    [-1, 100],
    [-31, 70],
    [-5000, 0],
    [Number.NaN, 0],
  ])("for %d is %i, and never finished", async (asked, tick) => {
    const { game, app } = await open();
    const before = game.play;
    app.takeOver(FILE, asked);
    const { world } = game.play.sim;
    expect([game.play === before, world.tick, world.over, world.commands]).toEqual([false, tick, false, []]);
  });

  test("counts back through the recordings that the run was taken over from, and through no other", async () => {
    const unrelated = await record(["e", 5], { snapshot: SNAPSHOT });
    const { game, app, host } = await open();
    const rewindAfter = (ticks, back) => {
      host.press("r");
      host.advance(ticks * TICK_MS);
      const { tick } = game.play.sim.world;
      app.takeOver(app.currentRecording(), -back);
      return tick - game.play.sim.world.tick;
    };
    app.takeOver(FILE, Infinity);
    expect([rewindAfter(2, 30), rewindAfter(20, 10), rewindAfter(5, 40)]).toEqual([30, 10, 40]);
    rewindAfter(5, 5000);
    expect(game.play.sim.world.tick).toBe(0);
    app.takeOver(FILE, 90);
    app.takeOver(unrelated, -30);
    expect(game.play.sim.world.tick).toBe(42);
  });

  test("is the one in the film, through a first snapshot, a restore, and another after the end", async () => {
    const restore = (world) => world.restore(SNAPSHOT);
    const steps = ["D", 12, restore, "r", 12, "e", 100, (world, app) => [app.pop(), restore(world)], "A", 12];
    const file = await record([...steps, (_, app) => app.recordings.storeCurrent()], { snapshot: SNAPSHOT });
    const viewer = await open();
    viewer.app.watch(file);
    const ticks = [];
    for (let tick = 0; tick <= 97; tick++, viewer.host.press(".")) {
      const { host, game } = await takeOver(file, tick);
      ticks.push(game.play.sim.world.tick);
      if (tick < 25 || tick > 85) expect(status(host), `at ${tick}`).toBe(status(viewer.host));
    }
    expect([0, 12, 13, 24, 25, 85, 86, 97].map((at) => ticks[at])).toEqual([42, 54, 43, 54, 54, 54, 43, 54]);
    expect((await takeOver(file, -2)).game.play.sim.world.tick).toBe(52);
  });

  test.each([0, 5, 59])("is the one in the film, after a restore %i ticks after the end", async (wait) => {
    const steps = ["D", 12, "e", 1 + wait, (world) => world.restore(SNAPSHOT), "A", 80];
    const file = await record([...steps, (_, app) => app.recordings.storeCurrent()]);
    const viewer = await open();
    viewer.app.watch(file);
    viewer.host.press(...Array(13 + wait + 70).fill("."));
    const { host, game } = await takeOver(file, 13 + wait + 70);
    expect([game.play.sim.world.tick, status(host)]).toEqual([42 + 70, status(viewer.host)]);
  });

  test("has none of the recorded player's commands waiting, even in a first snapshot", async () => {
    const { world } = (await takeOver(await record(["e", 5], { snapshot: SNAPSHOT }), 0)).game.play.sim;
    expect([world.tick, world.commands]).toEqual([42, []]);
  });

  test("keeps a command that the world gave itself", async () => {
    const { game, app } = await open();
    const { start } = game.rules;
    game.rules.start = (seed) => {
      const sim = start(seed);
      sim.world.schedule(() => sim.world.tick === 4 && sim.world.command("roll"));
      return sim;
    };
    game.start(app);
    game.play.resume();
    app.frame(200);
    app.takeOver(app.currentRecording(), 5);
    expect(game.play.sim.world.commands).toEqual(["roll"]);
  });

  test.each([
    [30, undefined],
    [42, SNAPSHOT],
  ])("is the last whole one, if tick %i crashed", async (when, snapshot) => {
    const meddle = (tick) => {
      if (tick === when) throw new Error("sunk");
    };
    const { host, app } = await open({ meddle, snapshot });
    host.press("r");
    expect(() => host.advance(1000)).toThrow("sunk");
    expect((await takeOver(app.currentRecording(), 999, { meddle })).game.play.sim.world.tick).toBe(when);
  });
});

test("the game gets the seed, and a parsed, unmodified set-up", async () => {
  const file = await record(["r", 5, "e", 70], { seed: "mine", setup: { crew: [1] } });
  const { game, app } = await open();
  const { start } = game.rules;
  game.rules.parseSetup = (data) => ({ ...data, parsed: true });
  game.rules.start = (seed, setup) => setup.crew.push(2) && start(seed);
  game.takeOver = vi.fn();
  app.takeOver(file, 999);
  expect(game.takeOver.mock.calls.map(([, run]) => run)).toEqual([
    { seed: "mine", setup: { crew: [1], parsed: true }, snapshot: expect.any(Uint8Array) },
  ]);
});

test("the new run stands still until a key, is recorded, and verifies", async () => {
  const { host, game } = await takeOver(FILE, 25);
  host.advance(500);
  expect(status(host)).toBe("tick 25 at 13,10 coins 0");
  host.press("s");
  host.advance(1000);
  expect(status(host)).toBe("tick 85 at 13,11 coins 0");
  host.press("e");
  host.advance(2000);
  expect(verifyRecording(host.recordings[0], game.rules).message).toBe(
    "Verified: all 61 ticks match the recording.",
  );
});

describe("the player is told why not", () => {
  const old = readFileSync(new URL("../../games/pirate-duel/duel/fixtures/format-1.keel", import.meta.url));
  const meddle = (tick, coins) => tick === 20 && coins[1]++;
  test.each([
    ["version 1, and the game has 2: it can be watched but not taken over.", FILE, { version: 2 }],
    ["watched but not taken over: it is from an earlier version", old, { name: "pirate-duel" }],
    ["Cannot take over. The replay first differs from the recording at tick 20.", FILE, { meddle }],
    ["This is not a recording.", new Uint8Array(3), {}],
    ["This game cannot take over a recording.", FILE, { takesOver: false }],
  ])("%s", async (reason, file, options) => {
    const { game, host, app } = await open(options);
    const before = game.play;
    app.takeOver(file, 21);
    expect(words(host)).toContain(reason);
    expect(game.play).toBe(before);
  });

  test("but not of a difference that comes later", async () => {
    expect(status((await takeOver(FILE, 20, { meddle })).host)).toBe("tick 20 at 12,10 coins 0");
  });

  test("of a run that never began", async () => {
    const { host } = await takeOver(await record([], { snapshot: SNAPSHOT }), 0);
    expect(words(host)).toContain("it ends before its first tick");
  });

  test("when the game's hook throws, and the run beneath is still recorded", async () => {
    const { game, host, app } = await open();
    game.takeOver = (app, run) => {
      new Play(app, { rules: game.rules, keys: {}, ...run });
      throw new Error("no berth");
    };
    host.press("r");
    host.advance(500);
    app.takeOver(FILE, 5);
    expect(words(host)).toContain("Cannot take over: no berth");
    host.press("e");
    host.advance(2000);
    expect(verifyRecording(host.recordings.at(-1), game.rules).message).toContain("all 31 ticks");
  });
});

describe("the viewer", () => {
  async function watch(width, touch, takesOver = true) {
    const { host, app } = await open({ smallest: { width: 40, height: 20 }, takesOver });
    host.resize(width, 24, touch);
    app.watch(FILE);
    host.advance(500);
    return { host, app };
  }
  const legend = (host) => host.screen.split("\n")[23].trim();

  test.each([
    ["a key", false, (host) => host.press("t")],
    ["the mouse", false, (host) => host.click("take over")],
    ["a finger", true, (host) => host.click("Take over")],
  ])("takes over at its own tick by %s", async (_, touch, act) => {
    const { host } = await watch(40, touch);
    act(host);
    host.advance(500);
    expect(host.screen).toMatch(/^tick 30 at 13,10 [\s\S]*Paused/);
  });

  test.each([
    [40, "Space pause < > seek T take over Q close"],
    [49, "Space pause < > seek V verify T take over Q close"],
    [80, "0:00.50/0:01 x1    Space pause < > seek - + speed V verify T take over Q close"],
    [93, "0:00.50/0:01 x1    Space pause  < > seek  - + speed  , . step  V verify  T take over  Q close"],
  ])("fits its keys in %i columns", async (width, text) => {
    expect(legend((await watch(width)).host)).toBe(text);
  });

  test("shows the step keys in 80 columns once it is paused", async () => {
    const { host } = await watch(80);
    host.press("space");
    expect(legend(host)).toContain("Space play  < > seek , . step V verify T take over Q close");
  });

  test("offers nothing in a game with no hook", async () => {
    const { host, app } = await watch(40, false, false);
    const before = host.screen;
    host.press("t");
    expect([host.screen, legend(host)]).toEqual([before, "Space pause < > seek V verify Q close"]);
    expect(app.scene.buttons.map(({ label }) => label)).not.toContain("Take over");
  });
});
