import type { Ploy } from "./vocabulary.ts";

export type TacticName =
  | "surrender"
  | "flee"
  | "spare"
  | "evade"
  | "sabotage"
  | "arson"
  | "ploy"
  | "volley"
  | "surround"
  | "shelter"
  | "follow"
  | "parry"
  | "dodge"
  | "counter"
  | "punish"
  | "rush"
  | "attack"
  | "drink"
  | "drawGun"
  | "drawBlade"
  | "scavenge"
  | "reload"
  | "keepRange"
  | "wait"
  | "hunt";

export type Opener = "attack" | "feint" | "shove";

/** What there is to read in a captain. Chances are in per cent. */
export interface TellStyle {
  /** What the screen shows when they mean to play the next guess straight, and sly. Each is up to 10 cells. */
  readonly tells: readonly [straight: string, sly: string];
  /** Chance that the two mean the opposite, for a whole fight. */
  readonly swapped: number;
  /** Chance that one tell is false. */
  readonly lies: number;
  /** Chance to leave the routine for one guess. */
  readonly whim: number;
  /** Chance that a lost guess makes them play the next one straight. */
  readonly temper: number;
  /** After losing this many guesses in a row, they roll their routine and their tells again. Null is never. */
  readonly suspects: number | null;
}

/** A way of fighting, for a captain or a sailor. Chances are in per cent, and times in ticks. */
export interface Personality {
  /** The delay between seeing something and acting on it: a multiple of 5, from 15 (250 ms). */
  readonly reaction: number;
  /** The extra delay before they avoid a lit fuse, a fire or a sailor's mark. */
  readonly heedless: number;
  /** They keep off the cells that sailors have marked. */
  readonly avoidsMarks?: boolean;
  /** A parry comes this long after the cue on average, and up to twice as long. */
  readonly sloppiness: number;
  /** Chance to answer a blade with a parry. With a `tell`, it applies only to a blow that began during their own move. */
  readonly parries: number;
  /** Failing that, chance to step away from it. */
  readonly dodges: number;
  /** Chance to throw up a guard when staggered. */
  readonly blocks: number;
  /** Chance to meet a shove with a blow, or failing that a step back. */
  readonly counters: number;
  /** What they open with, over and over. With a `tell`, the dice shuffle it, and a feint in it also stands for a parry. */
  readonly routine: readonly Exclude<Opener, "shove">[];
  readonly tell?: TellStyle;
  /** What each repeat of a foe's pattern adds to the chance that they play against it. At 0 they never learn. */
  readonly wit: number;
  /** They tumble out of an opening when they can. */
  readonly tumbles: boolean;
  readonly ploy?: Ploy;
  /** What changes once they have lost half their hit points. A new routine or tell is rolled afresh. */
  readonly whenHurt?: Partial<Omit<Personality, "reaction" | "whenHurt">>;
  /** Chance to dive for cover from a gun. */
  readonly dives: number;
  /** Chance, at each thought, to swing at a foe who is on guard. */
  readonly boldness: number;
  /** How long they will wait for the foe to come to them. */
  readonly patience: number;
  /** The health, in per cent, at which they may give up. */
  readonly nerve: number;
  /** Chance that they then run for the boat. */
  readonly flees: number;
  /** Chance that they then surrender. */
  readonly yields: number;
  /** How much they care for each tactic. One left out is never used. */
  readonly weights: Readonly<Partial<Record<TacticName, number>>>;
}
