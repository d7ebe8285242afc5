import { MOVES, Movement, openDialog, Play, TileMap, verifyRecording, World } from "keelson";
import { playHeadless } from "keelson/headless";
import { expect, test, vi } from "vitest";
import { plugIn } from "../testing/gamepads.ts";

const commands = [...MOVES, "wave"];
const rules = {
  name: "race",
  version: 1,
  commands,
  start(seed) {
    const world = new World(seed, 2, { commands });
    const movement = new Movement(world, new TileMap(99, 9, {}), { pace: () => 10 });
    const runners = [world.spawn(), world.spawn()];
    const waves = [];
    for (const [seat, runner] of runners.entries()) movement.place(runner, { x: 50, y: 2 + 4 * seat });
    world.schedule(() => {
      for (const [seat, runner] of runners.entries())
        for (const command of world.commandsFrom(seat)) {
          if (command === "wave") waves.push(seat);
          if (command === "wave") movement.interrupt(runner);
          else movement.order(runner, command);
        }
    });
    return { world, waves, xs: () => runners.map((runner) => movement.position(runner).x) };
  },
};

const players = [
  { w: ["a"], e: ["d"], halt: ["s"], wave: ["f"], shout: ["g"] },
  { w: ["left"], e: ["right"], halt: ["down"], wave: ["k"], shout: ["l"] },
];

async function open(options) {
  const run = { act: vi.fn() };
  const start = (app) => {
    const play = new Play(app, {
      rules,
      seed: "1",
      setup: null,
      keys: { pause: ["escape"] },
      players,
      act: run.act,
      draw() {},
      ended() {},
      ...options,
    });
    Object.assign(run, { app, ...play.sim });
    app.go(play);
  };
  run.host = await playHeadless({ title: "Race", rules, start });
  return run;
}

test("each half of the keyboard commands its own seat, and the recording verifies", async () => {
  const { host, app, xs, waves, act } = await open();
  host.hold("D", "left");
  host.advance(450);
  host.release("d");
  host.press("k", "f", "l");
  host.advance(500);
  expect([xs(), waves, act.mock.calls]).toEqual([[53, 44], [0, 1], [["shout", 1]]]);
  expect(verifyRecording(app.currentRecording(), rules).result).toBe("verified");
});

test("with no key-up, a player walks on through any other key, until their own direction or halt", async () => {
  const { host, xs } = await open();
  const after = (...keys) => {
    host.press(...keys);
    host.advance(500);
    return xs();
  };
  expect([after("d", "left"), after("f", "k", "z"), after("s"), after("right")]).toEqual([
    [53, 47],
    [56, 44],
    [56, 41],
    [56, 44],
  ]);
});

test("a gamepad keeps its seat when the other is unplugged, and a third has none", async () => {
  const { host, app, xs, waves } = await open();
  const pads = plugIn(app, host);
  pads.pass(20, {}, {}, {});
  pads.pass(450, { axes: [1, 0] }, { down: ["left", "a"] }, { axes: [0, 1], down: ["a"] });
  expect([xs(), waves]).toEqual([[53, 47], [1]]);
  pads.pass(100, undefined, {});
  pads.pass(100, undefined, { down: ["a"] });
  expect(host.screen).toContain("Paused: a gamepad was unplugged. Press (Start).");
  for (const down of [["start"], ["a"]]) pads.pass(100, undefined, { down });
  for (const down of [[], ["a"]]) pads.pass(100, { down }, {});
  expect(waves).toEqual([1, 1, 0]);
});

test("one player's attacks do not answer a dialog that the other has opened", async () => {
  const { host, app, act } = await open();
  const pads = plugIn(app, host);
  const yes = vi.fn();
  act.mockImplementation(() =>
    openDialog(app, { title: "Give up?", text: "", choices: [{ key: "enter", label: "Yes", press: yes }] }),
  );
  pads.pass(20, {}, {});
  pads.pass(100, { down: ["b"] }, {});
  for (let i = 0; i < 12; i++) pads.pass(400, {}, { down: i % 2 ? ["a"] : [] });
  expect([host.screen.includes("Give up?"), yes.mock.calls]).toEqual([true, []]);
  pads.pass(20, { down: ["a"] }, {});
  expect(yes).toHaveBeenCalled();
});

test("one player's keys do not end the other's pause", async () => {
  const { host } = await open();
  host.press("f");
  host.advance(100);
  host.press("escape", "k", "left", "z");
  expect(host.screen).toContain("Paused. Press Esc.");
  host.press("escape");
  expect(host.screen).not.toContain("Paused");
});

test("a key that two players have is warned of, and options that cannot work are refused", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  await open({ players: [{ wave: ["f", "pad-x"] }, { wave: ["f", "pad-x"] }] });
  expect(warn.mock.calls.flat()).toEqual([
    expect.stringContaining('"wave of seat 1" has "f", but "wave of seat 0"'),
  ]);
  warn.mockRestore();
  for (const options of [{ players: [] }, { seat: 1 }])
    await expect(open(options)).rejects.toThrow("one key map for each seat");
});
