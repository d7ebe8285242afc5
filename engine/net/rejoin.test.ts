import fc from "fast-check";
import { verifyRecording } from "keelson";
import { expect, test } from "vitest";
import { Match, restless, scripted } from "../testing/match.ts";
import { tug } from "../testing/tug.ts";

const COMMANDS = ["pull", "pull", "brace", { type: "shout", words: "Yo ho" }];

function cut(match, ms = 100) {
  match.network.drop();
  match.run(ms).network.mend();
  return match;
}

function reload(match, seat) {
  cut(match).open(seat, true);
  return match;
}

/** Checks that both sides end like a local run of the commands that the seat which never reloaded received. */
function expectOneEnding(match, steady) {
  expect(match.finish().sessions.map(({ state, fault }) => fault ?? state)).toEqual(["ended", "ended"]);
  const told = match.logs[steady];
  const { log, checksum } = match.plainRun((at, by) =>
    told.filter(({ tick, seat }) => tick === at && seat === by).map(({ command }) => command),
  );
  expect(match.checksums).toEqual([checksum, checksum]);
  expect(told).toEqual(log);
  expect(match.logs[1 - steady]).toEqual(log.slice(-match.logs[1 - steady].length));
  for (const session of match.sessions)
    expect(verifyRecording(session.recording(), tug()).result).toBe("verified");
}

function mishaps(kinds) {
  const mishap = fc.record({
    kind: fc.constantFrom(...kinds),
    // Often soon after the last, and often late enough for the countdown to be over.
    afterMs: fc.oneof(fc.nat(400), fc.integer({ min: 3000, max: 5000 })),
    downMs: fc.nat(800),
    /** Between the channel's recovery and the first `reconnect`, when messages arrive beyond a gap. */
    unawareMs: fc.nat(500),
    seats: fc.constantFrom([0], [1], [0, 1]),
  });
  return fc.record({
    seed: fc.nat().map(String),
    roundTripMs: fc.nat(400),
    jitterMs: fc.nat(60),
    steady: fc.nat(1),
    events: fc.array(mishap, { minLength: 2, maxLength: 7 }),
  });
}

function suffer({ events, steady, ...options }) {
  const match = new Match({ ...options, player: restless(options.seed, COMMANDS, ["cut"], 80) });
  for (const { kind, afterMs, downMs, unawareMs, seats } of events) {
    match.run(afterMs);
    if (kind === "pause" || kind === "resume") {
      for (const seat of seats) match.sessions[seat][kind]();
      continue;
    }
    cut(match, downMs).run(unawareMs);
    if (kind === "reload") reload(match, 1 - steady);
    for (const seat of seats) match.sessions[seat].reconnect();
  }
  for (const session of match.sessions) session.resume();
  return match;
}

test("dropped connections at any moment lose no command", () => {
  const property = fc.property(mishaps(["drop", "drop", "pause", "resume"]), (run) => {
    const match = suffer(run).finish();
    const { log, checksum } = match.plainRun();
    expect(match.states).toEqual(["ended", "ended"]);
    expect(match.checksums).toEqual([checksum, checksum]);
    expect(match.logs).toEqual([log, log]);
  });
  fc.assert(property, { seed: 2, numRuns: 25 });
});

test("reloads at any moment rejoin the same run", () => {
  const property = fc.property(mishaps(["reload", "reload", "drop", "pause", "resume"]), (run) =>
    expectOneEnding(suffer(run), run.steady),
  );
  fc.assert(property, { seed: 3, numRuns: 30 });
});

test("a reload in the first countdown starts it again", () => {
  const match = reload(new Match({ player: scripted({ 5: "cut" }) }).run(2000), 1).run(200);
  expect(match.sessions.map(({ countdown }) => countdown)).toEqual([3, 3]);
  expectOneEnding(match, 0);
});

test("a reload keeps the other side's pause, ends its own, and repeats no event", () => {
  const match = new Match({ player: scripted({ 5: "pull" }) }).begin().run(500);
  for (const session of match.sessions) session.pause();
  reload(match.run(200), 1).run(4000);
  expect(match.sessions.map(({ pausedBy }) => pausedBy)).toEqual([[0], [0]]);
  expect(match.sessions[1].sim.state.rope).toBe(match.sessions[0].sim.state.rope);
  expect(match.logs.map(({ length }) => length)).toEqual([1, 0]);
});

test("a side that rejoins begins level with the other, which ran on without it", () => {
  const match = reload(cut(new Match().begin().run(500), 1000), 1).run(300);
  const [steady, back] = match.sessions.map(({ sim }) => sim.world.tick);
  expect([back, steady > 40]).toEqual([steady, true]);
});

test("a pause that was lost on the way holds after reconnect", () => {
  const match = new Match().begin();
  match.sessions[0].pause();
  cut(match).sessions[1].reconnect();
  expect(match.run(200).states).toEqual(["paused", "paused"]);
});

test.each([
  ["reconnect", (match, seat) => cut(match).sessions[seat].reconnect()],
  ["a reload", reload],
])("%s at any moment around the ending reaches it", (_, recover) => {
  const seen = new Set();
  for (let ms = 0; ms < 500; ms += 40) {
    for (const seat of [0, 1]) {
      const match = new Match({ roundTripMs: 200, player: restless("end", ["cut"]) }).begin().run(ms);
      seen.add(match.sessions.filter(({ confirmed }) => confirmed.world.over).length);
      seen.add(match.states[seat]);
      recover(match, seat);
      expectOneEnding(match, 1 - seat);
    }
  }
  expect(seen).toEqual(new Set([0, 1, 2, "running", "ended"]));
});

test("checksums that depend on lost commands cause no false desync after a reload", () => {
  const match = new Match({ roundTripMs: 0, player: scripted({ 60: "cut" }, { 20: "pull" }) }).begin();
  const send = match.network.send.bind(match.network);
  match.network.send = (from, text) => text.includes("pull") || send(from, text);
  match.run(1000).options[1].player = undefined;
  match.open(1, true);
  expectOneEnding(match, 0);
});

test("a long history is sent in many messages, and survives a dropped connection among them", () => {
  const shout = { type: "shout", words: "!".repeat(1500) };
  const match = new Match({ player: restless("long", [shout], ["cut"], 150) }).begin().run(2000);
  const { receive } = reload(match, 1).sessions[1];
  let count = 0;
  match.sessions[1].receive = (text) => ++count <= 10 && receive.call(match.sessions[1], text);
  expect(match.run(300).states[1]).toBe("waiting");
  match.sessions[1].receive = receive;
  match.sessions[1].reconnect();
  expectOneEnding(match, 0);
});

test("a rejoin works over a channel that delivers inside send, though its own greeting was lost", () => {
  const match = new Match({ player: scripted({ 5: "pull", 60: "cut" }) }).begin().run(500);
  match.network.drop();
  match.open(1, true);
  match.run(100).network.send = (from, text) => match.sessions[1 - from].receive(text);
  match.sessions[0].reconnect();
  expectOneEnding(match, 0);
});
