// The engine's Movement, and hooks for the rules that decide and follow a step.

import { type Entity, Movement, type Point } from "keelson";
import { hook, modifier } from "./hooks.ts";
import type { DuelWorld } from "./world.ts";

/** Ticks that a fighter's next straight step takes, or 0 while they cannot walk. */
export const nextStepTicks = modifier<number>();
/** A fighter has entered a cell, by any means. */
export const onStep = hook<[to: Point]>();
/** Whether a rule has dealt with a fighter's walking into another. */
export const bumpHandled = modifier<boolean, [other: Entity]>();

export function movementPlugin(world: DuelWorld): Movement {
  const [pace, stepped, bumped] = [world.use(nextStepTicks), world.use(onStep), world.use(bumpHandled)];
  return new Movement(world, world.deck.map, {
    pace: (fighter) => pace.apply(fighter, 0),
    stepped: (fighter, to) => stepped.run(fighter, to),
    bumped: (fighter, _cell, other) => other !== 0 && bumped.apply(fighter, false, other),
  });
}

/** Moves a fighter straight to a free cell, which has the same effects as stepping into it. */
export function arrive(world: DuelWorld, fighter: Entity, cell: Point): void {
  world.use(movementPlugin).place(fighter, cell);
  world.use(onStep).run(fighter, cell);
}
