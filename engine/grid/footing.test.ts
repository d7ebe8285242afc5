import { Levels, Movement, TileMap, World } from "keelson";
import { expect, test } from "vitest";

const TILES = { ".": {}, "#": { solid: true }, "~": { solid: true, water: true } };

function setUp(picture, footing) {
  const world = new World("seed", 10);
  const bumps = [];
  const bumped = (_, { x, y }, occupant) => bumps.push([x, y, occupant]);
  const movement = new Movement(world, TileMap.parse(picture, TILES), { pace: () => 1, bumped, ...footing });
  const add = (x, y) => {
    const walker = world.spawn();
    movement.place(walker, { x, y });
    return walker;
  };
  /** The cells that the walker is in after each tick. */
  const walk = (walker, move, ticks) => {
    movement.order(walker, move);
    world.step();
    return Array.from({ length: ticks }, () => {
      world.step();
      return Object.values(movement.position(walker)).join();
    });
  };
  return { movement, add, walk, bumps };
}

test("with no diagonals, a held diagonal takes straight steps by turns, and slides along a wall", () => {
  const { add, walk } = setUp(".....\n.....\n.....", { diagonals: false });
  expect(walk(add(0, 0), "hold se", 7)).toEqual(["1,0", "1,1", "2,1", "2,2", "3,2", "4,2", "4,2"]);
});

test("with no diagonals, nobody is pushed or bumped diagonally", () => {
  const { movement, add, walk, bumps } = setUp("..\n#.", { diagonals: false });
  const walker = add(0, 0);
  expect(movement.push(walker, "se")).toBe(false);
  const other = add(1, 0);
  expect(walk(walker, "step se", 2).at(-1)).toBe("0,0");
  expect(bumps).toEqual([[1, 0, other]]);
});

test("each walker has its own idea of what is solid", () => {
  const [ghost, fish] = [1, 2];
  const solid = (walker, tile) => (walker === fish ? !tile.water : walker !== ghost && tile.solid);
  const { movement, add, walk, bumps } = setUp(".#~#.\n#~~~.\n.#~..", { solid });
  expect([add(1, 0), add(1, 1)]).toEqual([ghost, fish]);
  const man = add(0, 2);
  expect(() => movement.place(fish, { x: 0, y: 0 })).toThrow("solid or taken");
  expect(() => movement.place(man, { x: 2, y: 2 })).toThrow("solid or taken");
  expect(walk(ghost, "run e", 6).at(-1)).toBe("4,0");
  expect(walk(fish, "step se", 2).at(-1)).toBe("2,2");
  expect(walk(fish, "step e", 2).at(-1)).toBe("2,2");
  expect(walk(man, "step e", 2).at(-1)).toBe("0,2");
  expect(bumps).toEqual([
    [3, 2, 0],
    [1, 2, 0],
  ]);
});

test("a walker with its own idea of solid does not squeeze between two such tiles", () => {
  const { add, walk } = setUp("~.\n.~", { solid: (_, tile) => !tile.water });
  expect(walk(add(0, 0), "step se", 2).at(-1)).toBe("0,0");
});

test("a swimmer who changes level arrives in the nearest water", () => {
  const world = new World("seed", 10);
  const map = () => TileMap.parse("..~~", TILES);
  const levels = new Levels(world, { tiles: TILES, map, pace: () => 1, solid: (_, tile) => !tile.water });
  const fish = [world.spawn(), world.spawn()];
  expect(fish.map((one) => levels.move(one, "pond", { x: 0, y: 0 }).movement.position(one).x)).toEqual([
    2, 3,
  ]);
});
