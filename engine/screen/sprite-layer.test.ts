import { expect, test } from "vitest";
import { Camera } from "../effects/camera.ts";
import { Screen } from "./screen.ts";
import { Glyph, SpriteLayer, sliceOf, tintOf } from "./sprite-layer.ts";

const SET = {
  width: 2,
  slices: new Map([
    ["floor", 0],
    ["hero", 2],
  ]),
};

function withSprites(width = 6, height = 1) {
  const screen = new Screen(width, height);
  screen.sprites = new SpriteLayer(SET, width * height);
  return screen;
}

/** Each cell's slices from the bottom up, and then its glyph if that shows. */
const cells = ({ glyphs, sprites }) =>
  glyphs.map(
    (glyph, i) =>
      sprites.stack(i).map(sliceOf).join("") + (sprites.glyph[i] === Glyph.hidden ? "" : glyph.trim()),
  );

test("sprites stack with their own tints, and hide the glyph without removing it", () => {
  const screen = withSprites();
  screen.text(0, 0, "a@bc");
  screen.sprite(1, 0, "floor", 0x804020);
  screen.sprite(1, 0, "hero");
  expect(cells(screen)).toEqual(["a", "02", "13", "c", "", ""]);
  expect([screen.sprites.stack(2).map(tintOf), String(screen)]).toEqual([[0x804020, 0xffffff], "a@bc"]);
  screen.clear();
  screen.sprite(4, 0, "hero");
  expect(cells(screen)).toEqual(["", "", "", "", "2", "3"]);
});

test("an unknown sprite leaves the glyph, and so does a screen with no sprites", () => {
  const [screen, plain] = [withSprites(2), new Screen(2, 1)];
  for (const each of [screen, plain]) each.text(0, 0, "t");
  screen.sprite(0, 0, "troll");
  plain.sprite(0, 0, "hero");
  expect([cells(screen), screen.spriteWidth, String(plain), plain.spriteWidth]).toEqual([
    ["t", ""],
    2,
    "t",
    undefined,
  ]);
});

test("text with a background removes the sprites under it, and other text goes over them", () => {
  const screen = withSprites();
  for (const x of [0, 2, 4]) screen.sprite(x, 0, "floor");
  screen.text(1, 0, "ab", 0xffffff, 0);
  screen.text(4, 0, "*");
  expect(cells(screen)).toEqual(["0", "a", "b", "1", "0*", "1"]);
});

test("a sprite is clipped to its panel, and does not wrap round to another row", () => {
  const screen = withSprites(4, 2);
  const panel = screen.panel({ x: 1, y: 0, width: 3, height: 1 });
  for (const [x, y] of [
    [-1, 0],
    [2, 0],
    [0, 1],
  ])
    panel.sprite(x, y, "hero");
  expect(cells(screen)).toEqual(["", "3", "", "2", "", "", "", ""]);
});

test("a sprite over half of a wide glyph blanks the rest", () => {
  const screen = withSprites();
  screen.text(0, 0, "海賊船");
  screen.sprite(1, 0, "hero");
  expect(cells(screen)).toEqual(["", "2", "3", "", "船", ""]);
});

test("a stack that is full keeps its floor and its newest sprite", () => {
  const screen = withSprites(2);
  for (let i = 0; i < 20; i++) screen.sprite(0, 0, "floor");
  screen.sprite(0, 0, "hero");
  expect(cells(screen)).toEqual(["00000002", "11111113"]);
});

test.each([
  ["nothing", () => {}, []],
  ["a sprite on top", (screen) => screen.sprite(2, 0, "hero"), [2, 3]],
  ["the hidden glyph coming to the top", (screen) => screen.text(2, 0, "."), [2]],
  ["a tint", () => {}, [2, 3], 0x808080],
])("only the cells that differ by %s are drawn again", (_, change, changed, tint = 0xffffff) => {
  const [shown, before, after] = [withSprites(), withSprites(), withSprites()];
  for (const screen of [before, after]) screen.text(2, 0, ".");
  before.sprite(2, 0, "floor");
  after.sprite(2, 0, "floor", tint);
  change(after);
  shown.catchUp(before);
  expect([shown.catchUp(after), shown.catchUp(after)]).toEqual([changed, []]);
});

test("a camera's cells are as wide as a sprite, with a glyph in the middle until text comes beside it", () => {
  const screen = withSprites();
  const camera = new Camera(screen, { width: 3, height: 1 }, { x: 0, y: 0 });
  for (const cell of camera.cells()) camera.sprite(cell, "floor");
  camera.draw({ x: 1, y: 0 }, "t");
  camera.draw({ x: 2, y: 0 }, "~", 0xffffff, 0x000080);
  expect([cells(screen), screen.bg[5], screen.sprites.glyph[2]]).toEqual([
    ["0", "1", "0t", "1", "~", ""],
    0x000080,
    Glyph.centred,
  ]);
  screen.text(3, 0, "[");
  expect(screen.sprites.glyph[2]).toBe(Glyph.plain);
});

test("a camera with narrower cells, such as a minimap, keeps its glyphs", () => {
  const screen = withSprites(2);
  const camera = new Camera(screen, { width: 2, height: 1 }, { x: 0, y: 0 }, { cellWidth: 1 });
  camera.draw({ x: 1, y: 0 }, "#");
  camera.draw({ x: 0, y: 0 }, "@");
  camera.sprite({ x: 0, y: 0 }, "hero");
  expect(cells(screen)).toEqual(["@", "#"]);
});
