import type { Item } from "../wares.ts";

/** What a pirate can do that comes back later. Saves hold these names. */
export const DEEDS = [
  "spared a captain",
  "sold a captain",
  "misled the castaway",
  "robbed the customs",
  "robbed the chapel",
  "backed the mutiny",
  "sold the map",
  "freed the whale",
  "took the loan",
  "made the deposit",
  "let the mate go",
] as const;
export type Deed = (typeof DEEDS)[number];

/**
 * Gold is in per cent of the leg's `gold`, and experience of one sailor's. Wounds and cures are in per cent
 * of hit points. The screen states the sums, so no text here names one.
 */
export type Gain =
  | "weapons"
  | "armour"
  | "trinket"
  | "mate"
  | { readonly gold: number }
  | { readonly cure: number }
  | { readonly experience: number };

/** What a pirate must have, or have done. */
export interface Needs {
  readonly trinket?: string;
  /** Any one of these. */
  readonly items?: readonly Item[];
  readonly mate?: boolean;
  /** It must have been done in an earlier leg. */
  readonly deed?: Deed;
}

export interface Option {
  /** Up to 28 cells. */
  readonly label: string;
  readonly needs?: Needs;
  readonly gold?: number;
  readonly wounds?: number;
  readonly losesMate?: boolean;
  readonly gain?: Gain;
  readonly deed?: Deed;
  readonly told: string;
  /** The gain and the deed come `odds` times in a hundred, and otherwise these wounds do. */
  readonly gamble?: { readonly odds: number; readonly wounds?: number; readonly told: string };
}

export interface SeaEvent {
  /** Up to 24 cells. Saves hold it. */
  readonly title: string;
  readonly story: string;
  readonly needs?: Needs;
  /** The last option is always available. Its costs are cut to what the pirate can bear. */
  readonly options: readonly Option[];
}
