import { verifyRecording, World } from "keelson";
import { afterEach, describe, expect, test, vi } from "vitest";
import { ByteWriter } from "./bytes.ts";
import { seal } from "./envelope.ts";
import { Recorder } from "./recorder.ts";
import { readRecording } from "./recording.ts";

afterEach(() => vi.restoreAllMocks());

const MIB = 1024 * 1024;
const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

/** A recording of 100 ticks. Each input is a count of ticks, a command's number, and its JSON if it is new. */
function forged(inputs, setup = "null") {
  const track = new ByteWriter();
  for (const [ticks, number, json] of inputs) {
    for (const value of [ticks, 1, number]) track.number(value);
    if (json) track.section(Buffer.from(json));
  }
  const header = `{"game":"g","rules":1,"seed":"","ticks":100,"crashed":false,"width":1,"height":1,"glyphs":[],"setup":${setup}}`;
  const body = new ByteWriter();
  for (const section of [Buffer.from(header), track.bytes, new Uint8Array(100), []]) body.section(section);
  return seal(body.bytes);
}

/** How many characters have been parsed since this was called. */
function watchParsing() {
  const parse = vi.spyOn(JSON, "parse");
  return () => parse.mock.calls.reduce((sum, [text]) => sum + text.length, 0);
}

describe("a reader", () => {
  const large = JSON.stringify({ type: "a".repeat(4000) });

  test.each([
    ["a command of 60 MB", () => forged([[0, 0, "[".repeat(60e6)]]), "the size of a command is out of range"],
    [
      "a deep command",
      () => forged([[0, 0, nested(9000)]]),
      "a command is too large: it is nested over 1,000 deep",
    ],
    ["a deep header", () => forged([], nested(8e6)), "its header is too large: it is nested over 1,000 deep"],
    [
      "a header of 5 million objects",
      () => forged([], `[${"{},".repeat(5e6)}0]`),
      "its header is too large: it has over 3 million arrays and objects",
    ],
    [
      "one command given again and again in a tick",
      () => forged([[7, 0, large], ...Array(300).fill([0, 0])]),
      "the commands of tick 7 are over 1 MiB",
    ],
  ])("refuses %s without parsing it", (_, make, cause) => {
    const file = make();
    const parsed = watchParsing();
    expect(() => readRecording(file)).toThrow(`The recording is damaged: ${cause}.`);
    expect(parsed()).toBeLessThan(5000);
  });

  test("checks a repeated command once, and keeps no parsed data from one tick to the next", () => {
    const file = forged([[0, 0, large], ...Array(99).fill([1, 0])]);
    const parsed = watchParsing();
    const [first, second] = readRecording(file).inputs;
    expect(Math.floor(parsed() / large.length)).toBe(3);
    expect(second.commands).toEqual([[0, JSON.parse(large)]]);
    expect(second.commands[0][1]).not.toBe(first.commands[0][1]);
  });
});

describe("a recorder writes nothing that a reader refuses", () => {
  const rules = { name: "g", version: 1, commands: [], start: (seed) => ({ world: new World(seed, 1) }) };

  test.each([
    ["one command of 1 MiB", ["海".repeat(MIB - 2)], 3],
    ["a longer one", ["海".repeat(MIB - 1)], 1],
    ["1 MiB of commands", Array(1024).fill("a".repeat(1022)), 3],
    ["more of them", Array(1025).fill("a".repeat(1022)), 1],
  ])("given %s in a tick", (_, commands, ticks) => {
    const listed = { ...rules, commands: ["a", "b", commands[0]] };
    const recorder = new Recorder(listed, "s", null);
    for (const given of [["a"], commands, ["b"]]) {
      for (const command of given) recorder.sim.world.command(command);
      recorder.step();
    }
    expect(verifyRecording(recorder.file(), listed).message).toContain(`all ${ticks} ticks match`);
  });

  test.each([
    [999, /^Verified/],
    [1000, /watched but not verified: its set-up is nested over 1,000 deep/],
  ])("given a set-up %i deep", (depth, message) => {
    const recorder = new Recorder(rules, "s", JSON.parse(nested(depth)));
    expect(verifyRecording(recorder.file(), rules).message).toMatch(message);
  });
});
