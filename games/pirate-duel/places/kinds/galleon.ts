import type { Random } from "keelson";
import {
  cutHatch,
  drawHull,
  type Hull,
  keelOf,
  lowerRail,
  moor,
  railOf,
  rig,
  runOutGuns,
  SIDES,
  shoulderOf,
} from "../hull.ts";
import { between, type MapDraft } from "../map-draft.ts";
import type { Recipe } from "../recipe.ts";

/** The rows of the walls between cabins, counted from the north rail. */
const PARTITIONS = [[5], [4], [6], [3, 7]];

/** Full in the beam, with three masts, a broadside, cabins astern and sometimes a forecastle. */
export const galleon: Recipe = (draft, dice) => {
  const boatSide = dice.pick(SIDES);
  const top = boatSide < 0 ? 2 : 1;
  const hull = { stern: between(dice, 1, 2), bow: between(dice, 36, 38), top, bottom: top + 10 };
  const y = keelOf(hull);
  drawHull(draft, hull);

  const bulkhead = hull.stern + between(dice, 5, 8);
  buildCabins(draft, dice, hull, bulkhead);
  const forecastle = dice.chance(40);
  if (forecastle) {
    for (const dy of [-4, -3, -1, 0, 1, 3, 4]) draft.put({ x: shoulderOf(hull) + 1, y: y + dy }, "#");
  }
  const mizzen = bulkhead + between(dice, 4, 6);
  draft.put({ x: mizzen - 1, y }, "w");
  const fore = shoulderOf(hull) + (forecastle ? -3 : between(dice, 0, 3));
  // Lanterns on all three would leave nowhere dark.
  const lit = dice.roll(3) - 1;
  for (const [i, x] of [mizzen, (mizzen + fore) >> 1, fore].entries())
    rig(draft, { x, y }, i === lit ? "M" : "m");

  const waist = { ...hull, stern: bulkhead };
  cutHatch(draft, dice, waist);
  moor(draft, dice, waist, boatSide);
  const gap = between(dice, 4, 6);
  for (const side of SIDES) {
    const x = between(dice, bulkhead + 2, shoulderOf(hull) - 4);
    if (side !== boatSide || dice.chance(50))
      lowerRail(draft, { x, y: railOf(hull, side) }, between(dice, 3, 4));
    runOutGuns(draft, dice, waist, side, gap);
  }

  return {
    home: { x: hull.bow - 4, y },
    barrels: between(dice, 5, 8),
    kegs: between(dice, 3, 5),
    cannon: 2,
    fuse: 4,
  };
};

/** Each cabin has a window astern and a door to the deck, and often one to the next cabin. */
function buildCabins(draft: MapDraft, dice: Random, { stern, top, bottom }: Hull, bulkhead: number): void {
  for (let y = top + 1; y < bottom; y++) draft.put({ x: bulkhead, y }, "#");
  let north = top;
  for (const south of [...dice.pick(PARTITIONS).map((row) => top + row), bottom]) {
    draft.put({ x: bulkhead, y: between(dice, north + 1, south - 1) }, ".");
    draft.put({ x: stern, y: (north + south) >> 1 }, "G");
    if (south < bottom) {
      draft.write({ x: stern + 1, y: south }, "#".repeat(bulkhead - stern));
      if (dice.chance(60)) draft.put({ x: between(dice, stern + 2, bulkhead - 2), y: south }, ".");
    }
    north = south;
  }
}
