import { $internal, type World as Ecs, type InternalWorld } from "bitecs";
import type { Entity } from "./component.ts";

/**
 * Finds the entities whose components have changed. A game may add one through bitecs, so only bitecs knows: it keeps a
 * word of bits for each entity, and comparing those costs far less than asking about each component.
 */
export class Masks {
  /** A row for every 31 components, with holes for entities that never had one of them. */
  readonly #rows: readonly (readonly number[])[];
  readonly #seen: Int32Array[] = [];
  readonly #ids: number;

  constructor(ecs: Ecs, ids: number) {
    this.#rows = (ecs as InternalWorld)[$internal].entityMasks;
    this.#ids = ids;
  }

  /** Calls `changed` for each entity whose components are not as at the last call, perhaps more than once. */
  forEachChanged(changed: (entity: Entity) => void): void {
    for (const [i, row] of this.#rows.entries()) {
      this.#seen[i] ??= new Int32Array(this.#ids);
      const seen = this.#seen[i];
      let entity = changeBelow(Math.min(row.length, seen.length), row, seen);
      for (; entity > 0; entity = changeBelow(entity, row, seen)) {
        seen[entity] = row[entity];
        changed(entity);
      }
    }
  }
}

/** The highest entity below `end` whose word is not as `seen`, if that is above 0. */
function changeBelow(end: number, row: readonly number[], seen: Int32Array): Entity {
  let entity = end - 1;
  while (entity > 0 && (row[entity] | 0) === seen[entity]) entity--;
  return entity;
}
