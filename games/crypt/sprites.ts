// What is where in sprites.png. A tile, creature or item shows the sprite that has its key in content.ts.

import { neighbor, type Point } from "keelson";
import { TILES } from "./content.ts";
import type { Floor } from "./crypt.ts";

/** The column and row of each sprite. Whatever has none shows its glyph. */
export const SPRITES = {
  floor: [0, 0],
  floor2: [1, 0],
  floor3: [2, 0],
  cracked: [3, 0],
  mossy: [4, 0],
  rubble: [5, 0],
  marble: [6, 0],
  shadow: [7, 0],
  wall: [0, 1],
  mossyWall: [1, 1],
  niche: [2, 1],
  wallTop: [3, 1],
  door: [4, 1],
  doorway: [5, 1],
  locked: [6, 1],
  stairs: [0, 2],
  stairsUp: [1, 2],
  heart: [2, 2],
  halfHeart: [3, 2],
  noHeart: [4, 2],
  hero: [0, 3],
  ghoul: [1, 3],
  archer: [2, 3],
  wraith: [3, 3],
  potion: [4, 3],
  flask: [5, 3],
  key: [6, 3],
  fire0: [0, 4],
  fire1: [1, 4],
  fire2: [2, 4],
  danger: [3, 4],
  alert: [4, 4],
  aim: [5, 4],
} as const;

const TILE_KEYS = new Map(Object.entries(TILES).map(([key, tile]) => [tile, key]));
const often = (times: number, ...names: string[]): string[] => Array(times).fill(names).flat();
const FLOORS = [...often(7, "floor", "floor2", "floor3"), "cracked", "cracked", "mossy", "rubble"];
const WALLS = [...often(8, "wall"), "mossyWall", "mossyWall", "niche"];

/** The sprites of a cell's tile, from the bottom up. */
export function tileSprites({ map, state }: Floor, cell: Point): string[] {
  const tile = map.at(cell);
  if (tile === TILES.wall) {
    // A wall shows its face only to open ground that the hero has seen, so it gives nothing away.
    const below = neighbor(cell, "s");
    const faces = map.contains(below) && state.explored[map.index(below)] && map.at(below) !== TILES.wall;
    return [faces ? variant(WALLS, cell) : "wallTop"];
  }
  if (tile !== TILES.floor) return [TILE_KEYS.get(tile) ?? ""];
  return [variant(FLOORS, cell), ...(map.at(neighbor(cell, "n")) === TILES.wall ? ["shadow"] : [])];
}

/** Picks one of `names`, always the same for a cell, with no pattern to see. */
function variant(names: readonly string[], { x, y }: Point): string {
  const mixed = Math.imul(x + 97 * y, 0x9e3779b1);
  return names[(Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16) % names.length];
}
