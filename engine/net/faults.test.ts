import fc from "fast-check";
import { verifyRecording } from "keelson";
import { expect, test } from "vitest";
import { MOST_TICKS } from "../replay/recording.ts";
import { Match, restless, scripted } from "../testing/match.ts";
import { tug } from "../testing/tug.ts";
import { BadMessage, MOST_MESSAGE, PROTOCOL, readMessage } from "./messages.ts";

const faultsOf = (match) => match.sessions.map(({ fault }) => fault);
const hello = (greeting, version = [PROTOCOL, "tug", 1]) => ["hello", version, greeting];
const shout = (length) => ({ type: "shout", words: "!".repeat(length) });
const straysAt = (tick) =>
  tug({
    meddle(world, state) {
      if (world.tick === tick) state.rope++;
    },
  });

/** Seat 0's session as the countdown begins, when the first tick with unknown commands is 2. */
function met() {
  const match = new Match();
  const said = [];
  const send = match.network.send.bind(match.network);
  match.network.send = (from, text) => {
    if (from === 1) said.push(JSON.parse(text));
    send(from, text);
  };
  const [session] = match.run(200).sessions;
  return {
    match,
    session,
    greeting: said[0][2],
    tell: (message) => session.receive(JSON.stringify(message)),
  };
}

test.each([
  [{ version: 2 }, "tug with rules 2 and protocol 2"],
  [{ name: "war" }, "war with rules 1 and protocol 2"],
])("a side with %j is refused by name, and refuses in turn", (other, name) => {
  const match = new Match({ sides: [{}, { rules: tug(other) }] });
  // The first greeting is missed, so one side learns only from the answer.
  match.sides[1].frozen = true;
  match.run(200).sides[1].frozen = false;
  const ours = "tug with rules 1 and protocol 2";
  expect(faultsOf(match.run(2000))).toEqual([
    { kind: "version", message: `This side runs ${ours}, but the other runs ${name}.` },
    { kind: "version", message: `This side runs ${name}, but the other runs ${ours}.` },
  ]);
  expect(match.network.sent.map(({ messages }) => messages)).toEqual([2, 2]);
});

test("another protocol is reported whatever its greeting, with control characters removed", () => {
  const { session, tell } = met();
  tell([...hello("ahoy", [7, "\x1b[2J".repeat(99), 1, "more"]), "more"]);
  expect(session.fault.message).toMatch(/^[ -~…]{1,150} protocol 7\.$/);
});

test("a different seed is detected before the first tick", () => {
  const match = new Match({ sides: [{}, { seed: "other" }] }).run(5000);
  for (const { fault, sim } of match.sessions)
    expect([fault.kind, fault.message, sim.world.tick]).toEqual([
      "desync",
      expect.stringContaining("the seed"),
      0,
    ]);
});

test("a match in a large world records a checksum on every tick", () => {
  const start = (seed, setup) => {
    const sim = tug().start(seed, setup);
    sim.world.state("ballast", { bytes: new Uint8Array(200_000) });
    return sim;
  };
  const rules = { ...tug(), start };
  const [session] = new Match({ sides: [{ rules }, { rules }] }).run(4000).sessions;
  expect(verifyRecording(session.recording(), rules).message).toMatch(/^Verified: all \d\d+ ticks/);
});

test.each([0, 14, 15, 100])("a desync at tick %i stops both, is named, and is in the recordings", (tick) => {
  const player = restless("stray", ["pull"]);
  const match = new Match({ roundTripMs: 300, jitterMs: 50, player, sides: [{}, { rules: straysAt(tick) }] });
  const fault = { kind: "desync", message: `The two games went out of step at tick ${tick}.` };
  expect(faultsOf(match.finish())).toEqual([fault, fault]);
  const [honest, strayed] = match.sessions.map((session) => verifyRecording(session.recording(), tug()));
  expect([honest.result, strayed.result, strayed.tick]).toEqual(["verified", "differs", tick]);
  expect(match.run(2000).sessions[0].sim.world.tick).toBeLessThan(tick + 60);
});

