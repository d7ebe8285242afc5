import { component, plainData, verifyRecording, World } from "keelson";
import { describe, expect, test } from "vitest";
import { ByteWriter } from "./bytes.ts";
import { readChecksums } from "./checksums.ts";
import { Recorder } from "./recorder.ts";
import { readRecording } from "./recording.ts";
import { runAt } from "./take-over.ts";

const KIB = 1024;
const Diary = component("diary", { text: plainData() });
const Load = component("load", { weight: Int32Array });

/** Each kind of state, at about `kib` KiB. */
const BALLAST = {
  // Each is an item of the list, and has one key.
  "objects in a state": (world, kib) =>
    world.state("ballast", { list: Array.from({ length: (kib * KIB) / 16 }, () => ({ hp: 1 })) }),
  "an array in a state": (world, kib) => world.state("ballast", { bytes: new Uint8Array(kib * KIB) }),
  "plain data in a state": (world, kib) =>
    world.state("ballast", { list: new Array((kib * KIB) / 8).fill(1) }),
  "plain data in a component": (world, kib) => world.spawn(Diary.with({ text: "x".repeat((kib * KIB) / 8) })),
  // Each has four bytes, and one that says that it has the component.
  entities: (world, kib) => Array.from({ length: (kib * KIB) / 5 }, () => world.spawn(Load)),
};

/** A game that counts ticks. `meddle` runs in each of them. */
function counter({ kib = 160, ballast = "an array in a state", meddle = () => {}, ...more } = {}) {
  return {
    name: "counter",
    version: 1,
    commands: [],
    start(seed) {
      const world = new World(seed, 40_000);
      const run = world.state("run", { count: 0, junk: [] });
      BALLAST[ballast](world, kib);
      world.schedule(() => {
        run.count++;
        meddle(world, run);
      });
      return { world, run };
    },
    ...more,
  };
}

function record(rules, ticks) {
  const recorder = new Recorder(rules, "seed", null);
  while (recorder.ticks < ticks) recorder.step();
  return recorder;
}

const checkedTicks = (recorder) => [...readRecording(recorder.file()).checksums.keys()];
const wrongAt = (tick) => (world, run) => world.tick === tick && run.count++;

describe("the ticks that have a checksum", () => {
  test.each(Object.keys(BALLAST))("follow from the size of %s, and include the last", (ballast) => {
    expect(checkedTicks(record(counter({ ballast, kib: 125 }), 4))).toEqual([0, 1, 2, 3]);
    expect(checkedTicks(record(counter({ ballast, kib: 160 }), 25))).toEqual([0, 10, 20, 24]);
  });

  test("are at most a second apart", () => {
    expect(checkedTicks(record(counter({ kib: 5000 }), 122))).toEqual([0, 60, 120, 121]);
  });

  test("are all of them if the rules ask", () => {
    expect(checkedTicks(record(counter({ checksumEveryTick: true }), 4))).toEqual([0, 1, 2, 3]);
  });

  test("follow a world that grows and shrinks", () => {
    const meddle = ({ tick }, run) => {
      run.junk = tick >= 2 && tick < 15 ? new Array(20 * KIB).fill(0) : [];
    };
    const recorder = record(counter({ kib: 0, meddle }), 25);
    expect(checkedTicks(recorder)).toEqual([0, 1, 2, 12, 22, 23, 24]);
  });

  test("include the one that finishes the world, and the first after a restore", () => {
    const rules = counter({ meddle: (world) => world.tick === 13 && world.finish() });
    const recorder = record(rules, 3);
    const snapshot = recorder.world.snapshot();
    while (!recorder.world.over) recorder.step();
    recorder.world.restore(snapshot);
    for (let i = 0; i < 3; i++) recorder.step();
    expect(checkedTicks(recorder)).toEqual([0, 10, 13, 14, 16]);
    expect(verifyRecording(recorder.file(), rules).result).toBe("verified");
  });

  test("do not depend on when the file was saved before", () => {
    const recorder = record(counter(), 5);
    recorder.file();
    while (recorder.ticks < 25) recorder.step();
    expect(recorder.file()).toEqual(record(counter(), 25).file());
  });
});

