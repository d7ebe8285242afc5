import { drawHull, type Hull, keelOf, lowerRail, moor, railOf, SIDES, shoulderOf } from "../hull.ts";
import { between, HEIGHT, WIDTH } from "../map-draft.ts";
import type { Recipe } from "../recipe.ts";

/** The rows of the two rails that face each other. */
const GAPS = [
  [6, 8],
  [5, 7],
  [5, 8],
];

/** Two hulls, one drawn ahead of the other, with planks and grappling lines across the water between. */
export const lashed: Recipe = (draft, dice) => {
  const [north, south] = dice.pick(GAPS);
  const [aftRows, foreRows] = dice.shuffle([
    { top: 0, bottom: north },
    { top: south, bottom: HEIGHT - 1 },
  ]);
  const aft: Hull = { ...aftRows, stern: between(dice, 0, 1), bow: between(dice, 29, 33) };
  const fore: Hull = {
    ...foreRows,
    stern: between(dice, 5, 10),
    tapered: dice.chance(40),
    bow: WIDTH - between(dice, 2, 3),
  };
  for (const hull of [aft, fore]) {
    drawHull(draft, hull);
    const y = keelOf(hull);
    draft.put({ x: hull.stern + 1, y }, "w");
    // A narrow hull has no room to pass a longer sail.
    const sail = hull.bottom - hull.top > 5 ? "fff" : "f";
    draft.write({ x: hull.stern + between(dice, 6, 9), y }, `${sail}m`);
    draft.write({ x: shoulderOf(hull) - between(dice, 4, 7), y }, `${sail}M`);
  }

  const [first, last] = [fore.stern + 3 + dice.roll(2), shoulderOf(aft) - 1 - dice.roll(2)];
  const planks = last - first > 9 && dice.chance(60) ? [first, (first + last) >> 1, last] : [first, last];
  for (const x of planks) {
    const plank = dice.pick(["I", "II"]);
    for (let y = north; y <= south; y++) draft.write({ x, y }, plank);
  }
  moor(draft, dice, aft, aft.top === 0 ? 1 : -1);
  for (const x of [first + 3, last - 2]) {
    for (let y = north + 1; y < south; y++) {
      const line = { x: x + y - north - 1, y };
      if (draft.at(line) === "~") draft.put(line, "\\");
    }
  }
  for (const hull of [aft, fore]) {
    const x = between(dice, hull.stern + 3, shoulderOf(hull) - 6);
    lowerRail(draft, { x, y: railOf(hull, dice.pick(SIDES)) }, between(dice, 3, 5));
  }

  const [ours, theirs] = dice.shuffle([aft, fore]);
  return {
    home: { x: ours === aft ? aft.stern + 3 : fore.bow - 5, y: keelOf(ours) },
    hostile: ({ y }) => y > theirs.top && y < theirs.bottom,
    barrels: between(dice, 4, 6),
    kegs: between(dice, 2, 4),
    cannon: between(dice, 1, 2),
    fuse: 3,
  };
};
