import type { Entity } from "keelson";
import type { Duel } from "../../../rules/duel.ts";

/** The viewer of a screen that two players share. It sees the whole deck, and neither fighter's secrets. */
export const BOTH: Entity = 0;

/** The fighters whose players look at this screen, in the order of their seats. */
export function playersOf({ roster }: Duel, viewer: Entity): Entity[] {
  return viewer === BOTH ? [roster.inSeat(0), roster.inSeat(1)] : [viewer];
}

/** A foe who aims at the viewer is drawn even behind cover, so that the player knows when to come out. */
export function aimsAt(duel: Duel, fighter: Entity, viewer: Entity): boolean {
  return duel.stance(fighter) === "aiming" && duel.combat.target(fighter) === viewer;
}
