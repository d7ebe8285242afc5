// Each captain's own way of using the ship. A ploy picks a cell to go to, and the usual tactics do the rest.

import { DIRECTIONS, distance, neighbor, type Point, type Tactic } from "keelson";
import type { Ploy } from "../../content/vocabulary.ts";
import { sameCell } from "../deck.ts";
import { isLoadedGun, type Mind } from "./mind.ts";

interface PloyRule {
  /** Where to go, if the ploy is possible just now. */
  station(mind: Mind): Point | undefined;
  /** Ticks to wait there for the foe. */
  readonly wait: number;
  /** Ticks from its end until the next try. */
  readonly rest: number;
}

/** A station that has not been reached in this time is given up. */
const WALK_TICKS = 240;
const RETRY_TICKS = 30;
const MOST_STEPS = 16;
/** A foe with no more free cells than this behind them can be driven against the wall. */
const LITTLE_ROOM = 2;

const around = (cell: Point): Point[] => DIRECTIONS.map((way) => neighbor(cell, way));

/** Whether someone at `from` could drive the foe against a wall or over an edge. */
export function foeHasBackToWall({ duel, senses: { foe } }: Mind, from: Point): boolean {
  const [dx, dy] = [Math.sign(foe.x - from.x), Math.sign(foe.y - from.y)];
  for (let cells = 1; cells <= LITTLE_ROOM + 1; cells++)
    if (!duel.deck.open({ x: foe.x + dx * cells, y: foe.y + dy * cells })) return true;
  return false;
}

/** The best of the cells that are within a short walk. By default it is the nearest. */
function pickCell(
  mind: Mind,
  cells: readonly Point[],
  cost = (cell: Point): number => mind.duel.deck.steps(cell, mind.here),
): Point | undefined {
  const { deck } = mind.duel;
  const near = (cell: Point): boolean => deck.open(cell) && deck.steps(cell, mind.here) <= MOST_STEPS;
  return cells
    .filter((cell) => near(cell) && !sameCell(cell, mind.senses.foe) && !mind.fears(cell))
    .sort((a, b) => cost(a) - cost(b))[0];
}

function isNarrow({ duel: { deck } }: Mind, cell: Point): boolean {
  const [n, e, s, w] = (["n", "e", "s", "w"] as const).map((way) => deck.open(neighbor(cell, way)));
  return n === s && e === w && n !== e;
}

const PLOY_RULES: Readonly<Record<Ploy, PloyRule>> = {
  rum: {
    station: (mind) =>
      mind.senses.health < 100
        ? pickCell(
            mind,
            mind.senses.loot.filter(({ rum }) => rum),
          )
        : undefined,
    wait: 0,
    rest: 480,
  },
  /** Circles until the foe's back is to the wall. */
  wall: {
    station(mind) {
      if (!mind.besideFoe) return undefined;
      const cells = around(mind.senses.foe).filter((cell) => foeHasBackToWall(mind, cell));
      return pickCell(mind, cells);
    },
    wait: 0,
    rest: 420,
  },
  /** Takes a loaded gun to the furthest cell that has cover beside it and a view of the foe. */
  snipe: {
    station(mind) {
      const { duel, self, here, senses } = mind;
      const { gear } = duel.combat;
      const item = gear.wanted(self) || gear.held(self);
      if (!isLoadedGun(gear.weapon(item), gear.loaded(item))) return undefined;
      const covered = (cell: Point): boolean =>
        around(cell).some((next) => duel.deck.map.contains(next) && duel.deck.map.at(next).opaque);
      const cells = duel.deck
        .nearby(here)
        .filter((cell) => duel.deck.threatens(cell, senses.foe, gear.weapon(item).reach) && covered(cell));
      return pickCell(mind, cells, (cell) => -distance(cell, senses.foe));
    },
    wait: 0,
    rest: 300,
  },
  /** Holds a doorway or a plank, where nobody can get round. */
  narrows: {
    station: (mind) =>
      pickCell(
        mind,
        mind.duel.deck.floor.filter((cell) => isNarrow(mind, cell)),
      ),
    wait: 300,
    rest: 900,
  },
  ambush: {
    station(mind) {
      const { deck } = mind.duel;
      const hidden = (cell: Point): boolean =>
        !deck.sees(mind.senses.foe, cell) && distance(cell, mind.senses.foe) > 3;
      return pickCell(mind, deck.nearby(mind.here).filter(hidden));
    },
    wait: 240,
    rest: 780,
  },
  /** Waits by a keg, which the `arson` tactic lights once the foe is within its blast. */
  powder: {
    station(mind) {
      if (mind.weapon.kind === "gun" && !mind.gunEmpty) return undefined;
      const { props, duel } = mind;
      const kegs = props.all().filter((prop) => props.kind(prop) === "keg" && props.idle(prop));
      return pickCell(
        mind,
        kegs.flatMap((keg) => around(duel.movement.position(keg))),
      );
    },
    wait: 240,
    rest: 720,
  },
};

/** Begins the personality's ploy when it is due, and ends it when the foe has come or time is up. */
export function planPloy(mind: Mind): void {
  const { plan, personality, senses, now, duel, self } = mind;
  const { ploy } = personality;
  if (!ploy) return;
  const { station, wait, rest } = PLOY_RULES[ploy];
  if (plan.station) {
    const arrived = sameCell(plan.station, mind.here);
    if (arrived) plan.ployAt = Math.min(plan.ployAt, now + wait);
    if (now < plan.ployAt && !(arrived && mind.inReach) && !mind.fears(plan.station)) return;
    plan.station = null;
    plan.ployAt = now + rest;
  } else if (
    now >= plan.ployAt &&
    senses.visible &&
    senses.foe.stance === "ready" &&
    duel.free(self) &&
    now > plan.threatAt
  ) {
    const cell = station(mind);
    plan.station = cell ? { x: cell.x, y: cell.y } : null;
    plan.ployAt = now + (cell ? WALK_TICKS + wait : RETRY_TICKS);
    if (cell) duel.world.emit({ type: "ploy", fighter: self, ploy });
  }
}

export const PLOY_TACTICS = {
  /** Walks to the ploy's station and waits, but not away from a raised blade, since a step counts as a dodge. */
  ploy: {
    score: ({ plan, now }) => Number(plan.station !== null && now > plan.threatAt),
    act: (mind) => mind.walkTo(mind.plan.station ?? undefined),
  },
} satisfies Record<string, Tactic<Mind>>;
