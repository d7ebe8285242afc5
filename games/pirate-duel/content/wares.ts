import type { Armor } from "keelson";
import type { SailorKind } from "./sailors.ts";
import type { WeaponName } from "./weapons.ts";

export type Item = WeaponName | Exclude<Armor, "none"> | "shield";

/** What each item costs in port, and the leg, counted from 1, in which shops and prizes first have it. */
export const GEAR: Readonly<Record<Item, { readonly price: number; readonly from: number }>> = {
  cutlass: { price: 20, from: 1 },
  axe: { price: 25, from: 1 },
  whip: { price: 20, from: 1 },
  leather: { price: 25, from: 1 },
  shield: { price: 25, from: 1 },
  chain: { price: 60, from: 2 },
  pistol: { price: 60, from: 2 },
  blunderbuss: { price: 100, from: 4 },
  plate: { price: 140, from: 4 },
};

export const PRICES = {
  trinket: 100,
  /** For each of the mate's levels. */
  mate: 12,
  /** For each hit point. */
  surgeon: 3,
};

/** The experience that a fencing master gives for each piece of gold. */
export const EXPERIENCE_PER_GOLD = 3;
/** A fencing master offers enough for the next level, and at least this much for each leg so far. */
export const LEAST_LESSON = 100;

/** How many of each a shop has, if there are so many of any use. */
export const STOCK = { armour: 2, weapons: 1, trinkets: 1 };

export const MATES = {
  /** In the first leg. Each leg adds one. */
  level: 2,
  kinds: ["deckhand", "hewer", "flogger", "turtle"] satisfies SailorKind[],
  names: [
    "Mister Pym",
    "Salt Nan",
    "Half Tom",
    "Quiet Inez",
    "Old Kofi",
    "Biscuit",
    "Marisol",
    "Deacon",
    "Wen",
  ],
};
