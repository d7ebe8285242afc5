import type { Entity } from "../ecs/component.ts";
import { DIRECTIONS, distance, neighbor, type Point } from "./direction.ts";
import type { Movement } from "./movement.ts";

/** The cell where `entity` can stand that is the shortest walk from `wanted`, or with no such walk the nearest. */
export function freeCellNear(movement: Movement, wanted: Point, entity: Entity): Point {
  const { map } = movement;
  const isFree = (cell: Point): boolean => (movement.occupant(cell) || entity) === entity;
  const cells = new Map([[map.index(wanted), wanted]]);
  if (!movement.isOpen(entity, wanted)) cells.clear();
  // The loop also reaches the cells that are added during it.
  for (const cell of cells.values()) {
    if (isFree(cell)) return cell;
    const steps = DIRECTIONS.filter((_, heading) => movement.hasExit(entity, cell.x, cell.y, heading));
    for (const next of steps.map((step) => neighbor(cell, step))) cells.set(map.index(next), next);
  }
  const free = map.find(() => true).filter((cell) => movement.isOpen(entity, cell) && isFree(cell));
  if (free.length === 0) throw new Error(`There is no free cell on the map for entity ${entity}.`);
  return nearest(free, wanted);
}

export function nearest(cells: readonly Point[], to: Point): Point {
  return cells.reduce((best, cell) => (distance(cell, to) < distance(best, to) ? cell : best));
}
