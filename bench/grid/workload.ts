import { type Point, Random, type Tile, TileMap } from "keelson";
import { RNG, Map as RotMap } from "rot-js";

export type GridJob = "sight" | "flow field" | "path";

export const RADIUS = 20;

/**
 * How far libtcod's total may be from ours, as a share. Its circle of sight is slightly smaller, and its
 * paths can squeeze between two diagonal walls. Its A* does not always find the shortest.
 */
export const TOLERANCE: Readonly<Record<GridJob, number>> = { sight: 0.05, "flow field": 0.002, path: 0.05 };

const FLOOR: Tile = {};
const ROCK: Tile = { solid: true, opaque: true };

/** A cave, and the cells in it that a contestant looks from or floods from. A path leads from each to the next. */
export interface Cave {
  readonly map: TileMap;
  readonly floor: readonly Point[];
  /** A 1 for each cell of floor, row by row. */
  readonly open: Uint8Array;
  readonly spots: readonly Point[];
}

export function caveFor(job: GridJob, width: number, height: number): Cave {
  RNG.setSeed(20_000);
  const map = new TileMap(width, height, ROCK);
  const cellular = new RotMap.Cellular(width, height);
  cellular.randomize(0.55);
  for (let i = 0; i < 4; i++) cellular.create();
  cellular.connect((x, y, open) => map.set({ x, y }, open ? FLOOR : ROCK), 1);
  const floor = map.find((tile) => tile === FLOOR);
  const open = new Uint8Array(width * height);
  for (const cell of floor) open[map.index(cell)] = 1;
  const spots = new Random("bench", "spots").shuffle([...floor]).slice(0, job === "flow field" ? 2 : 32);
  return { map, floor, open, spots };
}
