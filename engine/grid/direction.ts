/** The eight ways to step, clockwise from north. */
export const DIRECTIONS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"] as const;

/** A compass point. North is up the screen. */
export type Direction = (typeof DIRECTIONS)[number];

/** A cell of a map. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A block of cells, of which `x` and `y` are the top left one. */
export interface Rectangle extends Point {
  readonly width: number;
  readonly height: number;
}

// Inside the engine a direction is its index, a heading: odd ones are diagonal.
export const DX: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];
export const DY: readonly number[] = [-1, -1, 0, 1, 1, 1, 0, -1];
/** A bit for each of the four straight headings. */
export const STRAIGHT_HEADINGS = 0b01010101;

// Five to seven is the smallest pair of whole numbers close to the square root of two.
export const STRAIGHT_COST = 5;
export const DIAGONAL_COST = 7;

/** The cell at `index` of a row-by-row array. */
export function cellAt(index: number, width: number): Point {
  return { x: index % width, y: Math.floor(index / width) };
}

/** The steps of a straight line from `a` to `b`, diagonal or not. */
export function stepsBetween(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** The cell next to `from`. */
export function neighbor(from: Point, direction: Direction): Point {
  const heading = DIRECTIONS.indexOf(direction);
  return { x: from.x + DX[heading], y: from.y + DY[heading] };
}

/** The first step of the `line` to `to`, or undefined if that is `from`. */
export function towards(from: Point, to: Point): Direction | undefined {
  const next = line(from, to).at(1);
  return next && DIRECTIONS.find((_, way) => from.x + DX[way] === next.x && from.y + DY[way] === next.y);
}

/** Straight-line distance to the nearest cell, so all eight neighbours are 1 away. */
export function distance(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  // Unlike pow and hypot, sqrt is exact in every engine.
  return Math.round(Math.sqrt(dx * dx + dy * dy));
}

/** The cells of a straight line, both ends included, and the same ones either way. It ignores walls. */
export function line(from: Point, to: Point): Point[] {
  const steps = stepsBetween(from, to);
  if (![from.x, from.y, to.x, to.y].every(Number.isInteger))
    throw new RangeError(`There is no line from ${from.x},${from.y} to ${to.x},${to.y}: give whole cells.`);
  // Without the `| 0`, a step of -0 makes V8 hold the sum as a double.
  const along = (a: number, b: number, i: number): number =>
    a + (Math.round(((b - a) * i) / (steps || 1)) | 0);
  return Array.from({ length: steps + 1 }, (_, i) => ({
    x: along(from.x, to.x, i),
    y: along(from.y, to.y, i),
  }));
}

// V8 gives every `{ x, y }` the same layout. Once any of them holds a fraction, it stores all their fields as
// boxed doubles, which slows a whole game by a fifth or more. A field that has held something other than a
// number is never converted. The object is kept, because V8 forgets a layout that nothing has.
Object.defineProperty(line, "pointLayout", { value: { x: null, y: null } });
