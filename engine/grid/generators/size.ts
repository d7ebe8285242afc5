import type { TileMap } from "../tile-map.ts";

/** rot.js's generators throw or hang on a map that is too small. */
export function assertRoom({ width, height }: TileMap, what: string, side: number): void {
  if (Math.min(width, height) < side) {
    throw new RangeError(`A ${what} needs room: make the map at least ${side} cells each way.`);
  }
}
