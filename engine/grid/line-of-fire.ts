import { distance, type Point, stepsBetween } from "./direction.ts";
import { Sight } from "./sight.ts";
import { OPAQUE, type TileMap } from "./tile-map.ts";

/**
 * The cells that a shot crosses, without `from` and with `to`, or undefined if one of them is opaque. There is such
 * a line to every clear cell that `Sight` sees, and to no other.
 */
export function lineOfFire(map: TileMap, from: Point, to: Point): Point[] | undefined {
  map.index(to); // throws if it is off the map
  const steps = stepsBetween(from, to);
  const cells = clearRay(map, from, to, steps);
  return cells.length === steps ? cells : undefined;
}

/** The cells from beside `from` through `towards` and beyond, as far as `range` or the first opaque tile. */
export function beam(map: TileMap, from: Point, towards: Point, range: number): Point[] {
  checkRange(range);
  const steps = stepsBetween(from, towards);
  const cells = clearRay(map, from, towards, steps && Math.max(steps, range));
  return cells.filter((cell) => distance(from, cell) <= range);
}

/** The clear cells within `radius` of `center` that can be seen from it, row by row. */
export function burst(map: TileMap, center: Point, radius: number): Point[] {
  checkRange(radius);
  const seen = new Sight(map).look(center, Math.floor(radius)).cells();
  return seen.filter((cell) => isClear(map, cell));
}

/**
 * The part of a `burst` that lies in the direction of `towards`, without `from`. It widens by `spread` cells on each
 * side for each cell of its length, so the default of 1 makes a right angle.
 */
export function cone(map: TileMap, from: Point, towards: Point, range: number, spread = 1): Point[] {
  const [dx, dy] = [towards.x - from.x, towards.y - from.y];
  return burst(map, from, range).filter(({ x, y }) => {
    const ahead = (x - from.x) * dx + (y - from.y) * dy;
    const aside = (x - from.x) * dy - (y - from.y) * dx;
    return ahead > 0 && Math.abs(aside) <= ahead * spread;
  });
}

/**
 * Up to `most` clear cells along a line. Where the line runs exactly between two cells, sight passes if it is clear
 * all the way on either side. So this takes the first side that gets to `through`, or else the longer.
 */
function clearRay(map: TileMap, from: Point, through: Point, most: number): Point[] {
  map.index(from); // throws if it is off the map
  if (!Number.isInteger(through.x) || !Number.isInteger(through.y))
    throw new RangeError(`There is no line to ${through.x},${through.y}: give a whole cell.`);
  const steps = stepsBetween(from, through);
  const [one, other] = [1, -1].map((side) => {
    const along = (a: number, b: number, i: number): number =>
      (a + side * Math.round((side * (b - a) * i) / steps)) | 0;
    const cells: Point[] = [];
    for (let i = 1; i <= most; i++) {
      const cell = { x: along(from.x, through.x, i), y: along(from.y, through.y, i) };
      if (!isClear(map, cell)) break;
      cells.push(cell);
    }
    return cells;
  });
  return one.length >= Math.min(steps, other.length) ? one : other;
}

function isClear(map: TileMap, cell: Point): boolean {
  return map.contains(cell) && !(map.flags[map.index(cell)] & OPAQUE);
}

function checkRange(range: number): void {
  if (!(range >= 0)) throw new RangeError(`An area cannot reach ${range} cells: give a number from 0.`);
}
