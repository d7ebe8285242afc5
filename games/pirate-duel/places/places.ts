import { Random } from "keelson";
import { SHIPS } from "../content/legs.ts";
import { CLASSIC } from "./classic.ts";
import { flawOf } from "./fairness.ts";
import { furnish } from "./furnish.ts";
import { cave } from "./kinds/cave.ts";
import { galleon } from "./kinds/galleon.ts";
import { lashed } from "./kinds/lashed.ts";
import { sloop } from "./kinds/sloop.ts";
import { wreck } from "./kinds/wreck.ts";
import { MapDraft } from "./map-draft.ts";

/** The kinds that are made afresh from a seed. */
export const GENERATED = [...SHIPS, "cave"] as const;
export type PlaceKind = "classic" | (typeof GENERATED)[number];

/** What `--ship` takes. */
export const PLACE_CHOICES = ["classic", "random", ...GENERATED] as const;
export type PlaceChoice = (typeof PLACE_CHOICES)[number];

export function kindOf(choice: PlaceChoice, seed: string): PlaceKind {
  return choice === "random" ? new Random(seed, "kind of place").pick(GENERATED) : choice;
}

const RECIPES = { sloop, galleon, lashed, wreck, cave };
/** Most first tries are fair, so no seed is expected to use these up. One that did would get the classic deck. */
const TRIES = 50;

/** Rows of the symbols in `LEGEND`. */
export function planOf(kind: PlaceKind, seed: string): string[] {
  const dice = new Random(seed, `plan of ${kind}`);
  for (let i = 0; kind !== "classic" && i < TRIES; i++) {
    const draft = new MapDraft();
    const site = RECIPES[kind](draft, dice);
    if (furnish(draft, dice, site) ?? flawOf(draft)) continue;
    site.paint?.();
    return draft.rows();
  }
  return CLASSIC.trim().split(/\s+/);
}
