import { DIRECTIONS, distance, FlowField, findPath, neighbor, Random, TileMap } from "keelson";
import { expect, test } from "vitest";

const LEGEND = {
  ".": { price: 1 },
  "#": { solid: true, price: Infinity },
  "~": { price: 4 },
  "=": { price: 0.25 },
  "+": { solid: true, price: 3 },
};
const cost = (tile) => tile.price;
const at = (x, y) => ({ x, y });
const parse = (picture) => TileMap.parse(picture, LEGEND);

function randomMap(seed, symbols) {
  const dice = new Random(`${seed}`, "map");
  const row = () => Array.from({ length: 14 }, () => dice.pick([...symbols])).join("");
  const map = parse(Array.from({ length: 9 }, row).join("\n"));
  return { map, open: dice.shuffle(map.find((tile) => !tile.solid)) };
}

/** The cost of one step, by the rules in the manual. */
function stepCost(map, from, to, diagonals) {
  const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (!map.contains(to) || Math.max(dx, dy) !== 1) return Infinity;
  if (dx + dy === 1) return map.at(to).price;
  const squeezes = map.at(at(from.x, to.y)).solid && map.at(at(to.x, from.y)).solid;
  return diagonals && !squeezes ? 1.4 * map.at(to).price : Infinity;
}

/** The cheapest cost from each cell to a goal, found by brute force. */
function cheapest(map, goals, diagonals) {
  const costs = Array(map.width * map.height).fill(Infinity);
  for (const goal of goals) costs[map.index(goal)] = 0;
  for (let changed = true; changed; ) {
    changed = false;
    for (const cell of map.find((tile) => !tile.solid)) {
      for (const next of DIRECTIONS.map((way) => neighbor(cell, way)).filter((next) => map.contains(next))) {
        const total = costs[map.index(next)] + stepCost(map, cell, next, diagonals);
        if (total < costs[map.index(cell)]) [costs[map.index(cell)], changed] = [total, true];
      }
    }
  }
  return (cell) => costs[map.index(cell)];
}

const costOf = (map, from, path, diagonals) =>
  path?.reduce((sum, cell, i) => sum + stepCost(map, path[i - 1] ?? from, cell, diagonals), 0) ?? Infinity;

const CASES = [true, false].flatMap((diagonals) => [
  ["..#", { diagonals }],
  ["..#~=", { diagonals, cost }],
  ["..#~", { diagonals, cost, leastCost: 1 }],
]);

test.each(CASES)("on maps of %s with %j, findPath gives a cheapest path", (symbols, options) => {
  const found = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const { map, open } = randomMap(seed, symbols);
    const best = cheapest(map, [open[0]], options.diagonals);
    for (const from of open.slice(1, 20)) {
      const path = findPath(map, from, open[0], options);
      expect(costOf(map, from, path, options.diagonals)).toBeCloseTo(best(from), 6);
      if (path) expect(path.at(-1)).toEqual(open[0]);
      found.add(path !== undefined);
    }
  }
  expect(found.size).toBe(2);
});

test.each(CASES)("on maps of %s with %j, a flow field leads to the cheapest goal", (symbols, options) => {
  for (let seed = 0; seed < 20; seed++) {
    const { map, open } = randomMap(seed, symbols);
    const goals = [open[0], open[1], open[0], open[2]];
    const best = cheapest(map, goals, options.diagonals);
    const field = new FlowField(map, options).flood(open[9]).flood(goals);
    for (const cell of open) {
      expect(field.distance(cell)).toBeCloseTo(best(cell), 6);
      const way = field.downhill(cell);
      expect(way === undefined).toBe(best(cell) === 0 || best(cell) === Infinity);
      const next = way && neighbor(cell, way);
      if (next) expect(best(next) + stepCost(map, cell, next, options.diagonals)).toBeCloseTo(best(cell), 6);
    }
  }
});

test("a path leaves out its start, and there is none into a wall", () => {
  const map = parse("...#");
  expect(findPath(map, at(0, 0), at(2, 0))).toEqual([at(1, 0), at(2, 0)]);
  expect(findPath(map, at(1, 0), at(1, 0))).toEqual([]);
  expect(findPath(map, at(0, 0), at(3, 0))).toBeUndefined();
  expect(() => findPath(map, at(0, 0), at(4, 0))).toThrow("Cell 4,0 is off the 4x1 map");
});

test("a cost can allow a door or a wall, and bar a cell by its place", () => {
  expect(findPath(parse(".+."), at(0, 0), at(2, 0))).toBeUndefined();
  expect(findPath(parse(".+."), at(0, 0), at(2, 0), { cost })).toEqual([at(1, 0), at(2, 0)]);
  expect(findPath(parse(".##\n###\n##."), at(0, 0), at(2, 2), { cost: () => 1 })).toEqual([
    at(1, 1),
    at(2, 2),
  ]);
  const monster = (_, { x, y }) => (x === 1 && y === 0 ? Infinity : 1);
  expect(findPath(parse("...\n..."), at(0, 0), at(2, 0), { cost: monster })).toEqual([at(1, 1), at(2, 0)]);
});

