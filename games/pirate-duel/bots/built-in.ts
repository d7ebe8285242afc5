import type { Bot } from "./bot.ts";
import { STAND } from "./legs.ts";
import { oneTrick, type Reply, SIGNS, type Trick } from "./one-trick.ts";
import { skilled } from "./skilled.ts";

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
      shoving: "duck",
      aiming: "duck",
      reeling: "parry",
    },
    nerve: 24,
  },
  brawler: {
    footwork: "chase",
    replies: {
      idle: "attack",
      early: "attack",
      now: "parry",
      open: "attack",
      resting: "shove",
      shoving: "attack",
      guarding: "back",
      reeling: "parry",
    },
  },
  blaster: {
    footwork: "chase",
    replies: { ...always("attack"), early: "none", now: "back", shoving: "back" },
  },
  /** Feints straight after the foe's blow. The search's best against Grace. */
  trickster: {
    footwork: "kite",
    replies: {
      idle: "attack",
      now: "feint",
      shoving: "shove",
      aiming: "attack",
      guarding: "duck",
      staggered: "close",
      open: "attack",
      reeling: "back",
      resting: "shove",
    },
    nerve: 12,
  },
  /** Steps out of every blow, and lives off a pistol. The search's best against Bart. */
  sniper: {
    footwork: "stand",
    replies: {
      idle: "attack",
      now: "back",
      aiming: "duck",
      guarding: "close",
      reeling: "back",
      resting: "attack",
    },
    nerve: 4,
  },
  feinter: { footwork: "chase", replies: { ...always("feint"), open: "attack" } },
  shover: { footwork: "chase", replies: { ...always("shove"), open: "attack" } },
} as const satisfies Record<string, Trick>;

/** Stand-ins for a player, in `sim`. */
export const BOTS: Readonly<Record<string, Bot>> = {
  idle: () => () => STAND,
  skilled,
  ...Object.fromEntries(Object.entries(TRICKS).map(([name, trick]) => [name, oneTrick(trick)])),
};
