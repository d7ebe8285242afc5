// What a seat or a mind can ask a fighter to do.

import { MOVES, type Move, whole } from "keelson";
import * as v from "valibot";

export const WIELD = ["wield 0", "wield 1", "wield 2", "wield 3"] as const;
const ACTIONS = [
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

/** A command other than walking. `swap` goes to the next weapon, `wield` to the one in a slot, and `target` to the next target. */
export type ActionCommand = (typeof ACTIONS)[number];

/** Chooses which foe or prop to attack. 0 leaves the choice to the attack. */
const TargetCommand = v.strictObject({ type: v.literal("target"), fighter: whole(0, 0xffffff) });

export type Command = Move | ActionCommand | v.InferOutput<typeof TargetCommand>;

export const COMMANDS: readonly (Move | ActionCommand)[] = [...MOVES, ...ACTIONS];

export const COMMAND_RULES = { commands: COMMANDS, validate: TargetCommand };

const ACTION_SET: ReadonlySet<Command> = new Set(ACTIONS);

export function isAction(command: Command): command is ActionCommand {
  return ACTION_SET.has(command);
}
