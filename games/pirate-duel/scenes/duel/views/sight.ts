// What a viewer makes out on deck, beyond whom `duel.sees`.

import { distance, type Entity, type Point } from "keelson";
import type { Duel } from "../../../rules/duel.ts";

/** Whether `viewer`, at `eye`, would see someone standing on `cell`, but for smoke. */
export function inPlainSight(duel: Duel, viewer: Entity, eye: Point, cell: Point): boolean {
  if (!duel.deck.sees(eye, cell)) return false;
  return duel.lit(cell) || distance(eye, cell) <= duel.nightSight(viewer);
}

/** A foe whom you have ducked is still shown aiming: you need to know when it is safe to come out. */
export function aimsAt(duel: Duel, fighter: Entity, viewer: Entity): boolean {
  return duel.stance(fighter) === "aiming" && duel.combat.target(fighter) === viewer;
}
