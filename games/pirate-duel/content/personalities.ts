import type { Personality } from "../duel/mind/personality.ts";

/** What any pirate knows. The weights put saving one's skin first, and looking for trouble last. */
export const SEASONED: Personality = {
  reaction: 20,
  sloppiness: 12,
  parries: 30,
  dodges: 20,
  dives: 60,
  boldness: 30,
  patience: 0,
  nerve: 34,
  flees: 20,
  yields: 30,
  weights: {
    surrender: 100,
    flee: 95,
    spare: 90,
    parry: 85,
    dodge: 80,
    punish: 70,
    attack: 60,
    drink: 55,
    drawGun: 50,
    drawBlade: 40,
    scavenge: 30,
    reload: 25,
    keepRange: 20,
    hunt: 10,
  },
};

/** Stand-ins for a player, in `sim`. */
export const BOTS = {
  idle: { ...SEASONED, weights: {} },
  /** Walks up and attacks. When the gun is empty, even a masher reaches for something else. */
  masher: {
    ...SEASONED,
    reaction: 15,
    boldness: 100,
    weights: { attack: 60, drawBlade: 40, drawGun: 30, hunt: 10 },
  },
  /** Sees the fight a third of a second late, and mistimes about one parry in six. */
  skilled: {
    ...SEASONED,
    sloppiness: 14,
    parries: 70,
    dodges: 55,
    dives: 75,
    boldness: 12,
    nerve: 25,
    flees: 20,
    yields: 10,
  },
} satisfies Record<string, Personality>;

export type BotName = keyof typeof BOTS;
export const BOT_NAMES = Object.keys(BOTS) as BotName[];
