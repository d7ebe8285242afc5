import { distance, line, type Point, type Random } from "keelson";
import { BLAST_RADIUS, cannonLane } from "../content/tiles.ts";
import { COVER_STEPS, walkToCover } from "./fairness.ts";
import { between, type MapDraft, shifted, WIDTH } from "./map-draft.ts";
import type { FurnishOptions } from "./recipe.ts";

const LEAST_CANNON_LANE = 8;
/** Not counting the one that may screen the player. */
const MOST_BARRELS = 8;

/** Whether a prop can stand here without blocking a way, the head of a plank or gangway, or a hatch. */
export function fitsProp(draft: MapDraft, cell: Point): boolean {
  return (
    draft.at(cell) === "." &&
    draft.hasRoom(cell) &&
    !draft.beside(cell, (tile) => !tile.solid && (tile.team !== undefined || (!!tile.about && !tile.fuel)))
  );
}

/** A barrel between the player and the far end, which casts a wide shadow for foes to start in. */
export function screenPlayer(draft: MapDraft, player: Point): void {
  const ahead = player.x < WIDTH / 2 ? 1 : -1;
  const screen = [2, 3, 4].map((dx) => shifted(player, ahead * dx, 0)).find((cell) => fitsProp(draft, cell));
  if (screen) draft.put(screen, "O");
}

/** First where cover is lacking, and then here and there in ones and twos. */
export function stowBarrels(draft: MapDraft, dice: Random, count: number): boolean {
  let stowed = 0;
  for (; stowed < MOST_BARRELS; stowed++) {
    const toCover = walkToCover(draft);
    const bare = draft.floor().find((cell) => toCover(cell) > COVER_STEPS);
    if (!bare) break;
    const barrel = draft.pick(dice, ".", (cell) => distance(cell, bare) <= 4 && fitsProp(draft, cell));
    if (!barrel) return false;
    draft.put(barrel, "O");
  }
  while (stowed < count) {
    const barrel = draft.pick(
      dice,
      ".",
      (cell) => fitsProp(draft, cell) && !draft.near(cell, (tile) => !!tile.opaque),
    );
    if (!barrel) return false;
    draft.put(barrel, "O");
    stowed++;
    const next = shifted(barrel, 1, 0);
    if (stowed < count && dice.chance(50) && fitsProp(draft, next)) {
      draft.put(next, "O");
      stowed++;
    }
  }
  return true;
}

/** A string of kegs that set each other off, clear of every start, and tarred rope to it from a lantern. */
export function layPowder(
  draft: MapDraft,
  dice: Random,
  starts: readonly Point[],
  { kegs, fuse }: FurnishOptions,
): boolean {
  const fits = (cell: Point): boolean =>
    starts.every((start) => distance(start, cell) > BLAST_RADIUS) && fitsProp(draft, cell);
  let last: Point | undefined;
  for (const length of [between(dice, 2, fuse), 3, 2, 2]) {
    const reach = { x: dice.pick([-1, 1]) * length, y: between(dice, -1, 1) };
    last ??= layFuse(draft, dice, reach, fits);
  }
  for (let laid = 1; last && laid < kegs; laid++) {
    const previous: Point = last;
    // The third of four or more starts a string of its own.
    const apart = kegs > 3 && laid === 2;
    last = draft.pick(dice, ".", (cell) => distance(cell, previous) <= BLAST_RADIUS !== apart && fits(cell));
    if (last) draft.put(last, "K");
  }
  return draft.all("K").length > 1;
}

/** A keg, and rope that ends `reach` from it, at a lantern. Returns the keg. */
function layFuse(
  draft: MapDraft,
  dice: Random,
  reach: Point,
  fits: (cell: Point) => boolean,
): Point | undefined {
  const way = Math.sign(reach.x);
  const rope = (keg: Point): Point[] => line(shifted(keg, way, 0), shifted(keg, reach.x, reach.y));
  const lantern = (keg: Point): Point => shifted(keg, reach.x + way, reach.y);
  const keg = draft.pick(
    dice,
    ".",
    (cell) => fits(cell) && fits(lantern(cell)) && rope(cell).every((part) => draft.at(part) === "."),
  );
  if (!keg) return undefined;
  draft.put(keg, "K");
  draft.put(lantern(keg), "L");
  let { y } = keg;
  for (const cell of rope(keg)) {
    // The corner of a bend is filled, so that fire need not leap a diagonal.
    for (const part of [cell, { x: cell.x, y }]) if (draft.at(part) === ".") draft.put(part, ",");
    y = cell.y;
  }
  return keg;
}

/** Loaded cannon that fire across the ground between the two sides, and at nobody's start. */
export function aimCannon(draft: MapDraft, dice: Random, count: number): void {
  let way = dice.pick([-1, 1]);
  const rows: number[] = [];
  for (let tries = count + 1; tries > 0 && rows.length < count; tries--, way = -way) {
    const cannon = draft.pick(
      dice,
      ".",
      (cell) =>
        (WIDTH / 2 - cell.x) * way > 2 &&
        !rows.includes(cell.y) &&
        hasLane(draft, cell, way) &&
        fitsProp(draft, cell),
    );
    if (!cannon) continue;
    draft.put(cannon, way > 0 ? "E" : "W");
    rows.push(cannon.y);
  }
}

/** Whether a cannon here has room in front of it, and points at nobody's start. */
function hasLane(draft: MapDraft, cannon: Point, way: number): boolean {
  const stops = (cell: Point): boolean => cell.x < 0 || cell.x >= WIDTH || draft.tile(cell).opaque === true;
  const lane = cannonLane(cannon, way, stops).map((cell) => draft.tile(cell));
  const clear = lane.slice(0, LEAST_CANNON_LANE).filter(({ solid }) => !solid).length === LEAST_CANNON_LANE;
  return clear && lane.every(({ team }) => team === undefined);
}
