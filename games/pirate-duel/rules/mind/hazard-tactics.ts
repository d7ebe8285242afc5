// The tactics of using the deck, of keeping out of its way, and of fighting in a crowd.

import { DIRECTIONS, distance, type Entity, neighbor, type Point, type Tactic } from "keelson";
import { sameCell } from "../deck.ts";
import { strikable } from "../fencing/targets.ts";
import type { Mind } from "./mind.ts";

/** Nobody runs further than this to light a fuse. */
const ERRAND_STEPS = 12;
/** How many may stand at one foe's elbow. The rest wait this many cells off. */
const ABREAST = 2;
const RING = 3;
const LEASH = 6;

/** The kegs and cannon that would hit the foe. */
function menacing({ duel: { props }, senses: { foe, visible } }: Mind): Entity[] {
  return visible
    ? props.all().filter((prop) => props.hasFuse(prop) && props.idle(prop) && props.covers(prop, foe))
    : [];
}

/** One of those that can be set off from here, and from outside its reach. */
function trap(mind: Mind): Entity | undefined {
  const { duel, self, here } = mind;
  const shoots = mind.weapon.kind === "gun" && duel.canAttack(self);
  return menacing(mind).find(
    (prop) =>
      !duel.props.covers(prop, here) &&
      (duel.props.beside(here) === prop || (shoots && strikable(duel, self, prop))),
  );
}

/** The nearest cell from which to light one of them by hand. */
function touchHole(mind: Mind): Point | undefined {
  const { duel, here } = mind;
  const { deck, props, movement } = duel;
  let best: Point | undefined;
  let fewest = ERRAND_STEPS;
  for (const prop of menacing(mind)) {
    for (const way of DIRECTIONS) {
      const cell = neighbor(movement.position(prop), way);
      if (!deck.open(cell) || (props.kind(prop) !== "keg" && props.covers(prop, cell))) continue;
      const steps = deck.steps(cell, here);
      if (steps >= fewest || !(sameCell(cell, here) || (!movement.occupant(cell) && mind.wayTo(cell))))
        continue;
      [best, fewest] = [cell, steps];
    }
  }
  return best;
}

function safety(mind: Mind): Point | undefined {
  const { deck, movement } = mind.duel;
  return deck
    .nearby(mind.here)
    .find((cell) => !mind.fears(cell) && !movement.occupant(cell) && mind.wayTo(cell));
}

/** Enough shipmates are already at the foe. */
function crowded({ duel: { roster, movement }, self, senses: { foe } }: Mind): boolean {
  let abreast = 0;
  for (const other of roster.standing())
    if (other !== self && !roster.foes(self, other) && distance(movement.position(other), foe) <= 1)
      abreast++;
  return abreast >= ABREAST;
}

function leader({ duel: { roster }, self }: Mind): Entity {
  return (roster.follows(self) && roster.seated().find((other) => !roster.foes(self, other))) || 0;
}

export const WILES = {
  /** Gets off the marked cells. */
  evade: {
    score: (mind) => Number(mind.fears(mind.here) && safety(mind) !== undefined),
    act: (mind) => mind.walkTo(safety(mind)),
  },
  /** Fires the cannon at hand, or shoots the keg by the foe. A shipmate leaves that to the pirate, who might be hit. */
  sabotage: {
    score: (mind) => Number(trap(mind) !== undefined && mind.hasTurn && !leader(mind)),
    act(mind) {
      const prop = trap(mind) ?? 0;
      if (mind.duel.props.beside(mind.here) === prop) return mind.command("take");
      mind.command({ type: "target", fighter: prop });
      mind.command("attack");
    },
  },
  /** Goes out of the way to light a fuse, and trusts to quick feet. */
  arson: {
    score: (mind) => Number(mind.duel.props.lit().length === 0 && touchHole(mind) !== undefined),
    act(mind) {
      const cell = touchHole(mind);
      if (cell && sameCell(cell, mind.here)) mind.command("take");
      else mind.walkTo(cell);
    },
  },
  /** Leaves the foe room, until there is a place at their elbow. */
  queue: {
    score: (mind) =>
      Number(mind.senses.visible && distance(mind.here, mind.senses.foe) <= RING && crowded(mind)),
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
        leader(mind) !== 0 && !(visible && distance(mind.duel.movement.position(leader(mind)), foe) <= LEASH),
      );
    },
    act(mind) {
      const cell = mind.duel.movement.position(leader(mind));
      if (!mind.duel.deck.threatens(mind.here, cell, 2)) mind.walkTo(cell);
    },
  },
} satisfies Record<string, Tactic<Mind>>;
