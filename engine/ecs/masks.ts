import { $internal, type World as Ecs, type InternalWorld } from "bitecs";
import type { Rows } from "../snapshot/section.ts";
import type { Entity } from "./component.ts";

/**
 * Finds the entities whose components have changed. A game may add one through bitecs, so only bitecs knows: it keeps a
 * word of bits for each entity, and comparing those costs far less than asking about each component.
 */
export class Masks {
  /** An array for every 31 components, with holes for entities that never had one of them. */
  readonly #words: readonly (readonly number[])[];
  readonly #seen: Int32Array[] = [];
  readonly #ids: number;

  constructor(ecs: Ecs, ids: number) {
    this.#words = (ecs as InternalWorld)[$internal].entityMasks;
    this.#ids = ids;
  }

  /**
   * Calls `changed` for each entity in `rows` whose components are not as at the last call, perhaps more than
   * once. If `changed` throws, that entity still counts as changed.
   */
  forEachChanged(rows: Rows, changed: (entity: Entity) => void): void {
    for (const [i, words] of this.#words.entries()) {
      this.#seen[i] ??= new Int32Array(this.#ids);
      const seen = this.#seen[i];
      const notice = (entity: Entity): void => {
        changed(entity);
        seen[entity] = words[entity];
      };
      if (typeof rows === "number") {
        let entity = changeBelow(Math.min(words.length, seen.length), words, seen);
        for (; entity > 0; entity = changeBelow(entity, words, seen)) notice(entity);
      } else {
        for (const entity of rows)
          if (entity < words.length && (words[entity] | 0) !== seen[entity]) notice(entity);
      }
    }
  }
}

/** The highest entity below `end` whose word is not as `seen`, if that is above 0. */
function changeBelow(end: number, words: readonly number[], seen: Int32Array): Entity {
  let entity = end - 1;
  while (entity > 0 && (words[entity] | 0) === seen[entity]) entity--;
  return entity;
}
