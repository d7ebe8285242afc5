import type { Bark } from "keelson";
import type { Habit, Outcome, Ploy } from "../vocabulary.ts";

/** What has just happened, from the captain's side. */
export const TOPICS = [
  "hello",
  "hit",
  "hurt",
  "missed",
  "foeMissed",
  "parried",
  "foeParried",
  "feinted",
  "foeFeinted",
  "shoved",
  "foeShoved",
  "foeOverreached",
  "noticed",
  "ploy",
  "badlyHurt",
  "empty",
  "foeEmpty",
  "foeHiding",
  "foeDrinks",
  "fleeing",
  "foeFleeing",
  "won",
  "lost",
  "draw",
] as const;

export type Topic = (typeof TOPICS)[number];

export interface Facts {
  readonly on: Topic;
  readonly rematch: boolean;
  readonly firstBlood: boolean;
  /** Whoever just missed has done so twice or more running. */
  readonly streak: boolean;
  readonly dying: boolean;
  readonly foeDying: boolean;
  readonly heavyArmor: boolean;
  readonly by: Outcome | null;
  /** What the captain has just noticed. */
  readonly habit: Habit | null;
  /** The ploy that the captain has just begun. */
  readonly ploy: Ploy | null;
}

export type Taunts = readonly Bark<Facts>[];
