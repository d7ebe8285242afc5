import { getAllEntities } from "bitecs";
import { expect, test } from "vitest";
import { CONTESTANTS } from "./contestants.ts";
import { checksum } from "./workload.ts";

test.each([2, 300])("the contestants agree on %i fighters, all the way through a busy fight", (fighters) => {
  const arenas = Object.values(CONTESTANTS).map((contestant) => contestant(fighters));
  const states = new Set();
  for (let tick = 0; tick < 5000; tick++) {
    for (const arena of arenas) arena.tick();
    if (tick % 7) continue;
    const sums = arenas.map((arena) => checksum(arena, fighters));
    expect(sums).toEqual(sums.map(() => sums[0]));
    states.add(sums[0]);
  }
  expect(states.size).toBeGreaterThan(fighters === 2 ? 10 : 700);
});

test("the workload has deaths, empty guns and changes of weapon", () => {
  const arena = CONTESTANTS.keelson(300);
  for (let tick = 0; tick < 2000; tick++) arena.tick();
  const all = Array.from({ length: 300 }, (_, i) => arena.vitals(i + 1));
  for (const happening of [(v) => v[4] > 0, (v) => !v[2], (v) => v[3]])
    expect(all.filter(happening).length).toBeGreaterThan(10);
});

test.each(["bitecs", "bitecs+wheel"])("%s holds its world, so that its memory is counted", (name) => {
  expect(getAllEntities(CONTESTANTS[name](10).world)).toHaveLength(10);
});
