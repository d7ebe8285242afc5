// What goes into a duel, and what comes out.

import { type CombatEvent, type Entity, MOVES, type Move, type World } from "keelson";

export const WIELD = ["wield 0", "wield 1", "wield 2", "wield 3"] as const;
const DEEDS = ["attack", "parry", "swap", "take", "flee", "surrender", ...WIELD] as const;

/** Anything but walking. `swap` goes to the next weapon, and `wield` to the one in a slot. */
export type Deed = (typeof DEEDS)[number];
export type Command = Move | Deed;

export const COMMANDS: readonly Command[] = [...MOVES, ...DEEDS];

const DEED_SET: ReadonlySet<Command> = new Set(DEEDS);

export function isDeed(command: Command): command is Deed {
  return DEED_SET.has(command);
}

export type Outcome = "death" | "surrender" | "escape";

/** Why a command did nothing, where the player could not tell by looking. */
export type Refusal =
  "empty" | "no shot" | "too far" | "no blade" | "one weapon" | "nothing here" | "no exit";

export interface Ending {
  readonly type: "end";
  readonly outcome: Outcome;
  /** Null when both die, yield or flee in one tick. */
  readonly winner: Entity | null;
}

export type DuelEvent =
  | CombatEvent
  | Ending
  | { readonly type: "windup"; readonly attacker: Entity; readonly weapon: string; readonly item: Entity }
  | {
      readonly type: "foiled";
      readonly attacker: Entity;
      readonly weapon: string;
      readonly item: Entity;
      readonly kind: "blade" | "gun";
      readonly by: "parry" | "cover" | "reach";
    }
  | { readonly type: "drink"; readonly fighter: Entity; readonly healed: number }
  | { readonly type: "take"; readonly fighter: Entity; readonly weapon: string; readonly item: Entity }
  | { readonly type: "fleeing"; readonly fighter: Entity }
  | { readonly type: "yielding"; readonly fighter: Entity }
  | { readonly type: "escape"; readonly fighter: Entity; readonly success: boolean; readonly roll: number }
  | { readonly type: "refused"; readonly fighter: Entity; readonly why: Refusal }
  | { readonly type: "taunt"; readonly fighter: Entity; readonly text: string };

export type DuelWorld = World<DuelEvent, Command>;
