import fc from "fast-check";
import {
  DIRECTIONS,
  digDungeon,
  FlowField,
  line,
  Movement,
  neighbor,
  Random,
  Sight,
  TileMap,
  World,
} from "keelson";
import RNG from "rot-js/lib/rng.js";
import { describe, expect, test } from "vitest";

const [FLOOR, WALL] = [{}, { solid: true, opaque: true }];
const parse = (picture) => TileMap.parse(picture, { ".": FLOOR, "#": WALL });
const floors = (map) => map.find((tile) => tile === FLOOR);
const rubble = fc.array(fc.nat(3), { minLength: 120, maxLength: 120 }).map((cells) => {
  const map = new TileMap(12, 10, FLOOR);
  for (const [i, cell] of cells.entries())
    if (i > 0 && cell === 0) map.set({ x: i % 12, y: Math.floor(i / 12) }, WALL);
  return map;
});

test("a map refuses a cell that is off it, and a picture that is ragged or unknown", () => {
  for (const cell of [
    { x: 2, y: 0 },
    { x: 0, y: -1 },
    { x: 0.5, y: 0 },
  ]) {
    expect(() => parse("..").at(cell)).toThrow(/off the 2x1 map: check map.contains/);
  }
  expect(() => parse("..\n.")).toThrow(/Row 1/);
  expect(() => parse(".x")).toThrow(/"x" at 1,0/);
});

test("a line has both its ends, no gaps, and the same cells either way", () => {
  expect(line({ x: 0, y: 0 }, { x: 3, y: 1 }).map(({ y }) => y)).toEqual([0, 0, 1, 1]);
  const cell = fc.record({ x: fc.nat(30), y: fc.nat(30) }, { noNullPrototype: true });
  const property = fc.property(cell, cell, (a, b) => {
    const cells = line(a, b);
    expect([cells[0], cells.at(-1), line(b, a).reverse()]).toEqual([a, b, cells]);
    for (let i = 1; i < cells.length; i++)
      expect(DIRECTIONS.map((way) => neighbor(cells[i - 1], way))).toContainEqual(cells[i]);
  });
  fc.assert(property, { seed: 1 });
});

