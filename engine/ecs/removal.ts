import type { Entity } from "./component.ts";
import type { Ids } from "./ids.ts";
import type { Sleepers } from "./sleepers.ts";
import type { Table } from "./table.ts";
import type { Tables } from "./tables.ts";

export type Hook = (entity: Entity) => void;

/** Takes components from entities, and entities from the world, and calls the hooks for both. */
export class Removal {
  readonly removeHooks: [Table, Hook][] = [];
  readonly despawnHooks: Hook[] = [];
  /** Parts of the engine forget an entity in these, after the game's hooks. Each may be called twice, and may despawn more. */
  readonly cleanUps: Hook[] = [];
  /** Called once for each entity, when no more hooks or clean-ups can follow. */
  readonly lastCleanUps: Hook[] = [];
  readonly #ids: Ids;
  readonly #tables: Tables;
  readonly #sleepers: Sleepers;
  /** The components for which a despawn has called the remove hooks, so that a later `remove` does not call them again. */
  readonly #leaving = new Map<Entity, Set<Table>>();

  constructor(ids: Ids, tables: Tables, sleepers: Sleepers) {
    this.#ids = ids;
    this.#tables = tables;
    this.#sleepers = sleepers;
  }

  removeComponent(entity: Entity, table: Table, callHooks = true): void {
    if (table.has(entity)) {
      table.removeMember(entity);
      if (callHooks && !this.#leaving.get(entity)?.has(table))
        for (const [watched, hook] of this.removeHooks) if (watched === table) hook(entity);
    }
    // A hook may have put it back.
    if (!table.has(entity)) table.clear(entity);
    if (table.component.cascade) this.#sleepers.followHolder(entity);
  }

  /** Removes `entities` and their dependants at once, and calls none of the game's hooks. */
  erase(entities: readonly Entity[]): void {
    const { despawned, alive } = this.#ids;
    const waiting = [...despawned];
    despawned.clear();
    for (const entity of entities) despawned.add(entity);
    this.removeDespawned(false);
    for (const entity of waiting) if (alive[entity]) despawned.add(entity);
  }

  /** Frees ids last, so that a hook cannot reuse an id that is still referenced. */
  removeDespawned(callHooks = true): void {
    const { despawned, alive } = this.#ids;
    for (let done = 0; done < despawned.size; ) {
      let place = 0;
      // The loop also reaches the entities that are despawned during it.
      for (const entity of despawned) {
        if (place++ < done) continue;
        done++;
        if (callHooks) this.#callHooks(entity);
        this.#despawnDependants(entity);
      }
      for (const entity of [...despawned]) this.#cleanUp(entity, callHooks);
    }
    for (const entity of despawned) {
      for (const cleanUp of this.lastCleanUps) cleanUp(entity);
      this.#sleepers.beforeFree(entity);
      this.#ids.free(entity);
      for (const table of this.#tables.all) {
        table.clear(entity);
        table.links?.release(entity);
      }
    }
    for (const { references } of this.#tables.all)
      for (const column of references) column.forget(alive, this.#ids.last + 1);
    despawned.clear();
    this.#leaving.clear();
  }

  #callHooks(entity: Entity): void {
    for (const hook of this.despawnHooks) hook(entity);
    if (this.removeHooks.length === 0) return;
    const due = this.removeHooks.filter(([table]) => table.has(entity));
    this.#leaving.set(entity, new Set(due.map(([table]) => table)));
    for (const [, hook] of due) hook(entity);
  }

  #despawnDependants(target: Entity): void {
    for (const { component, links } of this.#tables.relations)
      if (component.cascade)
        for (const source of links?.sources(target) ?? []) this.#ids.despawned.add(source);
  }

  #cleanUp(entity: Entity, callHooks: boolean): void {
    for (const cleanUp of this.cleanUps) cleanUp(entity);
    // A later entity's hook may have linked something to this one.
    this.#despawnDependants(entity);
    for (const table of this.#tables.relations)
      for (const source of table.links?.sources(entity) ?? [])
        if (!this.#ids.despawned.has(source)) this.removeComponent(source, table, callHooks);
  }
}
