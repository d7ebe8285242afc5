import type { Personality, TellStyle } from "./personality.ts";
import type { SailorType } from "./sailors.ts";

/** The personality that the others start from. Its weights put survival first, and hunting last. */
export const SEASONED: Personality = {
  reaction: 20,
  heedless: 0,
  sloppiness: 8,
  parries: 70,
  dodges: 0,
  blocks: 60,
  counters: 60,
  routine: ["attack", "attack", "feint"],
  wit: 30,
  tumbles: false,
  dives: 35,
  boldness: 30,
  patience: 0,
  nerve: 34,
  flees: 20,
  yields: 30,
  weights: {
    surrender: 100,
    flee: 95,
    spare: 90,
    evade: 88,
    parry: 85,
    rush: 82,
    dodge: 80,
    counter: 75,
    punish: 70,
    ploy: 65,
    sabotage: 62,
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

/** The style that each captain's tells start from. */
export const TELL: Omit<TellStyle, "tells"> = { swapped: 50, lies: 15, whim: 25, temper: 0, suspects: 5 };

/** What crews and shipmates share. They never learn, guess or run. */
const HAND: Personality = {
  ...SEASONED,
  reaction: 15,
  parries: 0,
  blocks: 0,
  counters: 0,
  dives: 0,
  routine: ["attack"],
  wit: 0,
  flees: 0,
  yields: 0,
};

export function crewPersonality({ guards, lightsFuses }: SailorType): Personality {
  return {
    ...HAND,
    heedless: lightsFuses ? 30 : 90,
    parries: guards ? 100 : 0,
    sloppiness: 2,
    weights: { surrender: 100, evade: 88, arson: lightsFuses ? 80 : 0, volley: 70, parry: 60, surround: 10 },
  };
}

export const SHIPMATE: Personality = {
  ...HAND,
  reaction: 25,
  heedless: 20,
  boldness: 4,
  avoidsMarks: true,
  weights: { spare: 90, evade: 88, shelter: 80, punish: 70, attack: 60, follow: 12, hunt: 10 },
};