test("a path goes through a closed door at a corner, and does not squeeze past it", () => {
  expect(findPath(parse(".+\n#."), at(0, 0), at(1, 1), { cost })).toEqual([at(1, 0), at(1, 1)]);
});

test("a search gives up at its limit, and with leastCost looks only along the way", () => {
  const map = new TileMap(200, 200, LEGEND["."]);
  const [from, to] = [at(50, 100), at(150, 130)];
  expect([99, 100].map((limit) => findPath(map, from, to, { limit })?.length)).toEqual([undefined, 100]);
  const asked = [];
  findPath(map, from, to, { leastCost: 1, cost: (_, cell) => asked.push(map.index(cell)) && 1 });
  expect(asked.length).toBeLessThan(500);
  expect(new Set(asked).size).toBe(asked.length);
});

test("a path does not depend on earlier searches, even one inside its cost or one that threw", () => {
  const { map } = randomMap(3, "...~");
  const open = [at(0, 0), at(13, 8), at(13, 0), at(0, 8)];
  const path = findPath(map, open[0], open[1], { cost });
  findPath(new TileMap(300, 300, {}), at(0, 0), at(299, 9), { limit: 50 });
  const nested = (tile, { x }) => {
    if (x === 5) findPath(map, open[2], open[3], { cost });
    return tile.price;
  };
  expect(findPath(map, open[0], open[1], { cost: nested })).toEqual(path);
  expect(() => findPath(map, open[0], open[1], { cost: () => -1 })).toThrow();
  expect(findPath(map, open[0], open[1], { cost })).toEqual(path);
});

test.each([
  [{ cost: () => -1 }, "Cell 2,0 cannot cost -1: give a number from 0."],
  [{ cost: () => NaN }, "cannot cost NaN"],
  [{ cost: () => null }, "cannot cost null"],
  [{ cost: () => 0.5, leastCost: 1 }, "cannot cost 0.5: give a number from 1."],
  [{ limit: NaN }, "limit cannot be NaN"],
  [{ leastCost: Infinity }, "leastCost cannot be Infinity"],
])("findPath refuses bad options (%#)", (options, message) => {
  expect(() => findPath(parse("..."), at(0, 0), at(2, 0), options)).toThrow(message);
});

test("a flow field refuses a free cell, reaches nothing with no goal, and approaches a barred goal", () => {
  const map = parse("..#");
  expect(() => new FlowField(map, { cost: () => 0 }).flood(at(0, 0))).toThrow("give a number above 0");
  expect(new FlowField(map).flood([]).distance(at(0, 0))).toBe(Infinity);
  const field = new FlowField(map, { cost }).flood(at(2, 0));
  expect([field.downhill(at(0, 0)), field.downhill(at(1, 0))]).toEqual(["e", undefined]);
});

/** The cells through which one flees from a pursuer who stands still. */
function escapeRoute(field, from) {
  const route = [from];
  for (let way = field.flee(from); way; way = field.flee(route.at(-1)))
    route.push(neighbor(route.at(-1), way));
  return route;
}

const ROOM_AND_CORRIDOR = `
  .......#############
  .......#############
  ....................
  .......#############
  .......#############`;

test.each([{}, { cost }, { diagonals: false }])(
  "with %j, one flees round a pursuer, not into the corner",
  (options) => {
    const pursuer = at(3, 2);
    const route = escapeRoute(new FlowField(parse(ROOM_AND_CORRIDOR), options).flood(pursuer), at(1, 2));
    expect(route.at(-1)).toEqual(at(19, 2));
    expect(Math.min(...route.map((cell) => distance(cell, pursuer)))).toBe(2);
  },
);

test("one who is cornered does not flee through the pursuer, and one with a wall behind steps aside", () => {
  const field = new FlowField(parse(ROOM_AND_CORRIDOR)).flood(at(17, 2));
  expect([field.flee(at(18, 2)), field.flee(at(19, 2))]).toEqual(["e", undefined]);
  field.flood(at(1, 2));
  expect(["n", "s"]).toContain(field.flee(at(0, 2)));
  expect(field.flee(at(0, 2), ({ y }) => y < 2)).toBe("s");
});

test("a pursuer of the same speed never catches one who flees round a block", () => {
  const map = parse(`
    ...........
    .#########.
    .#########.
    .#########.
    ...........`);
  const field = new FlowField(map);
  let [hunter, prey] = [at(0, 0), at(3, 0)];
  for (let turn = 0; turn < 200; turn++) {
    hunter = findPath(map, hunter, prey)[0];
    expect(hunter).not.toEqual(prey);
    const way = field.flood(hunter).flee(prey);
    if (way) prey = neighbor(prey, way);
  }
});

test("one flees from several pursuers", () => {
  const field = new FlowField(parse(".".repeat(21)));
  expect(escapeRoute(field.flood([at(0, 0), at(20, 0)]), at(18, 0)).at(-1)).toEqual(at(10, 0));
});
