import type { Point, Random } from "keelson";
import type { Sketch } from "./sketch.ts";

/** What a kind of place asks of the furnishing. */
export interface Site {
  /** The player starts as near to this as is safe. */
  readonly home: Point;
  /** Where foes may start, if not anywhere that is far and hidden. */
  readonly hostile?: (cell: Point) => boolean;
  readonly barrels: number;
  readonly kegs: number;
  readonly cannon: number;
  /** The most cells of tarred rope between a lantern and its kegs. */
  readonly fuse: number;
  /** A last coat, which changes looks and nothing that fairness rests on. */
  readonly paint?: () => void;
}

/** Draws the bare place, with its boat. Where there is to be furniture, the floor is `.`. */
export type Recipe = (sketch: Sketch, dice: Random) => Site;
