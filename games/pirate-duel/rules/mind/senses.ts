import { distance, type Entity, type Point } from "keelson";
import { type Deck, sameCell } from "../deck.ts";
import type { Duel, Stance } from "../duel.ts";
import type { LootSpot } from "../loot.ts";

export const THOUGHT_TICKS = 5;
const LONG_AGO = -99;

/** A foe, as seen at one moment. */
interface Sighting extends Point {
  readonly id: Entity;
  readonly tick: number;
  readonly stance: Stance;
  /** The tick at which the stance will end. */
  readonly until: number;
  /** Their latest move is meant for us. */
  readonly atUs: boolean;
  readonly down: boolean;
  /** The tick at which the round of their last attack is over. */
  readonly restedAt: number;
  readonly gun: boolean;
  readonly reach: number;
  readonly loaded: boolean;
  /** The tick of the last step they were seen to take towards us. */
  readonly advancedAt: number;
  /** And of the last in any other direction. */
  readonly retreatedAt: number;
}

interface Observation {
  foe: Sighting | null;
  health: number;
  loot: readonly LootSpot[];
}

/** All that a mind knows of the fight, which is what it saw one reaction time ago. It is plain data. */
export interface Senses {
  /** The last sighting that is old enough to act on. Before the first, it is the place where a foe came aboard. */
  foe: Sighting;
  /** Whether the foe was in sight one reaction time ago. */
  visible: boolean;
  /** Our own health in per cent, with the same delay. */
  health: number;
  loot: readonly LootSpot[];
  /** A ring buffer of the observations that are too recent to act on, and the index of the latest. */
  readonly inFlight: readonly Observation[];
  latest: number;
}

/** What anyone knows on coming aboard: the deck's plan. A spare weapon is assumed to be a blade until it is seen. */
export function firstSenses(duel: Duel, self: Entity, reaction: number): Senses {
  const { deck, roster } = duel;
  const id = duel.opponent(self);
  const { x, y } = deck.starts(roster.team(id))[0] ?? duel.movement.position(self);
  const spots = (role: "rum" | "spare"): LootSpot[] =>
    deck.marked(role).map(({ x, y }) => ({ x, y, rum: role === "rum", blade: role === "spare" }));
  const loot = [...spots("rum"), ...spots("spare")];
  return {
    foe: {
      id,
      x,
      y,
      tick: 0,
      stance: "ready",
      until: 0,
      atUs: false,
      down: false,
      restedAt: 0,
      gun: false,
      reach: 1,
      loaded: true,
      advancedAt: LONG_AGO,
      retreatedAt: LONG_AGO,
    },
    visible: false,
    health: 100,
    loot,
    inFlight: Array.from({ length: reaction / THOUGHT_TICKS }, () => ({ foe: null, health: 100, loot })),
    latest: 0,
  };
}

/** Makes the oldest observation the current one, and replaces it with a new one from `here`. */
export function perceive(
  senses: Senses,
  duel: Duel,
  self: Entity,
  here: Point,
  onDeck: readonly LootSpot[],
): void {
  const { foe, loot } = senses.inFlight[senses.latest];
  senses.latest = (senses.latest + 1) % senses.inFlight.length;
  const observation = senses.inFlight[senses.latest];
  senses.foe = observation.foe ?? senses.foe;
  senses.visible = observation.foe !== null;
  senses.health = observation.health;
  senses.loot = observation.loot;
  observation.foe = sight(duel, self, here, foe);
  observation.health = duel.health(self);
  observation.loot = loot === onDeck ? loot : lookForLoot(duel.deck, here, loot, onDeck);
}

/** The nearest foe in sight. A tie goes to the one already being watched. */
function sight(duel: Duel, self: Entity, here: Point, before: Sighting | null): Sighting | null {
  const { roster, movement } = duel;
  let id = 0;
  let there = here;
  for (const other of roster.standing()) {
    if (!roster.foes(self, other) || roster.isPrisoner(other) || !duel.sees(self, other)) continue;
    const cell = movement.position(other);
    if (id && distance(here, cell) >= distance(here, there) + Number(other === before?.id)) continue;
    id = other;
    there = cell;
  }
  if (!id) return null;
  const { tick } = duel.world;
  let advancedAt = LONG_AGO;
  let retreatedAt = LONG_AGO;
  if (before?.id === id) {
    if (sameCell(before, there)) ({ advancedAt, retreatedAt } = before);
    else if (distance(here, there) < distance(here, before)) advancedAt = tick;
    else retreatedAt = tick;
  }
  const stance = duel.shownStance(id, self);
  const { kind, reach } = duel.weapon(id);
  return {
    id,
    x: there.x,
    y: there.y,
    tick,
    stance,
    until: stance === "ready" ? tick : tick + duel.stanceLeft(id),
    atUs: duel.moves.target(id) === self,
    down: duel.guard.down(id),
    restedAt: tick + duel.combat.roundLeft(id),
    gun: kind === "gun",
    reach,
    loaded: duel.loaded(id),
    advancedAt,
    retreatedAt,
  };
}

/** What is in sight is known, and the rest is believed to lie where it did. */
function lookForLoot(
  deck: Deck,
  here: Point,
  believed: readonly LootSpot[],
  actual: readonly LootSpot[],
): readonly LootSpot[] {
  for (const spot of believed) {
    if (!among(actual, spot) && deck.sees(here, spot))
      return lookForLoot(deck, here, believed.toSpliced(believed.indexOf(spot), 1), actual);
  }
  for (const spot of actual) {
    if (!among(believed, spot) && deck.sees(here, spot))
      return lookForLoot(deck, here, [...believed, spot], actual);
  }
  // Return the same list object if possible, so that later calls can compare by identity.
  return believed.length === actual.length && sameSpots(believed, actual) ? actual : believed;
}

function sameSpots(a: readonly LootSpot[], b: readonly LootSpot[]): boolean {
  return a.every((spot, i) => sameSpot(spot, b[i]));
}

function among(spots: readonly LootSpot[], spot: LootSpot): boolean {
  for (const other of spots) if (sameSpot(spot, other)) return true;
  return false;
}

function sameSpot(a: LootSpot, b: LootSpot): boolean {
  return a.x === b.x && a.y === b.y && a.rum === b.rum && a.blade === b.blade;
}
