// The tactics of a crew, and of the shipmate who fights them.

import { distance, type Entity, type Point, type Tactic } from "keelson";
import { sameCell } from "../deck.ts";
import type { Mind } from "./mind.ts";

/** A shipmate goes after a foe who is within this many cells of the pirate. */
const GUARD_RANGE = 6;
/** A shipmate with no more health than this, in per cent, keeps `SHELTER_RANGE` cells from the foe. */
const SHELTER_HEALTH = 40;
const SHELTER_RANGE = 5;
/** A sniper comes this close before shooting. */
const SNIPING_RANGE = 6;

/** The pirate whom a shipmate follows, or 0 for anyone else. */
function leader({ duel: { roster }, self }: Mind): Entity {
  return (roster.follows(self) && roster.seated().find((other) => !roster.foes(self, other))) || 0;
}

/** Whether the foe, where they were seen, is close enough to mark. */
function inPosition({ duel, here, weapon, senses: { foe, visible } }: Mind): boolean {
  return (
    visible && !sameCell(here, foe) && duel.deck.threatens(here, foe, Math.min(weapon.reach, SNIPING_RANGE))
  );
}

/** The nearest free cell beside the foe, so that a crew surrounds them. */
function placeBesideFoe(mind: Mind): Point | undefined {
  const { deck, movement } = mind.duel;
  return deck
    .oneStepFrom(mind.senses.foe)
    .filter((cell) => !movement.occupant(cell))
    .sort((a, b) => distance(a, mind.here) - distance(b, mind.here))
    .find((cell) => mind.wayTo(cell));
}

export const CROWD_TACTICS = {
  volley: {
    score(mind) {
      const { duel, volleys, self, senses } = mind;
      if (!volleys.open || !inPosition(mind) || !duel.canAttack(self)) return 0;
      const cells = volleys.cellsFor(self, senses.foe);
      return Number(cells.length > 0 && volleys.leavesWayOut(cells));
    },
    act: ({ volleys, self, senses: { foe } }) => volleys.join(self, foe.id, foe),
  },
  /** A crew knows its own ship, so a sailor who sees nobody still goes the right way. */
  surround: {
    score: (mind) => Number(!inPosition(mind)),
    act(mind) {
      const { duel, self, senses } = mind;
      const near = senses.visible && distance(mind.here, senses.foe) <= 3;
      const player = duel.roster.seated().find((other) => duel.roster.foes(self, other)) ?? senses.foe.id;
      const goal = near ? placeBesideFoe(mind) : duel.movement.position(player);
      // A step in any direction gets round someone who is standing in the way.
      const stuck = !near && goal && !mind.wayTo(goal);
      mind.walkTo(stuck ? mind.dice.pick([mind.here, ...duel.deck.oneStepFrom(mind.here)]) : goal);
    },
  },
  /** A badly hurt shipmate stops fighting, and backs away from any foe. */
  shelter: {
    score: (mind) => Number(mind.senses.health <= SHELTER_HEALTH),
    act: (mind) => mind.senses.visible && mind.walkTo(mind.refuge(SHELTER_RANGE, 6)),
  },
  /** A shipmate keeps to the pirate who hired them, and goes after only the foes who are near that pirate. */
  follow: {
    score(mind) {
      const { visible, foe } = mind.senses;
      return Number(
        leader(mind) !== 0 &&
          !(visible && distance(mind.duel.movement.position(leader(mind)), foe) <= GUARD_RANGE),
      );
    },
    act(mind) {
      const cell = mind.duel.movement.position(leader(mind));
      if (!mind.duel.deck.threatens(mind.here, cell, 2)) mind.walkTo(cell);
    },
  },
} satisfies Record<string, Tactic<Mind>>;
