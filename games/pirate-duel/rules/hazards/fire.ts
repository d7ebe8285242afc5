import { component, DIRECTIONS, type Direction, distance, type Entity, neighbor, type Point } from "keelson";
import { SIGNS } from "../../content/signs.ts";
import type { Deck } from "../deck.ts";
import { cellIsLit, DARK_SIGHT } from "../duel.ts";
import { movementPlugin, onStep } from "../movement.ts";
import type { DuelWorld } from "../world.ts";
import { explosionsPlugin, onBlast, onLanternBroken } from "./explosions.ts";
import { hazardsPlugin } from "./hazards.ts";
import { ashesOn, canBurn, propsPlugin } from "./props.ts";
import { smokePlugin } from "./smoke.ts";

/** With this many fires on deck, no more start. */
const MOST_FIRES = 24;
/** The warning before a cell burns, and the time between its flare-ups. */
export const FLARE_TICKS = 45;
const FLARES = 5;
/** The heat of a lantern's fire. Wood takes one off, and tar passes it all on. */
const LANTERN_HEAT = 2;
/** The chance, in per cent, that bare wood catches fire. */
const CATCH_CHANCE = 45;
const SIDES: readonly Direction[] = ["n", "e", "s", "w"];

const Fire = component("fire", {
  /** How many more cells of bare wood it can spread across. */
  heat: Uint8Array,
  /** How often it has flared. At 0 it is only a warning. */
  flares: Uint8Array,
  since: Int32Array,
});

export interface Fires {
  burning(cell: Point): boolean;
  /** Starts a fire on `cell`, if it has anything to burn. It spreads across `heat` cells of bare wood. */
  kindle(cell: Point, heat?: number): void;
}

/** Fire, which starts from lanterns and kegs, spreads, lights its surroundings, and leaves ashes and smoke. */
export function firePlugin(world: DuelWorld): Fires {
  const { deck } = world;
  const mostFires = canBurn(deck) ? MOST_FIRES : 0;
  const movement = world.use(movementPlugin);
  const hazards = world.use(hazardsPlugin);
  const props = world.use(propsPlugin);
  const smoke = world.use(smokePlugin);
  const explosions = world.use(explosionsPlugin);
  const { heat, flares, since } = world.store(Fire);
  const fires = world.liveQuery(Fire);
  const dice = world.random("hazard");
  const burn = hazards.define({ name: "fire", dice: [1, 2], text: "The fire burns", mark: SIGNS.embers });
  const nextFlare = world.timer("flare", "resolve", flare);

  const fireAt = (cell: Point): Entity => movement.thingsAt(cell, Fire)[0] ?? 0;
  const burning = (cell: Point): boolean => fires().length > 0 && flares[fireAt(cell)] > 0;
  const around = (from: Point, ways: readonly Direction[]): Point[] =>
    ways.map((way) => neighbor(from, way)).filter((cell) => deck.map.contains(cell));

  function ignite(cell: Point, heat: number): void {
    if (fireAt(cell) || fires().length >= mostFires) return;
    const fire = world.spawn();
    movement.put(fire, cell);
    world.add(fire, Fire, { heat, since: world.tick });
    nextFlare.start(fire, FLARE_TICKS);
  }

  function flare(fire: Entity): void {
    const at = movement.position(fire);
    if (flares[fire] === FLARES) {
      deck.map.set(at, ashesOn(deck));
      world.remove(fire, Fire);
      world.despawn(fire);
      smoke.add(at);
      return;
    }
    if (flares[fire]++ === 0) spread(at, heat[fire]);
    nextFlare.start(fire, FLARE_TICKS);
    burn(movement.occupant(at));
  }

  function spread(from: Point, heat: number): void {
    for (const cell of around(from, DIRECTIONS)) {
      const { fuel } = deck.map.at(cell);
      const diagonal = cell.x !== from.x && cell.y !== from.y;
      if (fuel === "tar") ignite(cell, heat);
      else if (!fuel) explosions.strike(props.at(cell), 0);
      else if (!diagonal && heat > 0 && dice.chance(CATCH_CHANCE)) ignite(cell, heat - 1);
    }
  }

  world.use(onLanternBroken).add((at) => {
    ignite(at, LANTERN_HEAT);
    for (const cell of around(at, SIDES)) if (deck.map.at(cell).fuel) ignite(cell, LANTERN_HEAT - 1);
  });
  world.use(onBlast).add((cell, keg) => {
    const { fuel } = deck.map.at(cell);
    if (fuel === "tar" || (fuel && distance(keg, cell) <= 1 && dice.chance(CATCH_CHANCE))) ignite(cell, 1);
  });
  world.use(onStep).add((fighter, to) => burning(to) && burn(fighter));
  world
    .use(cellIsLit)
    .add((cell, lit) => lit || fires().some((fire) => distance(movement.position(fire), cell) < DARK_SIGHT));
  hazards.addDangers(fires, (fire) => [{ ...movement.position(fire), by: "fire", since: since[fire] }]);
  return { burning, kindle: (cell, heat = 0) => deck.map.at(cell).fuel && ignite(cell, heat) };
}
// Twice the limit, because a fire that goes out keeps its entity until the tick ends.
firePlugin.entities = (deck: Deck): number => (canBurn(deck) ? 2 * MOST_FIRES : 0);
