import { MOVE_KEYS, verifyRecording } from "keelson";
import { playHeadless } from "keelson/headless";
import { describe, expect, test, vi } from "vitest";
import { toy } from "../testing/toy.ts";

const KEYS = { ...MOVE_KEYS, roll: ["r"], pause: ["p"], help: ["?"] };

async function open(options) {
  const game = toy({ settleTicks: 20, keys: KEYS, buttons: [["Roll", "roll"]], ...options });
  const host = await playHeadless(game);
  const { world, movement, hero } = game.play.sim;
  return {
    game,
    host,
    world,
    pass: (ticks) => host.advance((ticks * 1000) / 60),
    x: () => movement.position(hero).x,
    rolls: () => world.commands.filter((command) => command === "roll").length,
  };
}

async function paused(options) {
  const run = await open(options);
  run.host.press("enter");
  run.pass(5);
  run.host.press("p");
  return run;
}

describe("what ends a pause gives no command, and nor does a key for 20 ticks", () => {
  test.each([
    ["a command's key", ({ host }) => host.press("r")],
    ["a direction", ({ host }) => host.press("d")],
    ["the pause key", ({ host }) => host.press("p")],
    ["an idle key", ({ host }) => host.press("z")],
    ["a click", ({ host }) => host.click({ x: 5, y: 5 })],
    ["a touch button", ({ host }) => [host.resize(80, 24, true), host.click("Roll")]],
    ["a menu", ({ game }) => game.play.resume()],
  ])("%s", async (_, resume) => {
    const run = await paused();
    const { host, world, pass, rolls } = run;
    resume(run);
    expect(world.commands).toEqual(["halt"]); // the pause's own
    pass(19);
    host.press("r");
    expect([world.tick, rolls()]).toEqual([24, 0]);
    pass(1);
    host.press("r");
    expect([rolls(), run.x()]).toEqual([1, 10]);
  });

  test("nor at the start of a run from a snapshot", async () => {
    const { host, world, pass, rolls } = await open({ snapshot: (await paused()).world.snapshot() });
    host.press("r", "r");
    expect(rolls()).toBe(0);
    pass(1);
    expect(world.tick).toBe(6);
  });

  test("and a second pause begins the wait again", async () => {
    const { host, pass, rolls } = await paused();
    host.press("p");
    pass(15);
    host.press("p");
    expect(host.screen).toContain("Paused");
    host.press("p");
    pass(15);
    host.press("r");
    expect(rolls()).toBe(0);
  });
});

test("a fresh run's first key acts, as does the next, but not one that ends a pause", async () => {
  const { host, rolls } = await open();
  host.press("r", "r", "p", "r");
  expect(rolls()).toBe(2);
});

test.each([
  [undefined, 2],
  [0, 1],
])("with settleTicks %s, two presses after a pause give %i", async (settleTicks, given) => {
  const { host, rolls } = await paused({ settleTicks });
  host.press("r", "r");
  expect(rolls()).toBe(given);
});

test.each([-1, 0.5, Number.NaN])("settleTicks of %d is refused", async (settleTicks) => {
  await expect(open({ settleTicks })).rejects.toThrow(/settleTicks cannot be/);
});

test("the pointer is not heard until it has settled", async () => {
  const point = vi.fn();
  const { host, pass } = await paused({ point });
  for (const ticks of [19, 1]) {
    host.click({ x: 5, y: 5 });
    pass(ticks);
  }
  expect(point).not.toHaveBeenCalled();
  host.click({ x: 5, y: 5 });
  expect(point.mock.calls.map(([{ type }]) => type)).toEqual(["move", "down", "up", "click"]);
});

test("act and play.command work throughout, and a command does not prolong the wait", async () => {
  const act = vi.fn();
  const { game, host, pass, rolls } = await paused({ act });
  host.press("?");
  expect(host.screen).toContain("Paused");
  game.play.command("roll");
  host.press("r", "?");
  expect([rolls(), act.mock.calls.length]).toEqual([1, 2]);
  pass(19);
  game.play.command("roll");
  expect(rolls()).toBe(1);
  pass(1);
  host.press("r");
  expect(rolls()).toBe(1);
});

describe("walking", () => {
  test("starts and stops at once by keys that come after the resuming one", async () => {
    const { host, pass, x } = await paused();
    host.press("z", "D");
    pass(5);
    host.press(".");
    pass(60);
    expect(x()).toBe(11);
  });

  test("starts as it settles for a direction that ended the pause and stays held, and is recorded", async () => {
    const { game, host, pass, x } = await paused();
    host.hold("d");
    pass(20);
    expect(x()).toBe(10);
    pass(25);
    host.release("d");
    pass(60);
    expect([x(), verifyRecording(game.app.currentRecording(), game.rules).result]).toEqual([13, "verified"]);
  });

  test.each([
    ["held all through", 13, () => {}],
    ["held under another scene", 13, (_, app) => [app.push({ draw() {}, key() {} }), app.pop()]],
    ["let go", 10, (host) => host.release("d")],
    [
      "let go under another scene",
      10,
      (host, app) => [app.push({ draw() {} }), host.release("d"), app.pop()],
    ],
    ["down as the window lost focus", 10, (_, app) => app.interrupt("the window lost focus")],
  ])("after a pause, a direction that was %s leads to %i", async (_, place, meanwhile) => {
    const { game, host, pass, x } = await open();
    host.hold("d");
    pass(5);
    host.press("p");
    meanwhile(host, game.app);
    host.press("p");
    pass(45);
    expect(x() - 1).toBe(place);
  });

  test("follows the newer of two held keys", async () => {
    const { host, pass, x } = await paused();
    host.hold("d", "a");
    pass(45);
    expect(x()).toBe(5);
  });
});