describe("a recording of a large world", () => {
  const file = record(counter(), 25).file();

  test("verifies, and says how much was checked", () => {
    expect(verifyRecording(file, counter())).toEqual({
      result: "verified",
      message: "Verified: all 4 checksums match the recording. They cover 25 of its 25 ticks.",
    });
  });

  test.each([
    [0, 0, "at tick 0"],
    [11, 20, "in ticks 11 to 20, which share one checksum"],
    [20, 20, "in ticks 11 to 20, which share one checksum"],
    [23, 24, "in ticks 21 to 24, which share one checksum"],
  ])("that differs at tick %i is caught at tick %i", (wrong, tick, when) => {
    expect(verifyRecording(file, counter({ meddle: wrongAt(wrong) }))).toEqual({
      result: "differs",
      tick,
      message: `The replay first differs from the recording ${when}.`,
    });
  });

  test("can be taken over between checksums", () => {
    const { world, run } = counter().start("seed");
    world.restore(runAt(file, counter(), 17).snapshot);
    expect(run.count).toBe(17);
  });

  test("cannot be taken over after a difference, though that tick has no checksum", () => {
    expect(() => runAt(file, counter({ meddle: wrongAt(12) }), 17)).toThrow("in ticks 11 to 20");
  });

  test("does not count or blame the ticks between a checksum and a restore", () => {
    const recorder = record(counter(), 15);
    recorder.world.restore(record(counter(), 40).world.snapshot());
    for (let i = 0; i < 5; i++) recorder.step();
    const verdict = (meddle) => verifyRecording(recorder.file(), counter({ meddle })).message;
    expect(verdict()).toContain("They cover 16 of its 20 ticks.");
    expect(verdict(wrongAt(40))).toBe("The replay first differs from the recording at tick 15.");
  });

  test("still verifies if the game plays on after the recording is full", () => {
    const recorder = record(counter(), 15);
    for (let i = 0; i < 300; i++) recorder.world.command({ type: "say", text: "x".repeat(4000) });
    for (let i = 0; i < 3; i++) recorder.step();
    expect(recorder.checksum).toBeUndefined();
    expect(verifyRecording(recorder.file(), counter()).message).toContain("They cover 11 of its 15 ticks.");
  });

  test.each([
    ["restored", ({ world }) => world.restore(record(counter(), 2).world.snapshot())],
    ["finished", ({ world }) => world.finish()],
    ["given a NaN", ({ run }) => run.junk.push(Number.NaN)],
  ])("still verifies if the world is %s after its last tick", (_, change) => {
    const recorder = record(counter(), 15);
    change(recorder.sim);
    expect(checkedTicks(recorder)).toEqual([0, 10]);
    expect(verifyRecording(recorder.file(), counter()).result).toBe("verified");
  });

  test.each([
    ["a system", 13, (world) => world.tick === 13 && world.despawn(999)],
    ["the checksum", 20, (world, run) => world.tick === 13 && run.junk.push(Number.NaN)],
  ])("replays a crash in %s", (_, tick, meddle) => {
    const recorder = record(counter({ meddle }), tick);
    expect(() => recorder.step()).toThrow();
    expect(checkedTicks(recorder)).toEqual([0, 10]);
    expect(verifyRecording(recorder.file(), counter({ meddle }))).toMatchObject({ result: "throws", tick });
  });
});

test.each([
  ["more than a second after the last", [60, 7], 100],
  ["after the last tick", [0, 7, 4, 7], 5],
  ["in a recording of no ticks", [0, 7], 0],
  ["that is cut short", [0], 5],
  ["that is missing from the first tick", [1, 7], 5],
  ["that is missing from the last second", [0, 7], 61],
])("a checksum %s is refused", (_, numbers, ticks) => {
  const track = new ByteWriter();
  for (const number of numbers) track.number(number);
  expect(() => readChecksums(track.bytes, ticks)).toThrow(/damaged: a checksum/);
});
