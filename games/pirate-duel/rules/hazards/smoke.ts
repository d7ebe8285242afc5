import { component, distance, type Entity, line, type Point } from "keelson";
import type { Deck } from "../deck.ts";
import { viewIsBlocked } from "../duel.ts";
import { modifier } from "../hooks.ts";
import { movementPlugin } from "../movement.ts";
import type { DuelWorld } from "../world.ts";
import { canBurn } from "./props.ts";

/** With this many cells of smoke on deck, no more appears. */
const MOST_CLOUDS = 32;
const CLEARING_TICKS = 270;

const Cloud = component("smoke", {});

/** Whether smoke hides things from a fighter. */
export const blindedBySmoke = modifier<boolean>();

export interface Smoke {
  clouds(): readonly Entity[];
  /** Fills a cell with smoke, or makes the smoke there last longer. */
  add(cell: Point): void;
  /** Whether there is smoke on the line between two cells. It does not hide a neighbouring cell. */
  between(a: Point, b: Point): boolean;
}

/** Smoke, which blocks sight until it clears. */
export function smokePlugin(world: DuelWorld): Smoke {
  const movement = world.use(movementPlugin);
  const clouds = world.liveQuery(Cloud);
  const clearing = world.timer("clearing", "resolve", (cloud) => {
    world.remove(cloud, Cloud);
    world.despawn(cloud);
  });
  const cloudAt = (cell: Point): Entity => movement.thingsAt(cell, Cloud)[0] ?? 0;

  function add(cell: Point): void {
    if (!cloudAt(cell) && clouds().length >= MOST_CLOUDS) return;
    const cloud = cloudAt(cell) || world.spawn();
    movement.put(cloud, cell);
    world.add(cloud, Cloud);
    clearing.start(cloud, CLEARING_TICKS);
  }

  function between(a: Point, b: Point): boolean {
    return clouds().length > 0 && distance(a, b) > 1 && line(a, b).some(cloudAt);
  }

  world
    .use(viewIsBlocked)
    .add(
      (fighter, blocked, eye, cell) =>
        blocked || (between(eye, cell) && world.use(blindedBySmoke).apply(fighter, true)),
    );
  return { clouds, add, between };
}
// Twice the limit, because a cloud that clears keeps its entity until the tick ends.
smokePlugin.entities = (deck: Deck): number => (canBurn(deck) ? 2 * MOST_CLOUDS : 0);
