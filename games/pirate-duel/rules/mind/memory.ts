import type { Entity, Point, Random } from "keelson";
import type { Personality } from "../../content/personality.ts";
import type { Duel } from "../duel.ts";
import type { Exchange } from "../events.ts";
import type { Habits } from "./habits.ts";
import { firstSenses, type Senses } from "./senses.ts";

/** What a mind means to do. */
export interface Plan {
  /** What they will do once their health falls to their `nerve`. */
  readonly lastResort: "flee" | "yield" | "fight";
  /** Where to look for a foe who is out of sight. */
  hunch: Point;
  /** What they mean to do about the blow, shot or shove that lands at `threatAt`. */
  answer: "none" | "parry" | "dodge" | "strike";
  threatAt: number;
  parryAt: number;
  /** They start no move before this tick, because their last one ran into the foe's. */
  holdUntil: number;
  /** When a blow was last struck or seen. Waiting is counted from here. */
  stirredAt: number;
  /** How far a fighter with no tell has got in their routine. */
  beat: number;
  /** Where their ploy is taking them. */
  station: Point | null;
  /** The tick at which the ploy ends, or with no station, at which the next one is due. */
  ployAt: number;
  /** Their blows in a row that found nobody in reach. */
  whiffs: number;
  /** A shove of theirs has been punished, and they will open with no more. */
  shoveFailed: boolean;
  /** Their aim has been spoiled by a shove, and they will take no more at close quarters. */
  aimSpoiled: boolean;
  /** Where the foe has stood since a tick, without starting anything. */
  post: Point & { readonly since: number };
  /** They have announced that the foe is camping. */
  camperCalled: boolean;
}

/** All that lasts from one thought to the next. It is plain data, so that a world can keep it. */
export interface Memory {
  readonly senses: Senses;
  readonly plan: Plan;
  readonly habits: Habits;
  /** Exchanges that the mind has not reacted to yet, oldest first, each with the tick at which it will. */
  readonly news: { readonly at: number; readonly exchange: Exchange }[];
}

export function firstMemory(duel: Duel, self: Entity, personality: Personality, dice: Random): Memory {
  const senses = firstSenses(duel, self, personality.reaction);
  // Somewhere near where the foe came aboard, so that no two duels open alike.
  const hunch = dice.pick(duel.deck.nearby(senses.foe));
  const roll = dice.roll(100);
  const { flees, yields } = personality;
  const lastResort = roll <= flees ? "flee" : roll <= flees + yields ? "yield" : "fight";
  const plan: Plan = {
    lastResort,
    hunch,
    answer: "none",
    threatAt: 0,
    parryAt: 0,
    holdUntil: 0,
    stirredAt: 0,
    beat: 0,
    station: null,
    ployAt: 0,
    whiffs: 0,
    shoveFailed: false,
    aimSpoiled: false,
    post: { x: -1, y: -1, since: 0 },
    camperCalled: false,
  };
  return { senses, plan, habits: {}, news: [] };
}
