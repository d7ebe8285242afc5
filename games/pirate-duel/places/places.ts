import { Random } from "keelson";
import { CLASSIC } from "./classic.ts";

export const SHIPS = ["sloop", "galleon", "lashed", "wreck"] as const;
/** The kinds that are made afresh from a seed. */
export const GENERATED = [...SHIPS, "cave"] as const;
export type PlaceKind = "classic" | (typeof GENERATED)[number];

/** What `--ship` takes. */
export const PLACE_CHOICES = ["classic", "random", ...GENERATED] as const;
export type PlaceChoice = (typeof PLACE_CHOICES)[number];

export function kindOf(choice: PlaceChoice, seed: string): PlaceKind {
  return choice === "random" ? new Random(seed, "kind of place").pick(GENERATED) : choice;
}

/** Rows of the symbols in `LEGEND`. */
export function planOf(_kind: PlaceKind, _seed: string): string[] {
  return CLASSIC.trim().split(/\s+/);
}
