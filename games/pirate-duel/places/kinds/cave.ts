import { digCave, distance, type Point, type Random, type Tile, TileMap } from "keelson";
import { ON_SAND } from "../../content/tiles.ts";
import { fillCrevices } from "../fill-crevices.ts";
import {
  between,
  CELLS,
  HEIGHT,
  isInner,
  isOnPlan,
  type MapDraft,
  oval,
  shifted,
  WIDTH,
} from "../map-draft.ts";
import type { Recipe } from "../recipe.ts";

const HOLLOW: Tile = {};
const ROCK: Tile = { solid: true };

/** A cave that opens on the sea at one end, with the hoard at the other. */
export const cave: Recipe = (draft, dice) => {
  const dug = new TileMap(WIDTH, HEIGHT, ROCK);
  digCave(dug, dice, HOLLOW, ROCK);
  for (const cell of CELLS) draft.put(cell, dug.at(cell) === HOLLOW ? "." : "*");
  const inland = dice.pick([-1, 1]);
  const mouth = { x: inland > 0 ? 0 : WIDTH - 1, y: between(dice, 5, 8) };
  const vault = { x: mouth.x + inland * between(dice, 32, 34), y: between(dice, 4, 9) };
  for (const cell of oval(vault, 4.5, 3.2)) draft.put(cell, ".");
  openToSea(draft, dice, mouth, inland);

  const clearing = (cell: Point): boolean =>
    [-1, 0, 1, 2].every((dy) => draft.reads(shifted(cell, -1, dy), "......"));
  for (let pools = between(dice, 1, 2); pools > 0; pools--) {
    const pool = draft.pick(dice, ".", (cell) => distance(cell, vault) > 6 && clearing(cell));
    if (!pool) break;
    draft.write(pool, dice.pick(["~~~", "~~~~"]));
    draft.write(shifted(pool, 1, 1), dice.pick(["~~", "~~~"]));
  }
  fillCrevices(draft, "*");
  // The vault may have been cut off, and filled in.
  const hoard = draft
    .floor()
    .reduce((best, cell) => (distance(cell, vault) < distance(best, vault) ? cell : best), mouth);
  heapTreasure(draft, dice, hoard);
  draft.scatter(
    dice,
    "S",
    between(dice, 3, 5),
    ".",
    (cell) => !draft.near(cell, (tile) => tile.solid === true) && draft.hasRoom(cell),
  );
  lightTorches(draft, dice, [hoard, shifted(mouth, inland * between(dice, 8, 16), 0)]);

  return {
    home: shifted(mouth, inland * 8, 0),
    barrels: between(dice, 4, 5),
    kegs: between(dice, 2, 4),
    cannon: 0,
    fuse: 5,
    paint: () => paint(draft),
  };
};

/** A ragged coast, and an inlet with a beach round it and the boat drawn up. */
function openToSea(draft: MapDraft, dice: Random, mouth: Point, inland: number): void {
  for (const cell of oval(shifted(mouth, inland * 7, 0), 5.5, 4.2)) draft.put(cell, ".");
  for (let y = 0; y < HEIGHT; y++) {
    const coast = dice.roll(2) + (Math.abs(y - mouth.y) > 5 ? 1 : 0);
    for (let i = 0; i <= coast; i++) draft.put({ x: mouth.x + inland * i, y }, i < coast ? "~" : "*");
  }
  for (const cell of oval(mouth, 6.9, 2.4)) draft.put(cell, "~");
  const boat = shifted(mouth, inland > 0 ? 3 : -6, dice.pick([-1, 1]));
  draft.write(boat, "{BB}");
}

/** Against the walls, and out of the way. */
function heapTreasure(draft: MapDraft, dice: Random, hoard: Point): void {
  const fits = (cell: Point): boolean =>
    draft.at(cell) === "." && draft.beside(cell, (tile) => tile.solid === true) && !draft.isInTheWay(cell);
  for (let heaps = between(dice, 2, 3); heaps > 0; heaps--) {
    const heap = draft.pick(dice, ".", (cell) => distance(cell, hoard) < 6 && fits(cell));
    if (!heap) return;
    for (const cell of [heap, ...oval(heap, 2, 1.2)]) if (fits(cell)) draft.put(cell, "$");
  }
}

/** One on the wall near each of `places`. */
function lightTorches(draft: MapDraft, dice: Random, places: readonly Point[]): void {
  const onWall = (cell: Point): boolean => isInner(cell) && draft.beside(cell, (tile) => !tile.solid);
  for (const place of places) {
    draft.scatter(dice, "Y", 1, "*", (cell) => distance(cell, place) < 7 && onWall(cell));
  }
}

/** Turns planks to sand, and picks out the face of the rock. */
function paint(draft: MapDraft): void {
  for (const cell of draft.all("*")) {
    const exposed = (dx: number, dy: number): boolean => {
      const next = shifted(cell, dx, dy);
      return isOnPlan(next) && !draft.tile(next).opaque;
    };
    if (exposed(1, 0) || exposed(-1, 0) || exposed(0, 1) || exposed(0, -1)) draft.put(cell, "%");
  }
  for (const [planks, sand] of Object.entries(ON_SAND)) {
    for (const cell of draft.all(planks)) draft.put(cell, sand);
  }
}
