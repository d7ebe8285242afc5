// Which foe or prop an attack is aimed at.

import { distance, type Entity } from "keelson";
import { type Duel, duelPlugin } from "../duel.ts";
import { propsPlugin } from "../hazards/props.ts";
import { onStep } from "../movement.ts";
import type { DuelWorld } from "../world.ts";
import { onHitTaken } from "../wounds.ts";

/** Forgets a chosen prop when the fighter walks out of its reach or is hit, so that it takes no blow meant for a foe. */
export function targetsPlugin(world: DuelWorld): void {
  const duel = world.use(duelPlugin);
  const props = world.use(propsPlugin);
  const { chosenTarget } = duel.roster;
  world.use(onStep).add((fighter) => {
    if (props.has(chosenTarget[fighter]) && !canStrikeProp(duel, fighter, chosenTarget[fighter]))
      chosenTarget[fighter] = 0;
  });
  world.use(onHitTaken).add((fighter) => {
    if (props.has(chosenTarget[fighter])) chosenTarget[fighter] = 0;
  });
}

/** The chosen prop if it is in reach, or else the foe. With no foe in sight, a seat's blade takes a barrel beside it. */
export function targetOf(duel: Duel, fighter: Entity): Entity {
  const { roster } = duel;
  const props = duel.world.use(propsPlugin);
  const chosen = roster.chosenTarget[fighter];
  if (props.idle(chosen) && canStrikeProp(duel, fighter, chosen)) return chosen;
  const foe = duel.foe(fighter);
  if (!foe || duel.sees(fighter, foe) || duel.weapon(fighter).kind === "gun") return foe;
  // Only a barrel, or a swing in the dark could break a lantern or light a keg.
  const barrel = (prop: Entity): boolean => props.kind(prop) === "barrel" && idleBeside(duel, fighter, prop);
  return (roster.seated().includes(fighter) && props.all().find(barrel)) || foe;
}

/** What `fighter` can choose among: the foes in reach, or if none is, those in sight; and then the props in reach. */
export function targetChoices(duel: Duel, fighter: Entity): Entity[] {
  const { roster } = duel;
  const props = duel.world.use(propsPlugin);
  const seen = roster.standing().filter((other) => roster.foes(fighter, other) && duel.sees(fighter, other));
  const near = seen.filter((foe) => duel.reaches(fighter, foe, duel.weapon(fighter).reach));
  // Barrels count only when adjacent, or a pistol would have to cycle through half of them to reach a keg.
  const eligible = (prop: Entity): boolean =>
    props.kind(prop) === "barrel"
      ? idleBeside(duel, fighter, prop)
      : props.idle(prop) && canStrikeProp(duel, fighter, prop);
  return [...(near.length > 0 ? near : seen), ...props.all().filter(eligible)];
}

export function canStrikeProp(duel: Duel, fighter: Entity, prop: Entity): boolean {
  const { movement, deck } = duel;
  return deck.threatens(movement.position(fighter), movement.position(prop), duel.weapon(fighter).reach);
}

function idleBeside({ world, movement }: Duel, fighter: Entity, prop: Entity): boolean {
  return (
    world.use(propsPlugin).idle(prop) && distance(movement.position(fighter), movement.position(prop)) <= 1
  );
}
