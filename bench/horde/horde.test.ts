import { expect, test } from "vitest";
import { HORDES, play } from "./benchmark.ts";
import { differences } from "./workload.ts";

const work = (name, recorded = true) => {
  const { work, advance } = play(name, 200, recorded);
  advance(480);
  return work;
};

test("all hordes do the same work, and all of it", () => {
  const all = Object.keys(HORDES).map((name) => work(name));
  for (const done of all) {
    expect(differences(all[0], done)).toEqual([]);
    expect(done).toMatchObject({
      recorded: 480,
      checksums: 480,
      floods: 49,
      looks: 49,
      quakes: 120,
      spawns: 200 + done.deaths,
    });
    expect(done.steps).toBeGreaterThan(4000);
    expect(done.deaths).toBeGreaterThan(100);
  }
});

test("in a large horde, a rival takes as few checksums as Keelson", () => {
  const checksums = ["keelson", "bitecs+bfs"].map((name) => {
    const { work, advance } = play(name, 2000, true);
    advance(60);
    return work.checksums;
  });
  expect(checksums).toEqual([3, 3]);
});

test("a horde that skips some work is detected, and recording changes nothing else", () => {
  const recorded = work("keelson");
  expect(work("keelson", false)).toEqual({ ...recorded, recorded: 0, checksums: 0 });
  expect(differences(recorded, { ...recorded, floods: 48, steps: 0.85 * recorded.steps })).toEqual([
    "floods",
    "steps",
  ]);
});
