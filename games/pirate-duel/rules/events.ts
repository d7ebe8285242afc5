// The events that a duel reports.

import type { CombatEvent, Entity, Point } from "keelson";
import type { GoalName } from "../content/goals.ts";
import type { PropKind } from "../content/tiles.ts";
import type { Answer, Cause, FencingMove, Habit, Outcome, Ploy, TargetState } from "../content/vocabulary.ts";

/** Why a command did nothing, where the player could not tell by looking. */
export type Refusal =
  | "empty"
  | "no shot"
  | "too far"
  | "no blade"
  | "no feint"
  | "too early"
  | "too late"
  | "mid-swing"
  | "one weapon"
  | "one target"
  | "nothing here"
  | "no footwork"
  | "no exit";

/** How a fencing move and its answer turned out. */
export interface Exchange {
  readonly type: "exchange";
  readonly attacker: Entity;
  readonly target: Entity;
  readonly move: FencingMove;
  readonly against: TargetState;
  readonly answer: Answer;
  /** A blow or a shot was rolled, or a shove pushed its target. */
  readonly landed: boolean;
  /** Who is left staggered or open by it, if either. */
  readonly loser: Entity | null;
}

/** `fighter` has seen a habit of `foe`'s, and may play against it. */
export interface Notice {
  readonly type: "notice";
  readonly fighter: Entity;
  readonly foe: Entity;
  readonly habit: Habit;
}

/** A captain's change of plan: a habit is seen, a ploy begins, or half their hit points are gone. */
export type CaptainEvent =
  | Notice
  | { readonly type: "ploy"; readonly fighter: Entity; readonly ploy: Ploy }
  | { readonly type: "badlyHurt"; readonly fighter: Entity };

/** What props and hazards do. A prop's `fighter` is whoever struck it, if anyone did. `by` is a hazard's name. */
export type HazardEvent =
  | (Point & { readonly type: "lit" | "broken"; readonly prop: PropKind; readonly fighter: Entity | null })
  | (Point & { readonly type: "blast" | "cannonade"; readonly to: Point })
  | (Point & { readonly type: "overboard"; readonly fighter: Entity })
  | { readonly type: "wave"; readonly x: number }
  | { readonly type: "harm"; readonly fighter: Entity; readonly by: string; readonly damage: number };

const HAZARDS: readonly HazardEvent["type"][] = [
  "lit",
  "broken",
  "blast",
  "cannonade",
  "overboard",
  "wave",
  "harm",
];

export function isHazard(event: DuelEvent): event is HazardEvent {
  return HAZARDS.some((type) => type === event.type);
}

export interface Ending {
  readonly type: "end";
  readonly outcome: Outcome;
  /** The first of the team that is left. Null when the last of every team die, yield or flee in one tick. */
  readonly winner: Entity | null;
}

export type DuelEvent =
  | CombatEvent
  | Ending
  | HazardEvent
  | { readonly type: "trinket"; readonly fighter: Entity; readonly trinket: string }
  | { readonly type: "beaten"; readonly fighter: Entity; readonly by: Outcome; readonly cause?: Cause }
  | {
      readonly type: "windup";
      readonly attacker: Entity;
      readonly weapon: string;
      readonly item: Entity;
      /** The cells that a sailor has marked. */
      readonly cells?: readonly Point[];
    }
  | { readonly type: "traded"; readonly fighter: Entity; readonly sailor: Entity }
  | {
      readonly type: "goal";
      readonly fighter: Entity;
      readonly goal: GoalName;
      readonly stage: "worked" | "met" | "lost";
    }
  | {
      readonly type: "foiled";
      readonly attacker: Entity;
      readonly weapon: string;
      readonly item: Entity;
      readonly kind: "blade" | "gun";
      readonly by: "parry" | "cover" | "reach";
    }
  | {
      readonly type: "smash";
      readonly attacker: Entity;
      readonly item: Entity;
      readonly kind: "blade" | "gun";
    }
  | Exchange
  | { readonly type: "feint" | "shove" | "lowered" | "fleeing" | "yielding"; readonly fighter: Entity }
  | { readonly type: "driven" | "down" | "tumble"; readonly fighter: Entity }
  | CaptainEvent
  | { readonly type: "drink"; readonly fighter: Entity; readonly healed: number }
  | { readonly type: "take"; readonly fighter: Entity; readonly weapon: string; readonly item: Entity }
  | { readonly type: "escape"; readonly fighter: Entity; readonly success: boolean; readonly roll: number }
  | { readonly type: "refused"; readonly fighter: Entity; readonly why: Refusal }
  | { readonly type: "taunt"; readonly fighter: Entity; readonly text: string; readonly warning: boolean };

/** Whom an event is about, if anyone. */
export function actorOf(event: DuelEvent): Entity | null {
  return "attacker" in event ? event.attacker : "fighter" in event ? event.fighter : null;
}
