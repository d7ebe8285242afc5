import type { Entity } from "./component.ts";
import type { Ids } from "./ids.ts";
import type { Tables } from "./tables.ts";

/** One way in which an entity can hold others. */
export interface Holding {
  /** The entity that holds `entity` in this way, or 0. */
  holderOf(entity: Entity): Entity;
  heldBy(holder: Entity): readonly Entity[];
}

/** Works out which level an entity is on: a level holds what is on its map, and each entity holds what it carries. */
export class Holders {
  /** A level's own entity is its own holder, and so is an entity on a map that is no level. */
  onMap: Holding | undefined;
  asGear: Holding | undefined;
  readonly #ids: Ids;
  readonly #tables: Tables;

  constructor(ids: Ids, tables: Tables) {
    this.#ids = ids;
    this.#tables = tables;
  }

  /** The last in the chain of holders of `entity`, or 0 if they form a circle. */
  outermost(entity: Entity): Entity {
    for (let steps = 0, at = entity; steps <= this.#ids.last; steps++) {
      const holder = this.#holderOf(at);
      if (holder === 0 || holder === at) return at;
      at = holder;
    }
    return 0;
  }

  /** `holder` and all that it holds, directly or not, by rising id. */
  withContents(holder: Entity): Entity[] {
    const found = new Set([holder]);
    for (const entity of found) {
      const linked = this.#tables.relations.flatMap(({ links }) => links?.sources(entity) ?? []);
      for (const held of [
        ...(this.onMap?.heldBy(entity) ?? []),
        ...(this.asGear?.heldBy(entity) ?? []),
        ...linked,
      ])
        if (this.#holderOf(held) === entity) found.add(held);
    }
    return [...found].sort((a, b) => a - b);
  }

  /** A place on a map counts first, so a pet that is linked to its owner is on the level where it stands. */
  #holderOf(entity: Entity): Entity {
    const holder = this.onMap?.holderOf(entity) || this.asGear?.holderOf(entity);
    if (holder) return holder;
    for (const { component, links } of this.#tables.relations)
      if (component.cascade && links?.values[entity]) return links.values[entity];
    return 0;
  }
}
