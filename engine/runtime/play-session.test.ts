import { NetSession, Play, verifyRecording } from "keelson";
import { playHeadless } from "keelson/headless";
import { expect, test } from "vitest";
import { SimulatedNetwork } from "../../tools/simulated-network.ts";
import { tug } from "../testing/tug.ts";
import { LOST_FOCUS } from "../ui/scene.ts";

const FRAME_MS = 1000 / 60;
const KEYS = { w: ["left"], pull: ["p"], brace: ["b"], cut: ["c"], pause: ["escape"] };

/** Two headless games of tug, 200 ms of round trip apart. */
async function pair(options = {}) {
  const sides = [];
  const network = new SimulatedNetwork("play", { roundTripMs: 200, jitterMs: 0 }, (to, text) =>
    sides[to].session.receive(text),
  );
  async function open(seat, rejoin = false) {
    const run = { rules: tug(), seed: "play", setup: null };
    const session = new NetSession({ ...run, seat, rejoin, send: (text) => network.send(seat, text) });
    const side = { session, log: [], endings: [] };
    session.confirmed.world.listen(({ seat, command }) => side.log.push(`${seat} ${command}`));
    const draw = (screen, { world }, age) => screen.text(0, 0, `tick ${world.tick} age ${age} `);
    const ended = (_, recording) => side.endings.push(recording);
    const start = (app) => {
      side.app = app;
      app.go(new Play(app, { ...run, session, keys: KEYS, draw, ended, ...options }));
    };
    sides[seat] = side;
    side.host = await playHeadless({ title: "Tug", rules: run.rules, start });
  }
  function run(ms) {
    for (let left = ms; left > 0; left -= FRAME_MS) {
      network.advance(FRAME_MS);
      for (const { host } of sides) host.advance(FRAME_MS);
    }
  }
  for (const seat of [0, 1]) await open(seat);
  return { sides, network, run, open };
}

async function running(options) {
  const match = await pair(options);
  match.run(3500);
  return match;
}

test("both count down with no key, and meanwhile a key can walk but not act", async () => {
  const { sides, run } = await pair();
  expect(sides[0].host.screen).toContain("Waiting for the other player...");
  run(1500);
  expect(sides[1].host.screen).toMatch(/tick 0 [\s\S]*Get ready: 2/);
  sides[1].host.press("p", "left");
  run(2000);
  sides[0].host.press("p");
  run(500);
  for (const { log } of sides) expect(log).toEqual(["1 step w", "0 pull"]);
});

test("a pause stops both, and only its owner's key ends it, which gives no command", async () => {
  const { sides, run } = await running();
  const [first, second] = sides.map(({ host }) => host);
  first.press("escape");
  run(300);
  const screens = [first.screen, second.screen];
  expect(screens).toEqual([
    expect.stringContaining("Paused. Press any key."),
    expect.stringContaining("Paused by the other player."),
  ]);
  second.press("p");
  run(1000);
  expect([first.screen, second.screen]).toEqual(screens);
  second.press("escape");
  first.press("p");
  run(1000);
  expect(first.screen).toContain("Paused by the other player.");
  second.press("p");
  run(500);
  expect(first.screen).toContain("Get ready: 3");
  run(3500);
  expect(sides[0].log.toSorted()).toEqual(["0 halt", "1 halt"]);
});

test("whoever paused cannot act for `settleTicks` after the countdown, and the other can", async () => {
  const { sides, run } = await running({ settleTicks: 30 });
  sides[0].host.press("escape", "escape");
  while (sides.some(({ session }) => session.state !== "countdown")) run(FRAME_MS);
  while (sides.some(({ session }) => session.state !== "running")) run(FRAME_MS);
  for (const { host } of sides) host.press("p");
  run(600);
  sides[0].host.press("b");
  run(300);
  expect(sides[0].log).toEqual(["0 halt", "1 pull", "0 brace"]);
});

test("losing the focus halts the player, but pauses nobody", async () => {
  const { sides, run } = await running();
  sides[0].app.interrupt(LOST_FOCUS);
  run(500);
  expect([sides[1].session.state, sides[1].log]).toEqual(["running", ["0 halt"]]);
});

test("the reason for a pause ends with it", async () => {
  const { sides } = await running({ drawPause: (screen, _, reason) => screen.text(0, 1, `(${reason})`) });
  sides[0].app.interrupt("a knock");
  expect(sides[0].host.screen).toContain("(a knock)");
  sides[0].host.press("x");
  expect(sides[0].host.screen).toContain("()");
});

test("the ending comes once, only when both agree, and with a recording that verifies", async () => {
  const { sides, run, network } = await running();
  sides[0].host.press("p", "c");
  run(150);
  network.drop();
  run(3000);
  expect(sides.map(({ session }) => session.sim.world.over)).toContain(true);
  for (const { endings, host } of sides)
    expect([endings, host.screen]).toEqual([[], expect.stringContaining("Waiting")]);
  network.mend();
  sides[0].session.reconnect();
  run(5000);
  for (const { endings, host, log } of sides) {
    expect([endings.length, host.recordings.length, log]).toEqual([1, 1, ["0 pull", "0 cut"]]);
    expect(verifyRecording(endings[0], tug()).result).toBe("verified");
  }
});

test("a side that paused too late to stop the ending sees it with no further key", async () => {
  const { sides, run } = await running();
  sides[0].host.press("c");
  run(80);
  sides[1].host.press("escape");
  run(3000);
  expect(sides.map(({ endings }) => endings.length)).toEqual([1, 1]);
});

test("a side that rejoins halts, since its keys are no longer held, and its recording verifies", async () => {
  const { sides, run, network, open } = await running();
  network.drop();
  network.mend();
  await open(1, true);
  run(4000);
  sides[1].host.press("c");
  run(3000);
  expect(sides[0].log).toEqual(["1 halt", "1 cut"]);
  expect(verifyRecording(sides[1].endings[0], tug()).result).toBe("verified");
});

test("a fault shows even in a pause, ends nothing, and leaves the recording", async () => {
  const { sides, run } = await running();
  const [{ host, session, endings, app }] = sides;
  host.press("escape");
  session.receive("junk");
  run(3000);
  expect([host.screen, endings]).toEqual([expect.stringContaining("The other side sent a message"), []]);
  app.quit();
  expect(verifyRecording(host.recordings[0], tug()).result).toBe("verified");
});

test.each([{ speed: 2 }, { checkpoint() {} }, { snapshot: new Uint8Array() }])(
  "a session refuses what would take its time or state: %o",
  (options) =>
    expect(pair(options)).rejects.toThrow("leave out snapshot, checkpoint, save, inspector and speed"),
);
