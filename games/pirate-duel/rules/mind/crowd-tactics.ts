// The tactics of fighting beside others.

import { distance, type Entity, type Tactic } from "keelson";
import type { Mind } from "./mind.ts";

/** How many may stand next to one foe. The rest wait `WAITING_RANGE` cells away. */
const MOST_ADJACENT = 2;
const WAITING_RANGE = 3;
/** A shipmate goes after a foe who is within this many cells of the pirate. */
const GUARD_RANGE = 6;

/** Enough of this team are already next to the foe. */
function crowded({ duel: { roster, movement }, self, senses: { foe } }: Mind): boolean {
  let adjacent = 0;
  for (const other of roster.standing())
    if (other !== self && !roster.foes(self, other) && distance(movement.position(other), foe) <= 1)
      adjacent++;
  return adjacent >= MOST_ADJACENT;
}

/** The pirate whom a shipmate follows, or 0 for anyone else. */
export function leader({ duel: { roster }, self }: Mind): Entity {
  return (roster.follows(self) && roster.seated().find((other) => !roster.foes(self, other))) || 0;
}

export const CROWD_TACTICS = {
  /** Waits until there is a free place next to the foe. */
  queue: {
    score: (mind) =>
      Number(mind.senses.visible && distance(mind.here, mind.senses.foe) <= WAITING_RANGE && crowded(mind)),
    act() {},
  },
  /** Keeps to their post for a while, unless a foe comes by. */
  lurk: {
    score: ({ senses, plan, now }) => Number(senses.foe.tick === 0 && now < plan.lurksUntil),
    act() {},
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