test.each([
  ["in the last tick", { rules: straysAt(12), player: scripted({}, { 10: "cut" }) }],
  ["that ends only one side", { rules: tug({ meddle: (world) => world.tick === 12 && world.finish() }) }],
])("a desync %s does not count as an ending", (_, side) => {
  const match = new Match({ sides: [{}, side] }).run(5000);
  expect(match.sessions.map((session) => session.notice(""))).toEqual(
    Array(2).fill("The two games went out of step at tick 12."),
  );
});

test("a desync is seen by a side that receives the checksum before it has played the tick", () => {
  const match = new Match({ player: scripted({}, { 10: "cut" }), sides: [{}, { rules: straysAt(12) }] });
  match.begin().run(1000, () => match.sides[0].given.length === 12).sides[0].frozen = true;
  expect(match.run(1000).states).toEqual(["failed", "failed"]);
});

test.each([
  ["makes no sense", ["dance"]],
  ["makes no sense", ["pause", true, 1]],
  ["makes no sense", ["commands", 2, 2, 3, [], 0]],
  ["makes no sense", ["commands", 1, 2, 2.5, [], 0]],
  ["makes no sense", ["commands", 1, 2, 3, [], 1e9]],
  ["makes no sense", ["sums", 0, Array(65).fill(0), false]],
  ["makes no sense", hello({})],
  ["over 8000 characters", ["commands", 1, 2, 3, [[2, shout(MOST_MESSAGE)]], 0]],
  ["commands for this side's seat", ["commands", 0, 2, 3, [[2, "cut"]], 0]],
  ["too far ahead", ["commands", 1, 2, 25, [], 0]],
  ["a tick that it had not reached", ["commands", 1, 2, 3, [[3, "pull"]], 0]],
  ["does not have", ["commands", 1, 2, 3, [[2, "dance"]], 0]],
  ["does not have", ["commands", 1, 2, 3, [[2, { type: "shout", words: 1 }]], 0]],
  ["does not have", ["commands", 1, 2, 3, [[2, shout(5000)]], 0]],
  ["too many commands", ["commands", 1, 2, 3, Array(17).fill([2, "pull"]), 0]],
  ["too many commands", ["commands", 1, 2, 3, Array(2).fill([2, shout(3000)]), 0]],
  ["checksums of ticks that have not been played", ["sums", 0, [1, 2, 3], false]],
])("a bad message stops the session: %s (%#)", (words, message) => {
  const { match, session, tell } = met();
  tell(message);
  expect(session.fault).toEqual({ kind: "message", message: expect.stringContaining(words) });
  expect(match.run(4000).sessions[0].sim.world.tick).toBe(0);
});

test.each([
  ["a claim to seat 0", { seat: 0 }],
  ["ticks that have not been played", { known: [3, 2] }],
  ["ticks that have not been played", { known: [2, 2 ** 30] }],
])("a bad greeting stops the session: %s (%#)", (words, change) => {
  const { session, greeting, tell } = met();
  tell(hello({ ...greeting, ...change }));
  expect(session.fault).toEqual({ kind: "message", message: expect.stringContaining(words) });
});

test("a peer cannot change a command that it has already sent", () => {
  const { match, tell } = met();
  tell(["commands", 1, 2, 3, [[2, "pull"]], 0]);
  tell(["commands", 1, 2, 4, [[2, "cut"]], 0]);
  match.network.drop();
  expect(match.run(4000).logs[0].map(({ command }) => command)).toEqual(["pull"]);
});

test("a peer cannot advance the clock by repeatedly saying that it has stopped", () => {
  const { session, tell } = met();
  for (let tick = 2; tick < 200; tick += 2) {
    tell(["commands", 1, tick, tick + 2, [], 0]);
    tell(["sums", tick, [], true]);
  }
  expect(session.sim.world.tick).toBeLessThanOrEqual(2);
});

