import { cutHatch, drawHull, keelOf, lowerRail, moor, railOf, SIDES, shoulderOf } from "../hull.ts";
import { between, WIDTH } from "../map-draft.ts";
import type { Recipe } from "../recipe.ts";

/** Small and narrow, with one fore-and-aft sail and little but rope between the deck and the sea. */
export const sloop: Recipe = (draft, dice) => {
  const length = between(dice, 27, 32);
  const beam = dice.pick([6, 6, 7]);
  const stern = ((WIDTH - length) >> 1) - dice.roll(2);
  const top = between(dice, 2, 11 - beam);
  const hull = { stern, bow: stern + length, top, bottom: top + beam, tapered: true };
  const y = keelOf(hull);
  drawHull(draft, hull);

  const sail = "f".repeat(between(dice, 3, 4));
  draft.write({ x: stern + (length >> 1) - between(dice, 1, 4), y }, `${sail}M`);
  draft.put({ x: stern + 1, y }, "w");
  cutHatch(draft, dice, hull);
  moor(draft, dice, hull, dice.pick(SIDES));
  for (const side of SIDES) {
    const x = stern + between(dice, 5, 8);
    lowerRail(draft, { x, y: railOf(hull, side) }, shoulderOf(hull) - x - dice.roll(3));
  }

  return {
    home: { x: dice.chance(65) ? hull.bow - 4 : stern + 3, y },
    barrels: between(dice, 4, 5),
    kegs: between(dice, 2, 3),
    cannon: 1,
    fuse: 3,
  };
};
