// Whom or what an attack goes for.

import { distance, type Entity } from "keelson";
import type { Duel } from "../duel.ts";

/** The chosen prop if it is in reach, or else the foe. With no foe in sight, a seat's blade takes a barrel beside it. */
export function targetOf(duel: Duel, fighter: Entity): Entity {
  const { roster, props } = duel;
  const chosen = roster.sailors.target[fighter];
  if (props.idle(chosen) && strikable(duel, fighter, chosen)) return chosen;
  const foe = duel.foe(fighter);
  if (!foe || duel.sees(fighter, foe) || duel.weapon(fighter).kind === "gun") return foe;
  // Nothing that burns, or a swing in the dark would set its maker alight.
  const barrel = (prop: Entity): boolean => props.kind(prop) === "barrel" && idleBeside(duel, fighter, prop);
  return (roster.seated().includes(fighter) && props.all().find(barrel)) || foe;
}

/** What `fighter` can choose among: the foes in reach, or if none is, those in sight; and then the props in reach. */
export function choicesOf(duel: Duel, fighter: Entity): Entity[] {
  const { roster, props } = duel;
  const seen = roster.standing().filter((other) => roster.foes(fighter, other) && duel.sees(fighter, other));
  const near = seen.filter((foe) => duel.reaches(fighter, foe, duel.weapon(fighter).reach));
  // A pistol reaches half the barrels on deck, and they would bury the kegs.
  const worthy = (prop: Entity): boolean =>
    props.kind(prop) === "barrel"
      ? idleBeside(duel, fighter, prop)
      : props.idle(prop) && strikable(duel, fighter, prop);
  return [...(near.length > 0 ? near : seen), ...props.all().filter(worthy)];
}

export function strikable(duel: Duel, fighter: Entity, prop: Entity): boolean {
  const { movement, deck } = duel;
  return deck.threatens(movement.position(fighter), movement.position(prop), duel.weapon(fighter).reach);
}

function idleBeside({ props, movement }: Duel, fighter: Entity, prop: Entity): boolean {
  return props.idle(prop) && distance(movement.position(fighter), movement.position(prop)) <= 1;
}
