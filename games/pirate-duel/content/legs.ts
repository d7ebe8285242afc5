import type { SailorKind } from "./sailors.ts";

export const SHIPS = ["sloop", "galleon", "lashed", "wreck"] as const;
export type Ship = (typeof SHIPS)[number];

/** The stretch of a voyage that leads to one captain. */
export interface Leg {
  readonly waters: string;
  /** Sailors on a prize: the least at the leg's first stop, and the most at its last. */
  readonly crew: readonly [least: number, most: number];
  readonly level: number;
  /** The kinds first met here. Those of earlier legs go on appearing. */
  readonly newcomers: readonly SailorKind[];
  /** What a small prize carries. Every other sum in the leg is a share of it. */
  readonly gold: number;
  /** For each sailor beaten. */
  readonly experience: number;
  /** What beating the captain earns. */
  readonly renown: number;
  /** The levels that the captain has on top of those of a single duel. */
  readonly seasoning: number;
  /** The captain's. */
  readonly ship: Ship;
}

// biome-ignore format: a table
export const LEGS: readonly Leg[] = [
  { waters: "The Shallows",      crew: [1, 2], level: 1, newcomers: ["deckhand"],         gold: 25, experience: 50, renown: 100, seasoning: 0, ship: "sloop" },
  { waters: "Temper Strait",     crew: [2, 3], level: 1, newcomers: ["wrestler", "cheat"],  gold: 30, experience: 35, renown: 200, seasoning: 1, ship: "lashed" },
  { waters: "The Gilded Coast",  crew: [3, 3], level: 3, newcomers: ["turtle"],           gold: 35, experience: 40, renown: 300, seasoning: 2, ship: "galleon" },
  { waters: "The Grey Skerries", crew: [3, 3], level: 4, newcomers: ["sniper"],           gold: 40, experience: 45, renown: 400, seasoning: 4, ship: "wreck" },
  { waters: "Lantern Bay",       crew: [3, 4], level: 5, newcomers: ["monkey"],           gold: 45, experience: 50, renown: 400, seasoning: 5, ship: "lashed" },
  { waters: "The Smoking Sound", crew: [4, 4], level: 6, newcomers: [],                   gold: 50, experience: 50, renown: 600, seasoning: 7, ship: "galleon" },
];

/** A cave has the leg's largest crew, with this many more levels. */
export const CAVE = { levels: 1 };

/** In per cent of prizes after the first leg, and of single duels off the classic deck. */
export const NIGHTS = 30;

/** In per cent of the leg's `gold`. */
export const PURSES = {
  /** For each sailor above the leg's least. */
  sailor: 60,
  /** How far a prize's gold strays either way. */
  spread: 20,
  cave: 50,
  captain: 150,
  /** In spoils, in place of anything else. */
  spoils: 75,
  /** What a crew takes for a surrender. From anyone who has less, they take it all, and an item too. */
  ransom: 200,
  /** For each leg behind a voyage that was saved before there was gold, and for the one that it is in. */
  backPay: 150,
};

/** In per cent. */
export const HEALING = {
  /** Of wounds, on beating a captain. */
  captain: 50,
  /** Of hit points, from the medicine among spoils. */
  medicine: 35,
};

/** The experience among spoils, in per cent of one sailor's. */
export const LOGBOOKS = 100;

export const VICTORY_BONUS = 1000;
