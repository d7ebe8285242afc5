import { digDungeon, findRegions, Random, TileMap } from "keelson";
import Digger from "rot-js/lib/map/digger.js";
import RNG from "rot-js/lib/rng.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { withDice } from "./rot-dice.ts";

const [FLOOR, WALL] = [{}, { solid: true, opaque: true }];
const WITH_ROOMS = ["digger", "uniform", "rogue"];
const KINDS = [...WITH_ROOMS, "arena", "cave", "divided maze", "eller maze", "icey maze"];

function dig(kind, seed, width, height) {
  const map = new TileMap(width, height, FLOOR);
  const made = digDungeon(map, new Random(`${seed}`, "dig"), FLOOR, WALL, { kind });
  return { map, ...made, floor: map.find((tile) => tile === FLOOR) };
}

test.each(KINDS)("%s is connected and walled, and lists each cell of floor once", (kind) => {
  const log = vi.spyOn(console, "log");
  onTestFinished(() => log.mockRestore());
  for (let seed = 0; seed < 60; seed++) {
    const [width, height] = seed < 58 ? [20 + (seed % 4) * 19, 20 + (seed % 3) * 5] : [205, 101];
    const { map, rooms, doors, corridors, floor } = dig(kind, seed, width, height);
    expect(findRegions(map)).toHaveLength(1);
    expect(floor.filter(({ x, y }) => x % (width - 1) === 0 || y % (height - 1) === 0)).toEqual([]);
    const listed = [...rooms.flatMap((room) => room.cells), ...doors, ...corridors.flat()];
    const indexes = (cells) =>
      cells
        .map((cell) => map.index(cell))
        .sort((a, b) => a - b)
        .join();
    expect(indexes(listed)).toBe(indexes(floor));
  }
  expect(log).not.toHaveBeenCalled();
});

test.each(WITH_ROOMS)("%s has rooms, and its doors stand between two walls", (kind) => {
  const { map, rooms, doors, corridors } = dig(kind, 1, 80, 32);
  expect(Math.min(rooms.length, doors.length, corridors.length)).toBeGreaterThan(5);
  for (const room of rooms) expect(room.cells).toContainEqual(room.center);
  for (const room of rooms) expect(room.cells).toHaveLength(room.width * room.height);
  expect(doors).toEqual(expect.arrayContaining(rooms.flatMap((room) => room.doors)));
  for (const { x, y } of doors) {
    const around = [
      [0, -1],
      [0, 1],
      [-1, 0],
      [1, 0],
    ].map(([dx, dy]) => (map.at({ x: x + dx, y: y + dy }).solid ? "#" : "."));
    expect(["##..", "..##"]).toContain(around.join(""));
  }
});

test.each(KINDS.filter((kind) => kind !== "arena"))(
  "%s follows the dice, and leaves rot.js's own alone",
  (kind) => {
    const before = RNG.getState();
    const { floor } = dig(kind, "a", 41, 21);
    expect(RNG.getState()).toEqual(before);
    RNG.getUniform();
    expect(dig(kind, "a", 41, 21).floor).toEqual(floor);
    expect(dig(kind, "b", 41, 21).floor).not.toEqual(floor);
  },
);

// A game may make its maps from the seed as it is set up, and its saves are checked against those.
test("the default kind digs exactly what rot.js's own digger does", () => {
  for (let seed = 0; seed < 40; seed++) {
    const [width, height] = [20 + 3 * seed, 20 + (seed % 14)];
    const theirs = new TileMap(width, height, WALL);
    const digger = new Digger(width, height, { timeLimit: Infinity, dugPercentage: 0.3 });
    withDice(new Random(`${seed}`, "dig"), () =>
      digger.create((x, y, rock) => theirs.set({ x, y }, rock ? WALL : FLOOR)),
    );
    expect(dig(undefined, seed, width, height).floor).toEqual(theirs.find((tile) => tile === FLOOR));
  }
});

test("the smallest maps work, and smaller ones and unknown kinds are refused", () => {
  expect(dig("arena", 1, 3, 3).floor).toEqual([{ x: 1, y: 1 }]);
  for (const kind of KINDS.slice(5)) expect(dig(kind, 1, 5, 6).floor).toHaveLength(7);
  expect(() => dig("rogue", 1, 80, 19)).toThrow("at least 20 cells each way");
  expect(() => dig("maze", 1, 30, 30)).toThrow('There is no "maze" dungeon: choose from cave, digger');
});
