import type { Entity } from "keelson";
import type { Duel } from "../../../rules/duel.ts";

/** A foe who aims at the viewer is drawn even behind cover, so that the player knows when to come out. */
export function aimsAt(duel: Duel, fighter: Entity, viewer: Entity): boolean {
  return duel.stance(fighter) === "aiming" && duel.combat.target(fighter) === viewer;
}
