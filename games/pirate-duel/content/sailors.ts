import type { Color } from "keelson";
import { SEASONED } from "./personalities.ts";
import type { Personality } from "./personality.ts";
import type { Kit } from "./pirate.ts";

/** A kind of common sailor. Each rolls 3d6 like anyone, and has one trick. Its initial marks it on deck. */
export interface SailorType extends Kit {
  readonly name: string;
  readonly color: Color;
  /** The trick, and what beats it, in a line of up to 70 cells. */
  readonly trick: string;
  readonly personality: Personality;
}

const HAND: Personality = {
  ...SEASONED,
  reaction: 25,
  heedless: 55,
  sloppiness: 14,
  parries: 15,
  dodges: 5,
  blocks: 0,
  counters: 30,
  routine: ["attack"],
  // They never learn, so the trick that the chart tells of holds for the whole fight.
  wit: 0,
  dives: 20,
  nerve: 25,
  flees: 0,
  yields: 60,
  weights: { ...SEASONED.weights, drink: 0, rush: 0 },
};

const RAGS = { armor: "none", shield: false, weapons: ["cutlass"] } as const;

export const SAILORS = {
  deckhand: {
    ...RAGS,
    name: "Deckhand",
    color: 0xd7af87,
    trick: "Every blow is honest: parry, and strike back.",
    personality: { ...HAND, boldness: 12, parries: 5, nerve: 45, yields: 90 },
  },
  wrestler: {
    ...RAGS,
    name: "Wrestler",
    color: 0xff875f,
    trick: "Opens with a shove: meet it with a blow, and keep off the ropes.",
    personality: { ...HAND, routine: ["shove", "attack"] },
  },
  cheat: {
    ...RAGS,
    name: "Cheat",
    color: 0xd787ff,
    trick: "Feints twice before each real blow: stand firm, and count.",
    personality: { ...HAND, routine: ["feint", "feint", "attack"] },
  },
  turtle: {
    ...RAGS,
    name: "Turtle",
    color: 0xafafff,
    trick: "Parries everything from behind a shield: feint.",
    shield: true,
    personality: { ...HAND, parries: 95, sloppiness: 6, blocks: 90, boldness: 6 },
  },
  sniper: {
    ...RAGS,
    name: "Sniper",
    color: 0xff87af,
    trick: "Shoots at you, or at a keg beside you: dive late, then close in.",
    weapons: ["pistol"],
    personality: { ...HAND, weights: { ...HAND.weights, scavenge: 0 } },
  },
  monkey: {
    ...RAGS,
    name: "Monkey",
    color: 0xffd700,
    trick: "Runs to light whatever keg or cannon you are near: keep moving.",
    personality: { ...HAND, heedless: 0, dodges: 40, weights: { ...HAND.weights, arson: 65 } },
  },
} as const satisfies Record<string, SailorType>;

export type SailorKind = keyof typeof SAILORS;

export const SAILOR_KINDS = Object.keys(SAILORS) as SailorKind[];
