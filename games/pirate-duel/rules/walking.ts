// When a fighter can walk.

import type { Entity } from "keelson";
import { duelPlugin } from "./duel.ts";
import { modifier } from "./hooks.ts";
import { nextStepTicks } from "./movement.ts";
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
}
