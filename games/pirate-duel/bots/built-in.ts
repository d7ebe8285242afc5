import type { WeaponName } from "../content/weapons.ts";
import type { Bot } from "./bot.ts";
import type { Loops } from "./fencer/blind-guessers.ts";
import { fencer } from "./fencer/fencer.ts";
import { EXPERT, looping, SKILLED } from "./fencer/styles.ts";
import { oneTrick, type Reply, SIGNS, type Trick } from "./one-trick.ts";
import { STAND } from "./walking.ts";

const always = (reply: Reply): Trick["replies"] => Object.fromEntries(SIGNS.map((sign) => [sign, reply]));

/** The advice that a beginner is given. */
const PARRY_AND_RIPOSTE = { now: "parry", staggered: "attack", open: "attack" } as const;

/** The tricks that players try, and the strongest that a search has found. */
export const TRICKS = {
  masher: { footwork: "chase", replies: always("attack") },
  statue: { footwork: "stand", replies: PARRY_AND_RIPOSTE },
  camper: { footwork: { x: 11, y: 5 }, replies: { ...PARRY_AND_RIPOSTE, idle: "attack", aiming: "duck" } },
  kiter: {
    footwork: "kite",
    replies: {
      idle: "attack",
      open: "attack",
      now: "back",
      aiming: "shove",
      guarding: "feint",
      staggered: "back",
      reeling: "parry",
    },
  },
  /** Holds a spot near the bow, and shoves between blows. */
  brawler: {
    footwork: { x: 27, y: 9 },
    replies: {
      idle: "attack",
      early: "duck",
      now: "parry",
      open: "duck",
      resting: "shove",
      shoving: "attack",
      guarding: "duck",
      reeling: "parry",
    },
  },
  blaster: {
    footwork: "chase",
    replies: { ...always("attack"), early: "none", now: "back", shoving: "back" },
  },
  /** Feints straight after the foe's blow. */
  trickster: {
    footwork: "kite",
    replies: {
      idle: "attack",
      now: "feint",
      shoving: "duck",
      aiming: "attack",
      guarding: "duck",
      open: "attack",
      reeling: "duck",
      resting: "attack",
    },
    nerve: 12,
  },
  /** Feints first, and swings at whatever comes back. */
  bluffer: {
    footwork: "kite",
    replies: {
      idle: "feint",
      early: "feint",
      now: "attack",
      open: "attack",
      aiming: "feint",
      guarding: "shove",
      staggered: "back",
      reeling: "parry",
      resting: "feint",
    },
    nerve: 14,
  },
  feinter: { footwork: "chase", replies: { ...always("feint"), open: "attack" } },
  shover: { footwork: "chase", replies: { ...always("shove"), open: "attack" } },
} as const satisfies Record<string, Trick>;

/** Bots that fence as well as `expert`, but guess blindly. */
export const LOOPS = {
  /** Gives the usual answer twice, and then the other. */
  looper: { opener: "uuo", riposte: "uuo", answer: "uuo", block: "uuo" },
  /** Keeps to one answer until the captain names the habit. */
  listener: { opener: "uo", riposte: "uo", answer: "uo", block: "uo", whenCalled: true },
} as const satisfies Record<string, Loops>;

/** Where a trick or a loop is known to do better than with a cutlass alone. */
export const BEST_WEAPONS: Readonly<Partial<Record<string, readonly WeaponName[]>>> = {
  looper: ["axe"],
  listener: ["axe"],
  masher: ["axe"],
  kiter: ["blunderbuss", "cutlass"],
  brawler: ["axe"],
  blaster: ["blunderbuss", "blunderbuss"],
  trickster: ["axe", "blunderbuss"],
  bluffer: ["cutlass", "axe"],
};

/** The bots that `sim --bot` can name. */
export const BOTS: Readonly<Record<string, Bot>> = {
  idle: () => () => STAND,
  skilled: fencer(SKILLED),
  expert: fencer(EXPERT),
  ...Object.fromEntries(Object.entries(LOOPS).map(([name, loops]) => [name, fencer(looping(loops))])),
  ...Object.fromEntries(Object.entries(TRICKS).map(([name, trick]) => [name, oneTrick(trick)])),
};
