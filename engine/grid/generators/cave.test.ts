import { digCave, FlowField, Random, TileMap } from "keelson";
import RNG from "rot-js/lib/rng.js";
import { expect, test } from "vitest";

const [FLOOR, WALL] = [{}, { solid: true, opaque: true }];

function dig(seed, width = 38, height = 12) {
  const map = new TileMap(width, height, FLOOR);
  digCave(map, new Random(seed, "dig"), FLOOR, WALL);
  return { map, floor: map.find((tile) => tile === FLOOR) };
}

test.each([
  [8, 8],
  [9, 40],
  [38, 12],
  [80, 50],
])("a cave of %ix%i is in one piece, and walled all round", (width, height) => {
  for (let seed = 0; seed < 100; seed++) {
    const { map, floor } = dig(`${seed}`, width, height);
    const field = new FlowField(map).flood(floor[0]);
    expect(floor.filter((cell) => field.distance(cell) === Infinity)).toEqual([]);
    expect(floor.filter(({ x, y }) => x % (width - 1) === 0 || y % (height - 1) === 0)).toEqual([]);
  }
});

test("a cave follows its seed, and leaves rot.js's generator alone", () => {
  const before = RNG.getState();
  const { floor } = dig("a");
  expect(RNG.getState()).toEqual(before);
  RNG.getUniform();
  expect(dig("a").floor).toEqual(floor);
  expect(dig("b").floor).not.toEqual(floor);
  expect(floor.length).toBeGreaterThan(100);
});

test("a map too small for a cave is refused", () => {
  expect(() => dig("a", 38, 7)).toThrow("A cave needs room: make the map at least 8 cells each way.");
});
