import { distance, type Entity, type Point } from "keelson";
import type { Duel } from "../../../rules/duel.ts";

/** Whether `viewer`, at `eye`, would see someone standing on `cell`. Smoke is ignored. */
export function inPlainSight(duel: Duel, viewer: Entity, eye: Point, cell: Point): boolean {
  if (!duel.deck.sees(eye, cell)) return false;
  return duel.lit(cell) || distance(eye, cell) <= duel.nightSight(viewer);
}

/** A foe who aims at the viewer is drawn even behind cover, so that the player knows when to come out. */
export function aimsAt(duel: Duel, fighter: Entity, viewer: Entity): boolean {
  return duel.stance(fighter) === "aiming" && duel.combat.target(fighter) === viewer;
}
