// The names for what happens in a fight, which the rules report and the taunts and the lesson refer to.

export const OUTCOMES = ["death", "surrender", "escape"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What killed a fighter, or put a sailor overboard. `friend` is an attack by their own side. */
export const CAUSES = ["blade", "gun", "hazard", "friend"] as const;
export type Cause = (typeof CAUSES)[number];

/** The moves that a fighter can make at a foe. */
export const FENCING_MOVES = ["blow", "shot", "feint", "shove"] as const;
export type FencingMove = (typeof FENCING_MOVES)[number];

/**
 * The target's state when a move began. `busy` is in a move of their own, or in an opening that ends before
 * this move does. `open` includes recovering from a parry, and `far` is out of reach.
 */
export const TARGET_STATES = ["ready", "busy", "staggered", "open", "far"] as const;
export type TargetState = (typeof TARGET_STATES)[number];

/** What the target did about a move. `strike` is any move of their own. */
export type Answer = "parry" | "dodge" | "strike" | "none";

/** What a captain can notice that a foe keeps doing. */
export const HABITS = [
  "parrying",
  "dodging",
  "trading",
  "swinging",
  "feinting",
  "shoving",
  "ducking",
  "camping",
  "reading",
] as const;
export type Habit = (typeof HABITS)[number];

/** Each captain's own way of using the ship. */
export const PLOYS = ["rum", "wall", "snipe", "narrows", "ambush", "powder"] as const;
export type Ploy = (typeof PLOYS)[number];
