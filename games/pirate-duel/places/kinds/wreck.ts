import type { Point, Random } from "keelson";
import { fillCrevices } from "../fill-crevices.ts";
import { drawHull, type Hull, keelOf, moor, railOf, SIDES, type Side, shoulderOf } from "../hull.ts";
import { between, HEIGHT, MapDraft, oval, shifted, WIDTH } from "../map-draft.ts";
import type { Recipe } from "../recipe.ts";

const SPLINTERS = ["z", "Z"];

/** A hull with its back broken on a sandbank. The halves are joined by the sand, and by what is left of the deck. */
export const wreck: Recipe = (draft, dice) => {
  const shore = dice.pick(SIDES);
  const top = shore < 0 ? 3 : 2;
  const hull = { stern: between(dice, 1, 3), bow: between(dice, 35, 38), top, bottom: top + 8 };
  const y = keelOf(hull);
  const crack = between(dice, 15, 21);
  const list = dice.pick(SIDES);
  drawBroken(draft, dice, hull, crack, list);
  moor(draft, dice, hull, shore < 0 ? 1 : -1);

  const bank = { x: crack + between(dice, 0, 2), y: railOf(hull, shore) + shore / 2 };
  for (const cell of oval(bank, between(dice, 6, 9), 2.6)) {
    const buried = draft.at(cell) === "=" && Math.abs(cell.x - bank.x) < 5;
    if (buried || draft.at(cell) === "~") draft.put(cell, "s");
  }
  const beam = y - shore * between(dice, 1, 2);
  for (const row of [beam, beam + shore]) draft.write({ x: crack - 1, y: row }, ".....");

  // The mast lies where it fell from its stump.
  const stump = { x: between(dice, hull.stern + 8, crack - 4), y };
  const fall = dice.pick(SIDES);
  draft.put(stump, "m");
  for (let i = 0; i < 5; i++) draft.put(shifted(stump, -2 - i, fall * (i >> 1)), "F");
  draft.put({ x: between(dice, crack + 7, shoulderOf(hull) + 1), y: y + list }, "M");

  for (let holes = between(dice, 1, 2); holes > 0; holes--) stave(draft, dice);
  for (let gaps = between(dice, 4, 6); gaps > 0; gaps--) {
    const rail = draft.pick(dice, "=", (cell) => draft.reads(cell, "=="));
    if (rail) draft.write(rail, dice.pick(["z~", "~Z", "Zz"]));
  }
  fillCrevices(draft, "z");
  draft.scatter(dice, "R", between(dice, 2, 3), "s", (cell) => draft.hasRoom(cell));
  const offshore = (cell: Point): boolean =>
    (cell.y - y) * shore > 4 && draft.reads(shifted(cell, -1, 0), "~~~");
  draft.scatter(dice, "R", between(dice, 3, 6), "~", offshore);

  return {
    home: dice.chance(60) ? { x: hull.bow - 4, y: y + list } : { x: hull.stern + 2, y },
    barrels: between(dice, 4, 6),
    kegs: between(dice, 2, 4),
    cannon: 1,
    fuse: 6,
    paint: () => draft.scatter(dice, '"', 10, ".", () => true),
  };
};

/** Forward of a ragged crack, the hull has slipped a row towards `list`. */
function drawBroken(draft: MapDraft, dice: Random, hull: Hull, crack: number, list: Side): void {
  const whole = new MapDraft();
  drawHull(whole, hull);
  for (let y = 0; y < HEIGHT; y++) {
    const [west, east] = [crack - dice.roll(2), crack + 1 + dice.roll(2)];
    for (let x = 0; x <= west; x++) draft.put({ x, y }, whole.at({ x, y }));
    for (let x = east; x < WIDTH; x++) draft.put({ x, y }, whole.at({ x, y: y - list }));
    for (const [edge, dx] of [
      [west, 1],
      [east, -1],
    ]) {
      const splintered = draft.at({ x: edge, y }) === "." && dice.chance(40);
      if (splintered) draft.put({ x: edge + dx, y }, dice.pick(SPLINTERS));
    }
  }
}

/** A hole in the deck, with a way round it. */
function stave(draft: MapDraft, dice: Random): void {
  const hole = draft.pick(dice, ".", (cell) =>
    [-1, 0, 1, 2].every((dy) => draft.reads(shifted(cell, -1, dy), ".....")),
  );
  if (!hole) return;
  draft.write(hole, dice.pick(["z~~", "~~", "~~Z"]));
  draft.write(shifted(hole, 1, 1), dice.pick(["~~", "Z~", "~"]));
}
