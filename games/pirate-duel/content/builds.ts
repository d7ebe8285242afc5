import type { Kit } from "./pirate.ts";

export const FEATS = ["wrecker", "merciful"] as const;
export type Feat = (typeof FEATS)[number];

/** In one voyage: sailors who fall to hazards or to each other, and captains who are spared. */
export const FEAT_COUNTS: Readonly<Record<Feat, number>> = { wrecker: 15, merciful: 2 };

/** A way to start a voyage. */
export interface Build extends Kit {
  /** How to play it. */
  readonly plan: string;
  readonly trinket: string;
  /** The trait that it makes most of. It goes to the recruit who rolled that best. */
  readonly favours: "strength" | "dexterity";
  /** What a recruit with poor rolls gets. */
  readonly betterKit: Partial<Kit>;
  /** What it is worth, in gold, as measured by the bots. */
  readonly worth: number;
  /** It is offered beside the usual three, once the hall of fame has this. */
  readonly unlockedBy?: Feat | "victory";
}

const ENTRIES = {
  tank: {
    plan: "Stand your ground, let their blows glance off, and save for plate.",
    armor: "chain",
    shield: false,
    weapons: ["axe"],
    trinket: "iron boots",
    favours: "strength",
    betterKit: { armor: "plate" },
    worth: 10,
  },
  duellist: {
    plan: "Stay light. Parry to earn tumbles, and tumble out of every wrong guess.",
    armor: "none",
    shield: false,
    weapons: ["cutlass"],
    trinket: "red ribbon",
    favours: "dexterity",
    betterKit: { armor: "leather" },
    worth: 45,
  },
  gunner: {
    plan: "Open with a shot, finish with the blade, and reload on your belt.",
    armor: "leather",
    shield: false,
    weapons: ["pistol", "cutlass"],
    trinket: "powder horn",
    favours: "dexterity",
    betterKit: { shield: true },
    worth: 20,
  },
  lasher: {
    plan: "Strike from three paces, trip them, and strike again.",
    armor: "leather",
    shield: false,
    weapons: ["whip"],
    trinket: "knotted lash",
    favours: "strength",
    betterKit: { armor: "chain" },
    worth: 40,
  },
  firebrand: {
    plan: "Fire and powder cannot hurt you. Stand by a keg, and wait for company.",
    armor: "leather",
    shield: false,
    weapons: ["cutlass"],
    trinket: "slow match",
    favours: "dexterity",
    betterKit: { armor: "chain" },
    worth: 30,
    unlockedBy: "victory",
  },
  brawler: {
    plan: "Find a rope, put them in front of it, and shove.",
    armor: "leather",
    shield: false,
    weapons: ["axe"],
    trinket: "battering belt",
    favours: "strength",
    betterKit: { armor: "chain" },
    worth: 20,
    unlockedBy: "wrecker",
  },
  diplomat: {
    plan: "Wound each sailor once or twice, and accept their apologies.",
    armor: "leather",
    shield: true,
    weapons: ["cutlass"],
    trinket: "black flag",
    favours: "dexterity",
    betterKit: { armor: "chain" },
    worth: 30,
    unlockedBy: "merciful",
  },
} satisfies Record<string, Build>;

export type BuildName = keyof typeof ENTRIES;

export const BUILDS: Readonly<Record<BuildName, Build>> = ENTRIES;

export const BUILD_NAMES = Object.keys(BUILDS) as BuildName[];

export const UNLOCK_TEXTS: Readonly<Record<Feat | "victory", string>> = {
  victory: "win a voyage",
  wrecker: `have ${FEAT_COUNTS.wrecker} sailors fall to hazards or each other in one voyage`,
  merciful: `spare ${FEAT_COUNTS.merciful} captains in one voyage`,
};

/** In gold. A recruit is due whatever their rolls and build fall short of the best of the three, and has a few `coins`. */
export const RECRUIT_WORTH = {
  coins: 5,
  hp: 16,
  dexterity: 2,
  /** For each point of the chance to hit an unarmoured foe. */
  chance: 3,
  /** What they are due goes first on these, in this order. */
  betterKit: 30,
  trinket: 40,
  trinkets: ["hip flask", "iron gauntlet"],
};
