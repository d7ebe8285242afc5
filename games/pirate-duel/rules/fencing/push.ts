import { type Direction, type Entity, neighbor, type Point, towards } from "keelson";
import type { Duel } from "../duel.ts";
import { seaPlugin } from "../hazards/sea.ts";
import { modifier } from "../hooks.ts";

/** Whether a fighter's attacks can push a foe, as a shove can. The screen warns by it. */
export const attackPushes = modifier<boolean>();

/** The way that a push from `fighter` would send `target`. */
export function pushDirection({ movement }: Duel, fighter: Entity, target: Entity): Direction | undefined {
  const [from, to] = [movement.position(fighter), movement.position(target)];
  const step: Point = { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
  return towards({ x: 0, y: 0 }, step);
}

/** Whether that push would send `target` overboard. Nobody falls out of the boat. */
export function onBrink(duel: Duel, fighter: Entity, target: Entity): boolean {
  const way = pushDirection(duel, fighter, target);
  const cell = duel.movement.position(target);
  return way !== undefined && duel.deck.brink(neighbor(cell, way)) && duel.deck.map.at(cell).role !== "exit";
}

/** What came of a push. A rower is `unmoved`, so that nobody can be kept from rowing. */
export type Pushed = "moved" | "pinned" | "overboard" | "unmoved";

/** Pushes `target` one cell away from `fighter`. */
export function push(duel: Duel, fighter: Entity, target: Entity): Pushed {
  if (duel.endings.flight.running(target)) return "unmoved";
  const way = pushDirection(duel, fighter, target);
  if (!onBrink(duel, fighter, target)) return way && duel.movement.push(target, way) ? "moved" : "pinned";
  interrupt(duel, target);
  duel.world.use(seaPlugin).goOverboard(target);
  return "overboard";
}

/** Pushes `target` up to `cells` cells, until something stops them. */
export function throwBack(duel: Duel, fighter: Entity, target: Entity, cells: number): Pushed {
  let pushed: Pushed = "moved";
  for (let cell = 0; cell < cells && pushed === "moved" && duel.roster.stands(target); cell++)
    pushed = push(duel, fighter, target);
  return pushed;
}

/** Like `push`, but a fighter with a short weapon steps after a lone foe, to stay in reach. */
export function pushAndFollow(duel: Duel, fighter: Entity, target: Entity): Pushed {
  const way = pushDirection(duel, fighter, target);
  const pushed = push(duel, fighter, target);
  // In a crowd, the step could be on to a marked cell.
  const crowd = duel.roster.isCrew(fighter) || duel.roster.isCrew(target);
  if (pushed === "moved" && way && !crowd && duel.weapon(fighter).reach === 1)
    duel.movement.push(fighter, way);
  return pushed;
}

export function knockDown(duel: Duel, fighter: Entity): void {
  if (!duel.roster.stands(fighter) || duel.endings.flight.running(fighter)) return;
  interrupt(duel, fighter);
  duel.guard.knockDown(fighter);
  duel.world.emit({ type: "down", fighter });
}

/** Staggers a fighter, unless they are already worse off. */
export function stagger(duel: Duel, fighter: Entity): void {
  if (!duel.roster.stands(fighter) || duel.endings.flight.running(fighter)) return;
  if (duel.guard.posture(fighter) === "open") return;
  interrupt(duel, fighter);
  duel.guard.setPosture(fighter, "staggered");
}

/** Ends whatever `fighter` had begun. */
export function interrupt({ combat, moves, endings }: Duel, fighter: Entity): void {
  combat.abort(fighter);
  moves.feintOrShove.cancel(fighter);
  endings.flight.cancel(fighter);
}
