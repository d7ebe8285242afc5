import type { Point, Random } from "keelson";
import type { MapDraft } from "./map-draft.ts";

/** How `furnish` is to fill one kind of place. */
export interface FurnishOptions {
  /** The player starts as near to this as is safe. */
  readonly home: Point;
  /** Where foes may start, if not anywhere that is far and hidden. */
  readonly hostile?: (cell: Point) => boolean;
  readonly barrels: number;
  readonly kegs: number;
  readonly cannon: number;
  /** The most cells of tarred rope between a lantern and its kegs. */
  readonly fuse: number;
  /** Runs last. It may change how tiles look, but nothing that affects a fight. */
  readonly paint?: () => void;
}

/** Draws the bare place, with its boat. Where there is to be furniture, the floor is `.`. */
export type Recipe = (draft: MapDraft, dice: Random) => FurnishOptions;
