// What follows from a step.

import type { Entity, Point } from "keelson";
import type { Duel } from "./duel.ts";
import { wayBack } from "./fencing/push.ts";
import { strikable } from "./fencing/targets.ts";
import { harm } from "./hazards/explosions.ts";

export function stepped(duel: Duel, fighter: Entity, to: Point): void {
  const { endings, loot, flames, props, roster } = duel;
  endings.flight.cancel(fighter);
  const item = loot.at(to);
  if (loot.isRum(item)) loot.drink(fighter, item);
  // Or a barrel chosen long ago would take a blow that was meant for a foe.
  const chosen = roster.sailors.target[fighter];
  if (props.has(chosen) && !strikable(duel, fighter, chosen)) roster.sailors.target[fighter] = 0;
  if (flames.burning(to)) harm(duel, fighter, "fire");
}

/** A shipmate who is in the way changes places. */
export function bumped(duel: Duel, fighter: Entity, cell: Point, occupant: Entity): boolean {
  const { roster, movement } = duel;
  if (roster.foes(fighter, occupant) || !roster.follows(occupant) || !duel.free(occupant)) return false;
  const from = movement.position(fighter);
  const way = wayBack(duel, fighter, occupant);
  if (!way) return false;
  movement.put(occupant, cell);
  movement.push(fighter, way);
  movement.place(occupant, from);
  return true;
}
