// How common sailors differ from captains, and how a player moves among them.

import type { Entity } from "keelson";
import { SAILORS } from "../../content/sailors.ts";
import { duelPlugin, walkingTicks } from "../duel.ts";
import { parryEffect } from "../fencing/blows.ts";
import { throwCells } from "../fencing/ground.ts";
import { interrupt, pushDirection } from "../fencing/push.ts";
import { footworkPlugin } from "../footwork.ts";
import { hook } from "../hooks.ts";
import { arrive, bumpHandled } from "../movement.ts";
import { onWalkOrdered } from "../orders.ts";
import type { DuelWorld } from "../world.ts";
import { volleysPlugin } from "./volleys.ts";

/** An enemy sailor's step, in per cent of anyone else's, so that a player can choose the ground. */
const SAILOR_PACE = 150;

/** The footwork that trading places with an enemy costs. It is free if there is no other way out. */
export const TRADE_TUMBLES = 0.5;

/** A player has traded places with an enemy sailor. */
export const onTraded = hook<[sailor: Entity]>();

export function crowdPlugin(world: DuelWorld): void {
  const duel = world.use(duelPlugin);
  const volleys = world.use(volleysPlugin);
  const footwork = world.use(footworkPlugin);
  const { roster, movement } = duel;
  const isCrew = (fighter: Entity): boolean => roster.isCrew(fighter);
  const threatened = (fighter: Entity): boolean => volleys.isUnsafe(movement.position(fighter));
  const cornered = (fighter: Entity): boolean =>
    duel.deck
      .oneStepFrom(movement.position(fighter))
      .every((cell) => movement.occupant(cell) || volleys.isUnsafe(cell));

  world.use(walkingTicks).add((_, ticks) => Math.round((ticks * SAILOR_PACE) / 100), isCrew);
  // A stagger would keep the player from stepping off a mark.
  world.use(parryEffect).add(() => "none", isCrew);
  world
    .use(throwCells)
    .add((sailor, cells) => SAILORS[roster.kind(sailor) ?? "deckhand"].throws ?? cells, isCrew);
  // A player who is marked can give up a move of their own, so that there is always a way out.
  world.use(onWalkOrdered).add((fighter) => {
    if (!roster.kind(fighter) && volleys.isMarked(movement.position(fighter))) interrupt(duel, fighter);
  });

  /** Walking into a sailor picks them as the target, and trades places if the player is in danger. An idle shipmate always trades. */
  world.use(bumpHandled).add((fighter, handled, other) => {
    if (handled || !roster.kind(other) || !roster.seated().includes(fighter)) return handled;
    if (!roster.foes(fighter, other))
      return (threatened(fighter) || duel.free(other)) && tradePlaces(fighter, other);
    roster.chosenTarget[fighter] = other;
    if (!threatened(fighter)) return false;
    if (cornered(fighter) || footwork.spend(fighter, TRADE_TUMBLES)) return tradePlaces(fighter, other);
    world.emit({ type: "refused", fighter, why: "no footwork" });
    return false;
  });

  function tradePlaces(fighter: Entity, other: Entity): boolean {
    const [from, way] = [movement.position(fighter), pushDirection(duel, fighter, other)];
    if (!way) return false;
    movement.put(other, movement.position(other));
    movement.push(fighter, way);
    arrive(world, other, from);
    if (!roster.foes(fighter, other)) return true;
    world.emit({ type: "traded", fighter, sailor: other });
    world.use(onTraded).run(fighter, other);
    return true;
  }
}
