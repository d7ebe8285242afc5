import type { Entity } from "../ecs/component.ts";
import { DIRECTIONS, distance, neighbor, type Point } from "./direction.ts";
import type { Movement } from "./movement.ts";

/** The cell where `entity` can stand that is the shortest walk from `wanted`, or `wanted` itself if there is none. */
export function freeCellNear(movement: Movement, wanted: Point, entity: Entity): Point {
  const { map } = movement;
  const nearer = (a: Point, b: Point): number => distance(a, wanted) - distance(b, wanted);
  const [start = wanted] = map.at(wanted).solid ? map.find((tile) => !tile.solid).sort(nearer) : [];
  const cells = new Map([[map.index(start), start]]);
  // The loop also reaches the cells that are added during it.
  for (const [index, cell] of cells) {
    if ((movement.occupant(cell) || entity) === entity) return cell;
    const steps = DIRECTIONS.filter((_, heading) => map.exits()[index] & (1 << heading));
    for (const next of steps.map((step) => neighbor(cell, step))) cells.set(map.index(next), next);
  }
  return wanted;
}
