import fc from "fast-check";
import { NetSession, verifyRecording } from "keelson";
import { expect, test } from "vitest";
import { COUNTDOWN_MS, Match, restless, scripted } from "../testing/match.ts";
import { tug } from "../testing/tug.ts";

const COMMANDS = ["pull", "pull", "brace", "heave", { type: "shout", words: 'Yo\u2028"ho" ☠' }];
const ticksOf = (match) => match.sessions.map(({ sim }) => sim.world.tick);

test("on any network, the result equals a local run of the same commands", () => {
  const side = fc.record({
    frameMs: fc.constantFrom(7, 1000 / 60, 33, 100),
    drift: fc.integer({ min: -20, max: 20 }).map((thousandths) => thousandths / 1000),
  });
  const run = fc.record({
    seed: fc.nat().map(String),
    roundTripMs: fc.nat(400),
    jitterMs: fc.nat(100),
    sides: fc.tuple(side, side),
    stalls: fc.array(fc.tuple(fc.nat(1500), fc.nat(1500)), { maxLength: 3 }),
  });
  let rollbacks = 0;
  const property = fc.property(run, ({ stalls, ...options }) => {
    const match = new Match({ ...options, player: restless(options.seed, COMMANDS, ["cut"], 150) }).begin();
    for (const [after, ms] of stalls) match.run(after).network.stall(ms);
    const { log, checksum } = match.finish().plainRun();
    expect(match.states).toEqual(["ended", "ended"]);
    expect(match.checksums).toEqual([checksum, checksum]);
    expect(match.logs).toEqual([log, log]);
    for (const session of match.sessions) {
      expect(session.sim.world.checksum()).toBe(checksum);
      expect(verifyRecording(session.recording(), tug()).message).toContain(
        `all ${session.sim.world.tick} ticks`,
      );
      rollbacks += session.rollbacks;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
  expect(rollbacks).toBeGreaterThan(300);
});

test("a channel with no delay works, even one that delivers inside send", () => {
  const match = new Match({ player: restless("near", COMMANDS, ["cut"], 100) });
  match.network.send = (from, text) => match.sessions[1 - from].receive(text);
  const { checksum } = match.finish().plainRun();
  expect([match.states, match.checksums]).toEqual([
    ["ended", "ended"],
    [checksum, checksum],
  ]);
  expect(match.sessions.map(({ rollbacks }) => rollbacks)).toEqual([0, 0]);
});

test("a player's own command shows within three ticks, before it is confirmed", () => {
  const match = new Match({ roundTripMs: 400 }).begin().run(1000);
  const [{ sim, confirmed }] = match.sessions;
  const given = sim.world.tick;
  sim.world.command("pull", 0);
  match.run(1000, () => sim.state.rope > 0);
  expect([sim.world.tick - given, confirmed.state.rope]).toEqual([3, 0]);
});

test("only a late command causes a rollback, which corrects the picture", () => {
  const match = new Match({ roundTripMs: 300, player: scripted({ 60: "pull" }) }).begin();
  const [giver, other] = match.sessions;
  match.run(2000, () => other.rollbacks > 0);
  expect(other.sim.state.rope).toBeGreaterThan(0);
  match.run(1000);
  expect([giver.rollbacks, other.rollbacks]).toEqual([0, 1]);
});

test.each([
  ["before it", 55],
  ["in its very tick", 60],
])("a predicted ending is not shown if a late command %s undoes it", (_, tick) => {
  const match = new Match({ roundTripMs: 400, player: scripted({ [tick]: "brace" }, { 60: "cut" }) }).begin();
  match.run(3000, () => match.sessions.some(({ sim }) => sim.world.over));
  expect(match.states).toEqual(["running", "running"]);
  expect(Math.min(...ticksOf(match))).toBeGreaterThan(150);
  expect(match.sessions[1].rollbacks).toBe(1);
});

test("the prediction waits one tick before an ending until it is confirmed", () => {
  const match = new Match({ roundTripMs: 400, player: scripted({ 60: "cut" }) }).begin();
  const [{ sim, confirmed }] = match.sessions;
  match.run(3000, () => match.sides[0].given.length === 67);
  expect([sim.world.tick, sim.world.over, confirmed.world.over]).toEqual([62, false, false]);
  match.finish();
  expect([sim.world.tick, sim.world.over]).toEqual([63, true]);
});

test("a side that is paused, or has no frames, still agrees to the ending", () => {
  const match = new Match({ roundTripMs: 40, player: scripted({ 60: "cut" }) }).begin();
  match.run(3000, () => match.sides[1].given.length === 62);
  match.sides[1].frozen = true;
  expect(match.finish(1000).states).toEqual(["ended", "ended"]);
});

test.each([0, 100, 400])("a silent peer shows as waiting within a second, at %i ms", (roundTripMs) => {
  const match = new Match({ roundTripMs }).begin().run(2000);
  const [session] = match.sessions;
  match.sides[1].frozen = true;
  match.run(1000);
  expect([session.state, session.notice("Anne")]).toEqual(["waiting", "Waiting for Anne..."]);
  expect(session.sim.world.tick - session.confirmed.world.tick).toBe(20);
  expect(session.stalls).toBeGreaterThan(0);
  match.sides[1].frozen = false;
  expect(match.run(500).states).toEqual(["running", "running"]);
});

test("a peer that is slow, but heard from, does not show as waiting", () => {
  const match = new Match({ sides: [{ frameMs: 100 }] }).begin();
  match.sides[1].drift = -0.5;
  match.run(6000, () => match.states.includes("waiting"));
  expect(match.states).toEqual(["running", "running"]);
  expect(match.sessions[0].stalls).toBeGreaterThan(50);
});

test("the other side may leave when both are at the same tick", () => {
  const match = new Match({ roundTripMs: 0, player: scripted({ 29: "pull" }, { 29: "pull" }) }).begin();
  const [{ sim, confirmed }] = match.sessions;
  match.run(1000, () => sim.world.tick === 32);
  expect(confirmed.world.tick).toBe(32);
  match.network.drop();
  expect(match.run(1000).states).toEqual(["waiting", "waiting"]);
  expect(sim.state).toEqual(confirmed.state);
  expect(verifyRecording(match.sessions[0].recording(), tug()).result).toBe("verified");
});

test.each([
  ["a fast clock", { drift: 0.02 }, 0],
  ["a slow clock", { drift: -0.02 }, 0],
  ["a late start", {}, 250],
  ["few frames", { frameMs: 33 }, 0],
])("with %s on one side, the two share the rollbacks", (_, side, lateMs) => {
  const match = new Match({
    roundTripMs: 150,
    jitterMs: 20,
    sides: [side],
    player: restless("fair", ["pull"]),
  });
  match.begin().sides[0].frozen = true;
  match.run(lateMs).sides[0].frozen = false;
  match.run(5000);
  const before = match.sessions.map(({ rollbacks }) => rollbacks);
  const [first, second] = match.run(8000).sessions.map(({ rollbacks }, seat) => rollbacks - before[seat]);
  expect(Math.abs(ticksOf(match)[0] - ticksOf(match)[1])).toBeLessThanOrEqual(3);
  expect(Math.min(first, second) / Math.max(first, second)).toBeGreaterThan(0.5);
  // Staying in step must not slow the pair below the slower clock.
  expect(Math.min(...ticksOf(match))).toBeGreaterThan(13 * 60 * 0.96);
});

test("a pause holds both sides until each who paused resumes, and a countdown follows", () => {
  const match = new Match().begin().run(500);
  const [first, second] = match.sessions;
  first.pause();
  const stood = ticksOf(match.run(200));
  expect([first.notice("Bart"), second.notice("Anne")]).toEqual(["Paused by you.", "Paused by Anne."]);
  second.resume();
  second.pause();
  expect(match.run(200).sessions[0].pausedBy).toEqual([0, 1]);
  first.resume();
  expect(match.run(5000).states).toEqual(["paused", "paused"]);
  second.resume();
  match.run(1500);
  expect([first.notice(""), second.countdown, ticksOf(match)]).toEqual(["Get ready: 2", 2, stood]);
  expect(match.run(COUNTDOWN_MS - 1400).states).toEqual(["running", "running"]);
});

test("nothing starts until the other side has come, however late", () => {
  const match = new Match();
  match.sides[1].frozen = true;
  expect(match.run(5000).states).toEqual(["waiting", "waiting"]);
  match.sides[1].frozen = false;
  expect(match.run(200).states).toEqual(["countdown", "countdown"]);
});

test("of too many commands for one tick, the latest are kept", () => {
  const shouts = (count, length) =>
    Array.from({ length: count }, (_, i) => ({ type: "shout", words: `${i}`.padEnd(length, "!") }));
  const [many, large] = [shouts(20, 1), shouts(3, 4000)];
  const match = new Match({ player: scripted({ 5: many, 6: large, 7: large }) }).begin().run(500);
  expect(match.logs[1].map(({ command }) => command)).toEqual([...many.slice(4), large[2], large[2]]);
});

test("a command that the world queued for itself is kept when the player gives one", () => {
  const match = new Match({ player: scripted({ 5: "heave", 8: "brace" }) }).begin().run(500);
  expect(match.sessions[0].sim.state).toEqual({ rope: 2, braced: [10, -99] });
});

test("a listener's command is sent like the player's", () => {
  const match = new Match({ player: scripted({ 5: "pull" }) });
  const { confirmed, sim } = match.sessions[1];
  confirmed.world.listen(({ seat }) => seat === 0 && sim.world.command("brace", 1));
  match.begin().run(1000);
  expect(match.logs[0].map(({ command }) => command)).toEqual(["pull", "brace"]);
  expect(match.states).toEqual(["running", "running"]);
});

test("misuse throws a clear error", () => {
  const open = (options) =>
    new NetSession({ rules: tug(), seed: "", setup: null, seat: 0, send() {}, ...options });
  expect(() => open({ seat: 2 })).toThrow("no seat 2");
  expect(() => open().sim.world.listen(() => {})).toThrow("listen to session.confirmed.world");
  const unlisted = open({ rules: { ...tug(), commands: ["pull"] } });
  expect(() => unlisted.sim.world.command("cut")).toThrow('There is no command "cut"');
  const session = open();
  session.sim.world.command("pull", 1);
  expect(() => session.update(0)).toThrow("commands only seat 0");
  const start = (seed) => {
    const sim = tug().start(seed);
    sim.world.state("odd", { value: Number.NaN });
    return sim;
  };
  expect(() => open({ rules: { ...tug(), start } })).toThrow("NaN");
});
