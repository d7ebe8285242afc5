import type { SailorKind } from "./sailors.ts";

export const SHIPS = ["sloop", "galleon", "lashed", "wreck"] as const;
export type Ship = (typeof SHIPS)[number];

/** The stretch of a voyage that leads to one captain. */
export interface Leg {
  readonly waters: string;
  /** Sailors on a prize: the least at the leg's first stop, and the most at its last. A cave has the most. */
  readonly crew: readonly [least: number, most: number];
  /** The kinds first met here. Those of earlier legs go on appearing. */
  readonly newcomers: readonly SailorKind[];
  /** What a small prize carries. Every other sum in the leg is a share of it. */
  readonly gold: number;
  /** For each sailor beaten. */
  readonly experience: number;
  /** What beating the captain earns. */
  readonly renown: number;
  /** The level of whichever captain ends it. */
  readonly captainLevel: number;
  /** The captain's. */
  readonly ship: Ship;
}

// biome-ignore format: a table
export const LEGS: readonly Leg[] = [
  { waters: "The Shallows",      crew: [2, 3], newcomers: ["deckhand", "hewer"],   gold: 16, experience: 30, renown: 100, captainLevel: 1,  ship: "sloop" },
  { waters: "Temper Strait",     crew: [4, 4], newcomers: ["wrestler", "flogger"], gold: 18, experience: 25, renown: 200, captainLevel: 3,  ship: "lashed" },
  { waters: "The Gilded Coast",  crew: [4, 5], newcomers: ["sniper", "cheat"],     gold: 20, experience: 28, renown: 300, captainLevel: 6,  ship: "galleon" },
  { waters: "The Grey Skerries", crew: [4, 5], newcomers: ["turtle", "monkey"],    gold: 20, experience: 32, renown: 400, captainLevel: 10, ship: "wreck" },
  { waters: "Lantern Bay",       crew: [5, 5], newcomers: ["lamplighter"],         gold: 20, experience: 35, renown: 400, captainLevel: 13, ship: "lashed" },
  { waters: "The Smoking Sound", crew: [5, 6], newcomers: ["roarer"],              gold: 16, experience: 35, renown: 600, captainLevel: 16, ship: "galleon" },
];

/** In per cent of fights with a crew, after a voyage's first. */
export const FIGHTS_WITH_GOALS = 60;

/** In per cent of caves. The rest have the same loot as prizes. */
export const CAVES_WITH_TRINKETS = 30;

/** In per cent of prizes after the first leg, and of single duels off the classic deck. */
export const NIGHTS = 30;

/** In per cent of the leg's `gold`. */
export const PURSES = {
  /** For each sailor above the leg's least. */
  sailor: 30,
  /** How far a prize's gold strays either way. */
  spread: 20,
  cave: 110,
  captain: 150,
  /** For selling a captain who has surrendered. */
  bounty: 400,
  /** In spoils, in place of anything else. */
  spoils: 125,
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
export const LOGBOOKS = 200;

export const VICTORY_BONUS = 1000;
