// When a fighter can walk, and swapping places with a shipmate.

import type { Entity } from "keelson";
import { type Duel, duelPlugin } from "./duel.ts";
import { pushDirection } from "./fencing/push.ts";
import { modifier } from "./hooks.ts";
import { bumpHandled, nextStepTicks } from "./movement.ts";
import type { DuelWorld } from "./world.ts";

/** For how many ticks at the end of a stagger or an opening a fighter can already walk. */
export const earlyWalkTicks = modifier<number>();

export function walkingPlugin(world: DuelWorld): void {
  const duel = world.use(duelPlugin);
  const earlyWalk = world.use(earlyWalkTicks);
  const canWalk = (fighter: Entity): boolean =>
    duel.free(fighter) ||
    (duel.offBalance(fighter) && duel.guard.left(fighter) < earlyWalk.apply(fighter, 0));
  world.use(nextStepTicks).add((fighter) => (canWalk(fighter) ? duel.pace(fighter) : 0));
  world.use(bumpHandled).add((fighter, handled, other) => handled || swapPlaces(duel, fighter, other));
}

/** A shipmate who is in the way changes places with `fighter`. Returns whether they did. */
function swapPlaces(duel: Duel, fighter: Entity, other: Entity): boolean {
  const { roster, movement } = duel;
  if (roster.foes(fighter, other) || !roster.follows(other) || !duel.free(other)) return false;
  const from = movement.position(fighter);
  const way = pushDirection(duel, fighter, other);
  if (!way) return false;
  movement.put(other, movement.position(other));
  movement.push(fighter, way);
  movement.place(other, from);
  return true;
}
