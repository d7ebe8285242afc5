// What goes into a duel, and what comes out.

import { type CombatEvent, type Entity, MOVES, type Move, type Point, type World } from "keelson";
import * as v from "valibot";
import type { PropKind } from "../content/tiles.ts";
import { parse, whole } from "../schema.ts";

export const WIELD = ["wield 0", "wield 1", "wield 2", "wield 3"] as const;
const DEEDS = [
  "attack",
  "parry",
  "feint",
  "shove",
  "swap",
  "target",
  "take",
  "flee",
  "surrender",
  ...WIELD,
] as const;

/** Anything but walking. `swap` goes to the next weapon, `wield` to the one in a slot, and `target` to the next target. */
export type Deed = (typeof DEEDS)[number];

/** Chooses which foe or prop to attack. 0 leaves the choice to the attack. */
const TargetCommand = v.strictObject({ type: v.literal("target"), fighter: whole(0, 0xffffff) });

export type Command = Move | Deed | v.InferOutput<typeof TargetCommand>;

export const COMMANDS: readonly (Move | Deed)[] = [...MOVES, ...DEEDS];

export const COMMAND_RULES = { commands: COMMANDS, validate: (data: unknown) => parse(TargetCommand, data) };

const DEED_SET: ReadonlySet<Command> = new Set(DEEDS);

export function isDeed(command: Command): command is Deed {
  return DEED_SET.has(command);
}

export const OUTCOMES = ["death", "surrender", "escape"] as const;
export type Outcome = (typeof OUTCOMES)[number];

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
  | "no exit";

/** The ways to go for a foe. */
export const GAMBITS = ["blow", "shot", "feint", "shove"] as const;
export type Gambit = (typeof GAMBITS)[number];

/** How its target stood as a gambit began. `busy` is with a move of their own, or an opening about to close, `open` is off guard too, and `far` is out of reach. */
export const FOOTINGS = ["ready", "busy", "staggered", "open", "far"] as const;

/** What they did about it. `strike` is any move of their own. */
export type Answer = "parry" | "dodge" | "strike" | "none";

/** A gambit and its answer, as they turned out. */
export interface Exchange {
  readonly type: "exchange";
  readonly attacker: Entity;
  readonly target: Entity;
  readonly move: Gambit;
  readonly against: (typeof FOOTINGS)[number];
  readonly answer: Answer;
  /** A blow or a shot came to a roll, or a shove to a push. */
  readonly landed: boolean;
  /** Who is left staggered or open by it, if either. */
  readonly loser: Entity | null;
}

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

/** `fighter` has seen a habit of `foe`'s, and will play against it until it is broken. */
export interface Notice {
  readonly type: "notice";
  readonly fighter: Entity;
  readonly foe: Entity;
  readonly habit: Habit;
}

/** What can hurt a fighter, besides an attack. */
export type Harm = "blast" | "cannon" | "fire" | "sea";

/** A knack that works only so many times a fight. */
export type Charm = "warnings" | "barbs" | "bullying" | "reprieves" | "swigs";

/** What the deck does. A prop's `fighter` is whoever struck it, if anyone did. */
export type HazardEvent =
  | (Point & { readonly type: "lit" | "broken"; readonly prop: PropKind; readonly fighter: Entity | null })
  | (Point & { readonly type: "blast" | "cannonade"; readonly to: Point })
  | (Point & { readonly type: "overboard"; readonly fighter: Entity })
  | { readonly type: "harm"; readonly fighter: Entity; readonly by: Harm; readonly damage: number };

const HAZARDS: readonly HazardEvent["type"][] = ["lit", "broken", "blast", "cannonade", "overboard", "harm"];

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
  | { readonly type: "charm"; readonly fighter: Entity; readonly charm: Charm }
  | { readonly type: "beaten"; readonly fighter: Entity; readonly by: Outcome }
  | { readonly type: "windup"; readonly attacker: Entity; readonly weapon: string; readonly item: Entity }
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
  | { readonly type: "feint" | "shove" | "lowered"; readonly fighter: Entity }
  | Notice
  | { readonly type: "drink"; readonly fighter: Entity; readonly healed: number }
  | { readonly type: "take"; readonly fighter: Entity; readonly weapon: string; readonly item: Entity }
  | { readonly type: "fleeing"; readonly fighter: Entity }
  | { readonly type: "yielding"; readonly fighter: Entity }
  | { readonly type: "escape"; readonly fighter: Entity; readonly success: boolean; readonly roll: number }
  | { readonly type: "refused"; readonly fighter: Entity; readonly why: Refusal }
  | { readonly type: "taunt"; readonly fighter: Entity; readonly text: string };

/** Whom an event is about, if anyone. */
export function actorOf(event: DuelEvent): Entity | null {
  return "attacker" in event ? event.attacker : "fighter" in event ? event.fighter : null;
}

export type DuelWorld = World<DuelEvent, Command>;