test("after any edits a map has the same ways through it as one made afresh, and its copy is unmoved", () => {
  const walks = (map) => {
    const field = new FlowField(map).flood({ x: 0, y: 0 });
    return map.find(Boolean).map((cell) => [field.distance(cell), field.downhill(cell)]);
  };
  const property = fc.property(rubble, rubble, (map, other) => {
    const [before, copy] = [walks(map), map.copy()];
    for (const cell of other.find(Boolean)) map.set(cell, other.at(cell));
    expect([walks(map), walks(copy)]).toEqual([walks(other), before]);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

describe("sight", () => {
  test("a pillar casts a shadow, and a radius ends the view", () => {
    const map = parse(".......\n..#....\n.......");
    const view = (radius) => {
      const sight = new Sight(map).look({ x: 0, y: 1 }, radius);
      return [0, 1, 2].map((y) =>
        [0, 1, 2, 3, 4, 5, 6].map((x) => (sight.sees({ x, y }) ? "o" : "-")).join(""),
      );
    };
    expect(view()).toEqual(["ooooo--", "ooo----", "ooooo--"]);
    expect(view(1)).toEqual(["oo-----", "oo-----", "oo-----"]);
  });

  test("reaches the end of a corridor of any length", () => {
    const map = new TileMap(30_000, 3, FLOOR);
    map.set({ x: 29_000, y: 1 }, WALL);
    const sight = new Sight(map).look({ x: 0, y: 1 });
    expect([28_999, 29_001].map((x) => sight.sees({ x, y: 1 }))).toEqual([true, false]);
  });

  test("with a radius is the unlimited view, cut to a circle", () => {
    const property = fc.property(rubble, fc.constantFrom(0, 1, 2.5, 4, 7), (map, radius) => {
      for (const eye of floors(map)) {
        const inCircle = ({ x, y }) =>
          Math.max(Math.abs(x - eye.x), Math.abs(y - eye.y)) <= radius &&
          (x - eye.x) ** 2 + (y - eye.y) ** 2 <= radius * (radius + 1);
        const unlimited = new Sight(map).look(eye, Infinity).cells();
        expect(new Sight(map).look(eye, radius).cells()).toEqual(unlimited.filter(inCircle));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test("is symmetric among obstacles", () => {
    const property = fc.property(rubble, fc.integer({ min: 2, max: 20 }), (map, radius) => {
      const cells = floors(map);
      const sights = cells.map((cell) => new Sight(map).look(cell, radius));
      return cells.every((a, i) => cells.every((b, j) => sights[i].sees(b) === sights[j].sees(a)));
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe("flow fields", () => {
  test("a diagonal costs 1.4, and never squeezes between two walls", () => {
    expect(new FlowField(parse("...\n...")).flood({ x: 0, y: 0 }).distance({ x: 2, y: 1 })).toBe(2.4);
    const sealed = new FlowField(parse(".#\n#.")).flood({ x: 0, y: 0 });
    expect([sealed.distance({ x: 1, y: 1 }), sealed.downhill({ x: 1, y: 1 })]).toEqual([Infinity, undefined]);
  });

  test("agree with plain relaxation, also when reused", () => {
    const property = fc.property(rubble, (map) => {
      const open = (cell) => map.contains(cell) && map.at(cell) === FLOOR;
      const cells = floors(map);
      const costs = new Array(120).fill(Infinity).with(0, 0);
      for (let pass = 0; pass < 40; pass++) {
        for (const cell of cells) {
          for (const way of DIRECTIONS) {
            const to = neighbor(cell, way);
            if (!open(to) || !(open({ x: to.x, y: cell.y }) || open({ x: cell.x, y: to.y }))) continue;
            costs[map.index(to)] = Math.min(
              costs[map.index(to)],
              costs[map.index(cell)] + (way.length === 2 ? 7 : 5),
            );
          }
        }
      }
      const field = new FlowField(map).flood(cells.at(-1)).flood(cells[0]);
      expect(cells.map((cell) => field.distance(cell))).toEqual(
        cells.map((cell) => costs[map.index(cell)] / 5),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

describe("movement", () => {
  function room(seed = "1") {
    const world = new World(seed, 2);
    const movement = new Movement(world, parse(".........\n.........\n........."), { pace: () => 10 });
    const [a, b] = [world.spawn(), world.spawn()];
    movement.place(a, { x: 0, y: 0 });
    movement.place(b, { x: 2, y: 2 });
    world.schedule(movement.system);
    const after = (ticks) => {
      for (let i = 0; i < ticks; i++) world.step();
      return movement.position(a);
    };
    return { world, movement, a, b, after };
  }

  test("after 100 buffered moves at most one runs late", () => {
    const { movement, a, after } = room();
    movement.order(a, "step e");
    after(2);
    for (let i = 0; i < 100; i++) movement.order(a, "step e");
    expect(after(200)).toEqual({ x: 2, y: 0 });
  });

  test("a run ends at an obstacle, but a held diagonal slides along it", () => {
    const { movement, a, after } = room();
    movement.order(a, "run se");
    expect(after(100)).toEqual({ x: 1, y: 1 });
    movement.order(a, "hold ne");
    expect(after(200)).toEqual({ x: 8, y: 0 });
  });

  test("a contested cell goes to either walker evenly", () => {
    let first = 0;
    for (let seed = 0; seed < 1000; seed++) {
      const { movement, a, b, after } = room(String(seed));
      movement.order(a, "step se");
      movement.order(b, "step nw");
      first += after(2).x;
    }
    expect(Math.abs(first - 500)).toBeLessThan(50);
  });

  test("a cell holds one walker, and is freed when they despawn", () => {
    const { world, movement, a, b } = room();
    expect(() => movement.place(a, { x: 2, y: 2 })).toThrow(/solid or taken/);
    world.despawn(b);
    world.step();
    expect(movement.occupant({ x: 2, y: 2 })).toBe(0);
    expect(() => movement.position(b)).toThrow(/not in this world/);
  });
});

test("a dungeon is connected, follows its seed, and leaves rot.js's generator alone", () => {
  const dig = (seed, side = 40) => {
    const map = new TileMap(60, side, WALL);
    digDungeon(map, new Random(seed, "dig"), FLOOR, WALL);
    return map;
  };
  const before = RNG.getState();
  const map = dig("a");
  expect(RNG.getState()).toEqual(before);
  RNG.getUniform();
  expect(floors(dig("a"))).toEqual(floors(map));
  expect(floors(dig("b"))).not.toEqual(floors(map));
  const field = new FlowField(map).flood(floors(map)[0]);
  expect(floors(map).filter((cell) => field.distance(cell) === Infinity)).toEqual([]);
  expect(() => dig("a", 5)).toThrow(/at least 20/);
});
