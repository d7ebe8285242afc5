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
  chain: { price: 70, from: 2 },
  pistol: { price: 60, from: 2 },
  blunderbuss: { price: 100, from: 4 },
  plate: { price: 180, from: 4 },
};

export const PRICES = {
  trinket: 110,
  /** For each of the mate's levels. */
  mate: 20,
  /** For each hit point. */
  surgeon: 3,
};

/** How many of each a shop has, if there are so many of any use. */
export const STOCK = { armour: 2, weapons: 1, trinkets: 1 };

export const MATES = {
  /** Above the sailors of the leg. */
  levels: 1,
  kinds: ["deckhand", "wrestler", "cheat", "turtle"] satisfies SailorKind[],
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

export const RECRUITS = {
  /** One each. */
  blades: ["cutlass", "axe", "whip"] satisfies WeaponName[],
  /** A recruit has `coins`, and `perPoint` more for each point by which their three rolls fall short of `par`. */
  coins: 5,
  perPoint: 2,
  par: 38,
  /** Whoever has no more hit points than this starts in leather. */
  frail: 11,
};
