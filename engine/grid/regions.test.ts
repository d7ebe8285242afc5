import { findRegions, joinRegions, Random, TileMap } from "keelson";
import { expect, test } from "vitest";

const LEGEND = {
  ".": { glyph: "." },
  "#": { glyph: "#", solid: true },
  "+": { glyph: "+", solid: true },
  " ": { glyph: " ", solid: true },
};
const { " ": _, ...WITHOUT_SPACE } = LEGEND;
const parse = (picture) => TileMap.parse(picture, WITHOUT_SPACE);
const rowsOf = (map) =>
  Array.from({ length: map.height }, (_, y) =>
    Array.from({ length: map.width }, (_, x) => map.at({ x, y }).glyph).join(""),
  );

test("regions come largest first, and join neither across a corner nor round an edge", () => {
  const map = parse(".#..\n#.+.\n.###");
  expect(findRegions(map).map((cells) => cells.length)).toEqual([3, 1, 1, 1]);
  expect(findRegions(map, (tile) => tile.glyph !== "#").map((cells) => cells.length)).toEqual([5, 1, 1]);
  expect(findRegions(parse("##"))).toEqual([]);
});

test("regions are joined by a short tunnel, which goes round what cannot be dug", () => {
  const picture = "#######\n#.#+#.#\n#######\n#######";
  const [direct, round, never] = [picture, picture, picture].map(parse);
  expect(joinRegions(direct, LEGEND["."])).toHaveLength(3);
  expect(rowsOf(direct)[1]).toBe("#.....#");
  expect(joinRegions(round, LEGEND["."], { canDig: (tile) => tile.glyph === "#" })).toHaveLength(5);
  expect([findRegions(round).length, rowsOf(round)[1][3]]).toEqual([1, "+"]);
  expect(joinRegions(never, LEGEND["."], { canDig: (_, { x }) => x !== 3 })).toEqual([]);
});

test("scattered floor always becomes one region, and the edge stays whole", () => {
  for (let seed = 0; seed < 50; seed++) {
    const dice = new Random(`${seed}`, "map");
    const map = new TileMap(30, 20, LEGEND["#"]);
    for (let i = 0; i < 3 + 4 * seed; i++) map.set({ x: dice.roll(28), y: dice.roll(18) }, LEGEND["."]);
    joinRegions(map, LEGEND["."]);
    const [floor, ...others] = findRegions(map);
    expect([others, floor.filter(({ x, y }) => x % 29 === 0 || y % 19 === 0)]).toEqual([[], []]);
  }
});

test("a vault is stamped, except where it keeps the map, and one that does not fit changes nothing", () => {
  const map = parse(".....\n.....\n.....");
  const vault = TileMap.parse(" # \n#+#", LEGEND);
  map.stamp(vault, { x: 2, y: 1 }, LEGEND[" "]);
  expect(() => map.stamp(vault, { x: 3, y: 0 })).toThrow("A 3x2 vault at 3,0 does not fit on the 5x3 map.");
  expect(rowsOf(map)).toEqual([".....", "...#.", "..#+#"]);
});

test.each([
  " ### \n##.##\n ### ",
  " ###\n##.##\n ###\n",
  "\uFEFF ### \r\n##.##\r\n ### \r\n",
  "\n     ### \n    ##.##\n     ###\n  ",
  "\r\n\r\n\t ###\r\n\t##.##  \r\n\t ###",
])("with a space in the legend, %j is a 5x3 map", (picture) => {
  expect(rowsOf(TileMap.parse(picture, LEGEND))).toEqual([" ### ", "##.##", " ### "]);
});

test("a row or a column of spaces is kept", () => {
  expect(rowsOf(TileMap.parse("   \n # \n # ", LEGEND))).toEqual(["   ", " # ", " # "]);
  expect(rowsOf(TileMap.parse("\n  ## \n   ##\n", LEGEND))).toEqual(["## ", " ##"]);
  expect(() => TileMap.parse("", LEGEND)).toThrow("A map cannot be 0x0");
});

test.each(["###\n   # #\n   ###", " \n  ###\n\n  # #\n   ###  \n"])(
  "spaces around the rows of %j are not tiles",
  (picture) => {
    expect(rowsOf(TileMap.parse(picture, LEGEND))).toEqual(["###", "# #", "###"]);
  },
);
