import { distance, line, type Point, type Random } from "keelson";
import { BLAST_RADIUS, cannonLane } from "../content/tiles.ts";
import { COVER_STEPS, walkToCover } from "./fairness.ts";
import type { Site } from "./site.ts";
import { between, type Sketch, shifted, WIDTH } from "./sketch.ts";

const LEAST_LANE = 8;
/** Not counting the one that may screen the player. */
const MOST_BARRELS = 8;

/** Whether a prop can stand here without blocking a way, the head of a plank or gangway, or a hatch. */
export function fitsProp(sketch: Sketch, cell: Point): boolean {
  return (
    sketch.at(cell) === "." &&
    sketch.hasRoom(cell) &&
    !sketch.beside(cell, (tile) => !tile.solid && (tile.team !== undefined || (!!tile.about && !tile.fuel)))
  );
}

/** A barrel between the player and the far end, which casts a wide shadow for foes to start in. */
export function screenPlayer(sketch: Sketch, player: Point): void {
  const ahead = player.x < WIDTH / 2 ? 1 : -1;
  const screen = [2, 3, 4].map((dx) => shifted(player, ahead * dx, 0)).find((cell) => fitsProp(sketch, cell));
  if (screen) sketch.put(screen, "O");
}

/** First where cover is lacking, and then here and there in ones and twos. */
export function stowBarrels(sketch: Sketch, dice: Random, count: number): boolean {
  let stowed = 0;
  for (; stowed < MOST_BARRELS; stowed++) {
    const toCover = walkToCover(sketch);
    const bare = sketch.floor().find((cell) => toCover(cell) > COVER_STEPS);
    if (!bare) break;
    const barrel = sketch.pick(dice, ".", (cell) => distance(cell, bare) <= 4 && fitsProp(sketch, cell));
    if (!barrel) return false;
    sketch.put(barrel, "O");
  }
  while (stowed < count) {
    const barrel = sketch.pick(
      dice,
      ".",
      (cell) => fitsProp(sketch, cell) && !sketch.near(cell, (tile) => !!tile.opaque),
    );
    if (!barrel) return false;
    sketch.put(barrel, "O");
    stowed++;
    const next = shifted(barrel, 1, 0);
    if (stowed < count && dice.chance(50) && fitsProp(sketch, next)) {
      sketch.put(next, "O");
      stowed++;
    }
  }
  return true;
}

/** A string of kegs that set each other off, clear of every start, and tarred rope to it from a lantern. */
export function layPowder(
  sketch: Sketch,
  dice: Random,
  starts: readonly Point[],
  { kegs, fuse }: Site,
): boolean {
  const fits = (cell: Point): boolean =>
    starts.every((start) => distance(start, cell) > BLAST_RADIUS) && fitsProp(sketch, cell);
  let last: Point | undefined;
  for (const length of [between(dice, 2, fuse), 3, 2, 2]) {
    const reach = { x: dice.pick([-1, 1]) * length, y: between(dice, -1, 1) };
    last ??= layFuse(sketch, dice, reach, fits);
  }
  for (let laid = 1; last && laid < kegs; laid++) {
    const previous: Point = last;
    // The third of four or more starts a string of its own.
    const apart = kegs > 3 && laid === 2;
    last = sketch.pick(dice, ".", (cell) => distance(cell, previous) <= BLAST_RADIUS !== apart && fits(cell));
    if (last) sketch.put(last, "K");
  }
  return sketch.all("K").length > 1;
}

/** A keg, and rope that ends `reach` from it, at a lantern. Returns the keg. */
function layFuse(
  sketch: Sketch,
  dice: Random,
  reach: Point,
  fits: (cell: Point) => boolean,
): Point | undefined {
  const way = Math.sign(reach.x);
  const rope = (keg: Point): Point[] => line(shifted(keg, way, 0), shifted(keg, reach.x, reach.y));
  const lantern = (keg: Point): Point => shifted(keg, reach.x + way, reach.y);
  const keg = sketch.pick(
    dice,
    ".",
    (cell) => fits(cell) && fits(lantern(cell)) && rope(cell).every((part) => sketch.at(part) === "."),
  );
  if (!keg) return undefined;
  sketch.put(keg, "K");
  sketch.put(lantern(keg), "L");
  let { y } = keg;
  for (const cell of rope(keg)) {
    // The corner of a bend is filled, so that fire need not leap a diagonal.
    for (const part of [cell, { x: cell.x, y }]) if (sketch.at(part) === ".") sketch.put(part, ",");
    y = cell.y;
  }
  return keg;
}

/** Loaded cannon that fire across the ground between the two sides, and at nobody's start. */
export function aimCannon(sketch: Sketch, dice: Random, count: number): void {
  let way = dice.pick([-1, 1]);
  const rows: number[] = [];
  for (let tries = count + 1; tries > 0 && rows.length < count; tries--, way = -way) {
    const cannon = sketch.pick(
      dice,
      ".",
      (cell) =>
        (WIDTH / 2 - cell.x) * way > 2 &&
        !rows.includes(cell.y) &&
        hasLane(sketch, cell, way) &&
        fitsProp(sketch, cell),
    );
    if (!cannon) continue;
    sketch.put(cannon, way > 0 ? "E" : "W");
    rows.push(cannon.y);
  }
}

/** Whether a cannon here has room in front of it, and points at nobody's start. */
function hasLane(sketch: Sketch, cannon: Point, way: number): boolean {
  const stops = (cell: Point): boolean => cell.x < 0 || cell.x >= WIDTH || sketch.tile(cell).opaque === true;
  const lane = cannonLane(cannon, way, stops).map((cell) => sketch.tile(cell));
  const clear = lane.slice(0, LEAST_LANE).filter(({ solid }) => !solid).length === LEAST_LANE;
  return clear && lane.every(({ team }) => team === undefined);
}
