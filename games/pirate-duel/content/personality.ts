export type TacticName =
  | "surrender"
  | "flee"
  | "spare"
  | "evade"
  | "sabotage"
  | "arson"
  | "queue"
  | "lurk"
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

/** A way of fighting, for a captain or a sailor. Chances are in per cent, and times in ticks. */
export interface Personality {
  /** The delay between seeing something and acting on it: a multiple of 5, from 15 (250 ms). */
  readonly reaction: number;
  /** The extra delay before they avoid a lit fuse or a fire. */
  readonly heedless: number;
  /** A parry comes this long after the cue on average, and up to twice as long. */
  readonly sloppiness: number;
  /** Chance to answer a blade with a parry. */
  readonly parries: number;
  /** Failing that, chance to step away from it. */
  readonly dodges: number;
  /** Chance to throw up a guard when staggered. */
  readonly blocks: number;
  /** Chance to meet a shove with a blow, or failing that a step back. */
  readonly counters: number;
  /** What they open with, over and over, until they have a reason to do otherwise. */
  readonly routine: readonly ("attack" | "feint" | "shove")[];
  /** How many repeats of one choice it takes for them to see a habit. */
  readonly wit: number;
  /** Chance to ignore a habit that they have seen. */
  readonly whim: number;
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
