import { Movement, TileMap, World } from "keelson";
import { describe, expect, test } from "vitest";
import { advance, FLOOR, WALL } from "../testing/worlds.ts";

const at = (x, y = 0) => ({ x, y });

function floor(world, picture, footing) {
  const map = TileMap.parse(picture, { ".": FLOOR, "#": WALL });
  const movement = new Movement(world, map, { pace: () => 1, ...footing });
  world.schedule(movement.system);
  return Object.assign(movement, { map });
}

function populated(count = 4) {
  const world = new World("s", count);
  for (let i = 0; i < count; i++) world.spawn();
  return world;
}

test("a wall that is built or dug stops or frees a walker at once", () => {
  const world = populated();
  const movement = floor(world, "..#..");
  movement.place(1, at(0));
  movement.order(1, "hold e");
  advance(world, 9);
  expect(movement.position(1)).toEqual(at(1));
  movement.map.set(at(2), FLOOR);
  movement.map.set(at(4), WALL);
  advance(world, 9);
  expect(movement.position(1)).toEqual(at(3));
});

test("another action stops a run and a queued step, but not a held key", () => {
  const after = (move) => {
    const world = populated();
    const movement = floor(world, "......");
    movement.place(1, at(0));
    movement.order(1, move);
    advance(world, 2);
    movement.order(1, move);
    movement.interrupt(1);
    advance(world, 9);
    return movement.position(1).x;
  };
  expect(["step e", "run e", "hold e"].map(after)).toEqual([1, 1, 5]);
});

test("a push is a step that needs no pace, and goes nowhere that a step could not", () => {
  const stepped = [];
  const movement = floor(populated(), "#...", { pace: () => 0, stepped: (walker) => stepped.push(walker) });
  movement.place(1, at(2));
  movement.place(2, at(3));
  expect(["e", "w", "w", "n"].map((way) => movement.push(1, way))).toEqual([false, true, false, false]);
  expect([movement.position(1), stepped]).toEqual([at(1), [1]]);
});

test("things share a cell and block nobody, until they are removed or despawned", () => {
  const world = populated();
  const movement = floor(world, "...");
  for (const thing of [4, 2, 3]) movement.put(thing, at(1));
  movement.place(1, at(0));
  movement.order(1, "step e");
  advance(world, 2);
  expect([movement.occupant(at(1)), movement.thingsAt(at(1))]).toEqual([1, [2, 3, 4]]);
  const snapshot = world.snapshot();
  movement.remove(2);
  world.despawn(3);
  movement.order(4, "step e");
  advance(world, 2);
  expect([movement.has(2), movement.thingsAt(at(1)), movement.thingsAt(at(2))]).toEqual([false, [], [4]]);
  world.restore(snapshot);
  expect([movement.occupant(at(1)), movement.thingsAt(at(1)), movement.thingsAt(at(2))]).toEqual([
    1,
    [2, 3, 4],
    [],
  ]);
});

describe("a bump", () => {
  function bumps(picture, move, handled) {
    const world = populated();
    const heard = [];
    const bumped = (walker, { x, y }, occupant) =>
      heard.push(`${walker} into ${occupant} at ${x},${y}`) && handled;
    const movement = floor(world, picture, { bumped });
    movement.place(1, at(0));
    movement.place(2, at(1, 1));
    movement.order(1, move);
    advance(world, 3);
    return [heard, movement.position(1)];
  }

  test("names who is in the way, or nobody for terrain, and is not heard at the map's edge", () => {
    expect(bumps("..\n..", "run se")[0]).toEqual(["1 into 2 at 1,1"]);
    expect(bumps(".#\n..", "step e")[0]).toEqual(["1 into 0 at 1,0"]);
    expect(bumps(".#\n#.", "step se")[0]).toEqual(["1 into 0 at 1,1"]);
    expect(bumps("..\n..", "step n")[0]).toEqual([]);
  });

  test("that is handled keeps a held diagonal from sliding past", () => {
    expect(bumps("..\n..", "hold se", true)).toEqual([["1 into 2 at 1,1", "1 into 2 at 1,1"], at(0)]);
    expect(bumps("..\n..", "hold se", false)[1]).toEqual(at(0, 1));
  });
});

describe("two maps in one world", () => {
  function levels() {
    const world = populated();
    const [a, b] = [floor(world, "...."), floor(world, "......")];
    a.place(1, at(0));
    b.place(2, at(0));
    return { world, a, b };
  }

  test("are cleared and walked apart", () => {
    const { world, a, b } = levels();
    b.order(2, "run e");
    a.clear();
    advance(world, 9);
    expect([a.occupant(at(0)), b.position(2)]).toEqual([0, at(5)]);
    for (const entity of [1, 2]) expect(() => a.position(entity)).toThrow(/not on the map/);
  });

  test("pass an entity from one to the other, and are both restored", () => {
    const { world, a, b } = levels();
    a.order(1, "run e");
    b.place(1, at(4));
    b.map.set(at(1), WALL);
    advance(world, 9);
    const fresh = levels();
    fresh.world.restore(world.snapshot());
    for (const level of [{ a, b }, fresh]) {
      expect([level.a.has(1), level.a.occupant(at(0)), level.b.position(1)]).toEqual([false, 0, at(4)]);
      expect([level.a.map.at(at(1)), level.b.map.at(at(1))]).toEqual([FLOOR, WALL]);
    }
  });
});

test("a walker who is despawned and cleared can still be asked after, and ordered, until the tick ends", () => {
  const world = populated();
  const movement = floor(world, "...");
  const [thought, seen] = [world.timer("clock"), []];
  movement.place(1, at(2));
  thought.start(1, 1);
  world.onDespawn((entity) => seen.push(movement.position(entity)));
  const descend = () => {
    world.despawn(1);
    movement.clear();
  };
  const think = thought.system((walker) => {
    seen.push(movement.position(walker));
    movement.order(walker, "step w");
  });
  world.schedule(() => world.tick === 1 && descend(), think);
  advance(world, 4);
  expect([seen, [0, 1, 2].map((x) => movement.occupant(at(x)))]).toEqual([
    [at(2), at(2)],
    [0, 0, 0],
  ]);
});

test("a pace that is no time at all is one tick, and one that is no number is named", () => {
  const world = populated();
  const movement = floor(world, "....", { pace: (walker) => (walker === 1 ? 0.2 : Number.NaN) });
  movement.place(1, at(0));
  movement.order(1, "run e");
  advance(world, 3);
  expect(movement.position(1)).toEqual(at(2));
  movement.place(2, at(0));
  movement.order(2, "step e");
  expect(() => advance(world, 2)).toThrow(/step cannot take NaN ticks/);
  expect(movement.position(2)).toEqual(at(0));
});
