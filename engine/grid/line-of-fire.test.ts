import { beam, burst, cone, distance, lineOfFire, Random, Sight, TileMap } from "keelson";
import { expect, test } from "vitest";

const LEGEND = { ".": {}, "#": { solid: true, opaque: true }, "~": { solid: true } };
const at = (x, y) => ({ x, y });

function drawn(map, cells) {
  const glyph = (x, y) =>
    cells.some((cell) => cell.x === x && cell.y === y) ? "*" : map.at({ x, y }).opaque ? "#" : ".";
  const row = (_, y) => Array.from({ length: map.width }, (_, x) => glyph(x, y)).join("");
  return Array.from({ length: map.height }, row);
}

test("there is a line of clear cells to whoever is seen, and to nobody else", () => {
  const wrong = [];
  let seen = 0;
  for (let seed = 0; seed < 12; seed++) {
    const dice = new Random(`${seed}`, "map");
    const map = new TileMap(19, 13, LEGEND["."]);
    for (const cell of map.find(() => dice.chance(5 + 2 * seed))) map.set(cell, LEGEND["#"]);
    const clear = map.find((tile) => !tile.opaque);
    for (const from of clear) {
      const sight = new Sight(map).look(from);
      for (const to of clear) {
        const line = lineOfFire(map, from, to);
        const joined = line?.every(
          (cell, i) => !map.at(cell).opaque && distance(cell, line[i - 1] ?? from) === 1,
        );
        const right = sight.sees(to) ? joined && distance(line.at(-1) ?? from, to) === 0 : line === undefined;
        if (!right) wrong.push({ seed, from, to });
        seen += Number(sight.sees(to));
      }
    }
  }
  expect(wrong.slice(0, 3)).toEqual([]);
  expect(seen).toBeGreaterThan(100_000);
});

test("a line of fire passes on the open side of a tie, and over what is solid but clear", () => {
  const shoot = (picture) => lineOfFire(TileMap.parse(picture, LEGEND), at(0, 0), at(2, 1));
  expect(shoot(".#.\n...")).toEqual([at(1, 1), at(2, 1)]);
  expect(shoot(".~.\n.#.")).toEqual([at(1, 0), at(2, 1)]);
  expect(shoot(".#.\n.#.")).toBeUndefined();
});

const HALL = TileMap.parse(
  `.......
   .......
   ....#..
   .......
   .......`,
  LEGEND,
);

test("a burst is round, and a wall shelters what is behind it", () => {
  expect(drawn(HALL, burst(HALL, at(3, 2), 2))).toEqual([
    "..***..",
    ".*****.",
    ".***#..",
    ".*****.",
    "..***..",
  ]);
  expect(burst(HALL, at(0, 0), 0)).toEqual([at(0, 0)]);
});

test("a cone widens by its spread", () => {
  expect(drawn(HALL, cone(HALL, at(0, 2), at(1, 2), 3))).toEqual([
    "..*....",
    ".***...",
    ".***#..",
    ".***...",
    "..*....",
  ]);
  expect(drawn(HALL, cone(HALL, at(0, 2), at(6, 2), 3, 0.5))).toEqual([
    ".......",
    "..**...",
    ".***#..",
    "..**...",
    ".......",
  ]);
  expect(cone(HALL, at(0, 2), at(0, 2), 3)).toEqual([]);
});

test("a beam goes past its aim, as far as its range, a wall or the edge", () => {
  expect(beam(HALL, at(0, 2), at(1, 2), 2)).toEqual([at(1, 2), at(2, 2)]);
  expect(beam(HALL, at(0, 2), at(1, 2), 9).at(-1)).toEqual(at(3, 2));
  expect(beam(HALL, at(0, 0), at(1, 1), 3)).toEqual([at(1, 1), at(2, 2)]);
  expect(beam(HALL, at(0, 0), at(99, 0), Infinity).at(-1)).toEqual(at(6, 0));
  expect(beam(HALL, at(0, 0), at(0, 0), 5)).toEqual([]);
});

test("a beam takes the line of fire to its aim, whatever lies beyond", () => {
  const map = TileMap.parse(".....\n.....\n...#.", LEGEND);
  const line = lineOfFire(map, at(0, 0), at(2, 1));
  expect([1, 9].map((range) => beam(map, at(0, 0), at(2, 1), range).slice(0, 2))).toEqual([
    line.slice(0, 1),
    line,
  ]);
});

test("a bad range or cell is refused", () => {
  expect(() => burst(HALL, at(0, 0), NaN)).toThrow("An area cannot reach NaN cells");
  expect(() => beam(HALL, at(0, 0), at(1, 0.5), 3)).toThrow("give a whole cell");
  expect(() => lineOfFire(HALL, at(0, 0), at(7, 0))).toThrow("off the 7x5 map");
});
