// The tactics of setting off kegs and cannon, and of avoiding hazards.

import { DIRECTIONS, type Entity, neighbor, type Point, type Tactic } from "keelson";
import { sameCell } from "../deck.ts";
import { canStrikeProp } from "../fencing/targets.ts";
import type { Mind } from "./mind.ts";

/** Nobody runs further than this to light a fuse. */
const MOST_STEPS_TO_FUSE = 12;
/** The walk to a fuse may hide the foe, so a sighting is trusted for this long. */
const WALK_TO_FUSE_TICKS = 180;

/** The kegs and cannon that would hit the foe, where they were lately seen. */
function propsCoveringFoe({ props, now, senses: { foe } }: Mind): Entity[] {
  return foe.tick > 0 && now - foe.tick < WALK_TO_FUSE_TICKS
    ? props.all().filter((prop) => props.hasFuse(prop) && props.idle(prop) && props.covers(prop, foe))
    : [];
}

/** One of those that can be set off from here, and from outside its reach. */
function propToSetOff(mind: Mind): Entity | undefined {
  const { duel, props, self, here } = mind;
  const shoots = mind.weapon.kind === "gun" && duel.canAttack(self);
  return propsCoveringFoe(mind).find(
    (prop) =>
      !props.covers(prop, here) &&
      (props.beside(here) === prop || (shoots && canStrikeProp(duel, self, prop))),
  );
}

/** The nearest cell from which to light one of them by hand. */
function cellToLightFrom(mind: Mind): Point | undefined {
  const { duel, props, here } = mind;
  const { deck, movement } = duel;
  let best: Point | undefined;
  let fewest = MOST_STEPS_TO_FUSE;
  for (const prop of propsCoveringFoe(mind)) {
    for (const way of DIRECTIONS) {
      const cell = neighbor(movement.position(prop), way);
      if (!deck.open(cell) || (props.kind(prop) !== "keg" && props.covers(prop, cell))) continue;
      // The command to light it would take what lies there instead.
      if (mind.loot.at(cell)) continue;
      const steps = deck.steps(cell, here);
      if (steps >= fewest || !(sameCell(cell, here) || (!movement.occupant(cell) && mind.wayTo(cell))))
        continue;
      [best, fewest] = [cell, steps];
    }
  }
  return best;
}

function safeCell(mind: Mind): Point | undefined {
  const { deck, movement } = mind.duel;
  return deck
    .nearby(mind.here)
    .find((cell) => !mind.fears(cell) && !movement.occupant(cell) && mind.wayTo(cell));
}

export const HAZARD_TACTICS = {
  /** Gets off the marked cells. */
  evade: {
    score: (mind) => Number(mind.fears(mind.here) && safeCell(mind) !== undefined),
    act: (mind) => mind.walkTo(safeCell(mind)),
  },
  /** Fires the cannon at hand, or shoots the keg by the foe. */
  sabotage: {
    score: (mind) => Number(mind.senses.visible && propToSetOff(mind) !== undefined),
    act(mind) {
      const prop = propToSetOff(mind) ?? 0;
      if (mind.props.beside(mind.here) === prop) return mind.command("take");
      mind.command({ type: "target", fighter: prop });
      mind.command("attack");
    },
  },
  /** Walks to a keg or cannon to light it, even from within its blast. */
  arson: {
    score: (mind) => Number(mind.props.lit().length === 0 && cellToLightFrom(mind) !== undefined),
    act(mind) {
      const cell = cellToLightFrom(mind);
      if (cell && sameCell(cell, mind.here)) mind.command("take");
      else mind.walkTo(cell);
    },
  },
} satisfies Record<string, Tactic<Mind>>;
