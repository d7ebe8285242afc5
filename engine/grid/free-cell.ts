import type { Entity } from "../ecs/component.ts";
import { DIRECTIONS, distance, neighbor, type Point } from "./direction.ts";
import type { Movement } from "./movement.ts";

/** The cell where `entity` can stand that is the shortest walk from `wanted`, or with no such walk the nearest. */
export function freeCellNear(movement: Movement, wanted: Point, entity: Entity): Point {
  const { map } = movement;
  const isFree = (cell: Point): boolean => (movement.occupant(cell) || entity) === entity;
  const cells = new Map(map.at(wanted).solid ? [] : [[map.index(wanted), wanted]]);
  // The loop also reaches the cells that are added during it.
  for (const [index, cell] of cells) {
    if (isFree(cell)) return cell;
    const steps = DIRECTIONS.filter((_, heading) => map.exits()[index] & (1 << heading));
    for (const next of steps.map((step) => neighbor(cell, step))) cells.set(map.index(next), next);
  }
  const free = map.find((tile) => !tile.solid).filter(isFree);
  if (free.length === 0) throw new Error(`There is no free cell on the map for entity ${entity}.`);
  return nearest(free, wanted);
}

export function nearest(cells: readonly Point[], to: Point): Point {
  return cells.reduce((best, cell) => (distance(cell, to) < distance(best, to) ? cell : best));
}
