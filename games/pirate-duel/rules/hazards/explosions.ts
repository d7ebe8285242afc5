// What kegs, cannon, lanterns, fire and the sea do to each other, and to whoever is in the way.

import {
  DIRECTIONS,
  type Direction,
  distance,
  type Entity,
  neighbor,
  type Point,
  type System,
} from "keelson";
import { LEGEND, type ShipTile } from "../../content/tiles.ts";
import type { Duel } from "../duel.ts";
import type { Harm } from "../events.ts";
import { FLARE_TICKS } from "./fire.ts";

/** Time to finish a swing and still walk clear, or with a short one, to go at once. */
export const FUSE_TICKS = { keg: 120, cannon: 90, short: 66, chained: 30 };
const FLARES = 5;
/** For a fresh fire. Tar passes on as much as it was given. */
const HEAT = 2;
/** The chance, in per cent, that fire catches on bare wood beside it. */
const CATCHES = 45;
const DICE: Readonly<Record<Harm, readonly [count: number, sides: number]>> = {
  blast: [2, 4],
  cannon: [2, 6],
  fire: [1, 2],
  sea: [1, 6],
};
const SIDES: readonly Direction[] = ["n", "e", "s", "w"];

/** Burns down the fuses and the fires. */
export function smouldering(duel: Duel): System {
  const { props, flames } = duel;
  const fuses = props.fuse.system((prop) => goOff(duel, prop));
  const fires = flames.flare.system((fire) => flare(duel, fire));
  const smoke = flames.clearing.system((cloud) => flames.clear(cloud));
  return function hazards() {
    // Smoke first, or one that clears in this tick could be topped up and then lost.
    smoke();
    fuses();
    fires();
  };
}

/** A blow, a shot, a blast or a flame reaches a prop. `by` is 0 unless a fighter did it. */
export function strikeProp(duel: Duel, prop: Entity, by: Entity, fuse?: number): void {
  const { world, props, movement } = duel;
  if (!props.has(prop)) return;
  const [kind, at] = [props.kind(prop), movement.position(prop)];
  if (props.hasFuse(prop)) {
    if (!props.idle(prop)) return;
    const short = by !== 0 && duel.roster.knacks(by).fireproof;
    props.light(prop, fuse ?? FUSE_TICKS[short ? "short" : kind === "keg" ? "keg" : "cannon"]);
    world.emit({ type: "lit", prop: kind, fighter: by || null, ...at });
    return;
  }
  wreck(duel, prop);
  world.emit({ type: "broken", prop: kind, fighter: by || null, ...at });
  if (kind !== "lantern") return;
  duel.flames.kindle(at, HEAT);
  for (const cell of around(duel, at, SIDES))
    if (duel.deck.map.at(cell).fuel) duel.flames.kindle(cell, HEAT - 1);
}

export function harm(duel: Duel, fighter: Entity, by: Harm): void {
  const { world, roster, combat } = duel;
  if (!fighter || !roster.stands(fighter) || (by !== "sea" && roster.knacks(fighter).fireproof)) return;
  const [count, sides] = DICE[by];
  const damage = world.random("hazard").roll(sides, count);
  world.emit({ type: "harm", fighter, by, damage });
  combat.damage(fighter, damage);
}

/** A common sailor swims for it. A captain, a player or a shipmate is hurt, and hauled out at the boat. */
export function goOverboard(duel: Duel, fighter: Entity): void {
  const { world, roster, deck, movement, endings } = duel;
  world.emit({ type: "overboard", fighter, ...movement.position(fighter) });
  if (roster.kind(fighter) && !roster.follows(fighter)) {
    endings.swim(fighter);
    return;
  }
  harm(duel, fighter, "sea");
  const [boat] = deck.marked("exit");
  const berth = boat && deck.nearby(boat).find((cell) => !movement.occupant(cell));
  if (berth && roster.stands(fighter)) movement.place(fighter, berth);
}

function goOff(duel: Duel, prop: Entity): void {
  const { world, props, flames, movement, deck } = duel;
  const [at, area] = [movement.position(prop), props.area(prop)];
  const keg = props.kind(prop) === "keg";
  world.emit({ type: keg ? "blast" : "cannonade", ...at, to: (!keg && area.at(-1)) || at });
  wreck(duel, prop, keg ? ashes(duel) : LEGEND.c);
  for (const cell of area) {
    harm(duel, movement.occupant(cell), keg ? "blast" : "cannon");
    strikeProp(duel, props.at(cell), 0, FUSE_TICKS.chained);
    const { solid, fuel } = deck.map.at(cell);
    const near = distance(at, cell) <= (keg ? 1 : 3);
    if (near && !solid) flames.puff(cell);
    if (keg && (fuel === "tar" || (fuel && near && world.random("hazard").chance(CATCHES))))
      flames.kindle(cell, 1);
  }
}

function flare(duel: Duel, fire: Entity): void {
  const { flames, movement, deck } = duel;
  const at = movement.position(fire);
  if (flames.fire.flares[fire] === FLARES) {
    deck.map.set(at, ashes(duel));
    flames.clear(fire);
    flames.puff(at);
    return;
  }
  if (flames.fire.flares[fire]++ === 0) spread(duel, at, flames.fire.heat[fire]);
  flames.flare.start(fire, FLARE_TICKS);
  harm(duel, movement.occupant(at), "fire");
}

function spread(duel: Duel, from: Point, heat: number): void {
  const { world, flames, props, deck } = duel;
  for (const cell of around(duel, from, DIRECTIONS)) {
    const { fuel } = deck.map.at(cell);
    const square = cell.x === from.x || cell.y === from.y;
    if (fuel === "tar") flames.kindle(cell, heat);
    else if (!fuel) strikeProp(duel, props.at(cell), 0);
    else if (square && heat > 0 && world.random("hazard").chance(CATCHES)) flames.kindle(cell, heat - 1);
  }
}

function wreck(duel: Duel, prop: Entity, leaves = ashes(duel)): void {
  const at = duel.movement.position(prop);
  duel.props.retire(prop);
  duel.deck.map.set(at, leaves);
}

const ashes = ({ deck }: Duel): ShipTile => (deck.kind === "cave" ? LEGEND.s : LEGEND.x);

function around({ deck }: Duel, from: Point, ways: readonly Direction[]): Point[] {
  return ways.map((way) => neighbor(from, way)).filter((cell) => deck.map.contains(cell));
}