test("no message undoes an ending that both sides have agreed", () => {
  const match = new Match({ player: scripted({ 5: "cut" }) }).finish();
  for (const message of ["junk", JSON.stringify(hello({}, [9, "", 9]))]) match.sessions[0].receive(message);
  expect(match.states).toEqual(["ended", "ended"]);
});

/** Seat 0's session, which has lost a run and is told that each seat has commands for `known` ticks. */
function rejoining(known) {
  const { match, greeting } = met();
  match.network.drop();
  match.open(0, true);
  const [session] = match.run(100).sessions;
  const tell = (message) => session.receive(JSON.stringify(message));
  tell(hello({ ...greeting, known: [known, known] }));
  return { match, session, tell };
}

test("a run stops when it is too long to record, counted from its start and not from a rejoin", () => {
  const { match, session, tell } = rejoining(MOST_TICKS - 5);
  for (const seat of [0, 1]) tell(["commands", seat, 2, MOST_TICKS - 5 + 5 * seat, [], 0]);
  match.run(4000);
  expect([session.fault?.kind, session.confirmed.world.tick]).toEqual(["length", MOST_TICKS]);
});

test("a rejoining side accepts no more past ticks than a run can hold", () => {
  const { session, tell } = rejoining(99_999);
  for (let tick = 2; tick < 8500; tick++) tell(["commands", 1, tick, tick + 1, [[tick, shout(4000)]], 0]);
  expect(session.fault?.kind).toBe("length");
});

const number = fc.oneof({ arbitrary: fc.nat(30), weight: 8 }, fc.integer(), fc.double());
const command = fc.oneof(fc.constantFrom("pull", "cut", "heave", shout(3)), fc.jsonValue({ maxDepth: 2 }));
const plausible = fc.oneof(
  fc.tuple(
    fc.constant("commands"),
    fc.nat(1),
    fc.nat(3),
    number,
    fc.array(fc.tuple(number, command), { maxLength: 2 }),
    number,
  ),
  fc.tuple(fc.constant("sums"), number, fc.array(number, { maxLength: 2 }), fc.boolean()),
  fc.tuple(fc.constant("pause"), fc.boolean()),
);
const mangled = fc
  .tuple(plausible, fc.nat(40), fc.nat(3), fc.string({ maxLength: 2 }))
  .map(([message, at, count, text]) => [...JSON.stringify(message)].toSpliced(at, count, text).join(""));

test("the parser gives back just what was sent, or refuses it", () => {
  const texts = fc.oneof(mangled, plausible.map(JSON.stringify), fc.json(), fc.string(), fc.anything());
  const outcomes = new Set();
  const property = fc.property(texts, (text) => {
    let message: unknown[];
    try {
      message = readMessage(text);
    } catch (error) {
      outcomes.add(error.constructor);
      return;
    }
    outcomes.add(message[0]);
    expect(message).toEqual(JSON.parse(text));
  });
  fc.assert(property, { seed: 4, numRuns: 2000, examples: [["[".repeat(4000) + "]".repeat(4000)]] });
  expect(outcomes).toEqual(new Set([BadMessage, "commands", "sums", "pause"]));
});

test("no messages make a session throw, run ahead, or command its seat", () => {
  const { greeting } = met();
  const greetings = fc
    .record({ asks: fc.boolean(), known: fc.tuple(fc.nat(3), number), paused: fc.boolean() })
    .map((change) => hello({ ...greeting, ...change }));
  const texts = fc.oneof(
    { arbitrary: fc.oneof(plausible, greetings).map(JSON.stringify), weight: 9 },
    mangled,
  );
  const property = fc.property(fc.array(texts, { maxLength: 6 }), (messages) => {
    const { match, session } = met();
    for (const text of messages) session.receive(text);
    expect(session.sim.world.tick).toBeLessThanOrEqual(2);
    session.update(3000);
    session.update(250);
    expect(match.logs[0].filter(({ seat }) => seat === 0)).toEqual([]);
  });
  fc.assert(property, { seed: 5, numRuns: 150 });
});
