import { type World as Ecs, Not, observe, onAdd, onRemove, type QueryTerm, query } from "bitecs";
import { Sections } from "../snapshot/sections.ts";
import type { Component, Entity, Exclusion, Fields, Store, Values } from "./component.ts";
import { Ids } from "./ids.ts";
import type { Table } from "./table.ts";
import { Tables } from "./tables.ts";

type Hook = (entity: Entity) => void;
type Terms = [Component | Exclusion, ...(Component | Exclusion)[]];

/** The base class of `World`: which entities exist, and which components each has. */
export class Entities {
  /** The most entities that can exist at once. */
  readonly capacity: number;
  /**
   * The bitecs world, whose components are the stores: `query(world.ecs, [world.store(A)])`. bitecs orders
   * results by history, which no snapshot holds, so a simulation must sort a copy of them.
   */
  readonly ecs: Ecs;
  /** @internal */
  readonly sections = new Sections(() => this.tables.refreshMembers());
  /** @internal */
  readonly ids: Ids;
  /** @internal */
  protected readonly tables: Tables;
  readonly #alive: Uint8Array;
  readonly #addHooks: [Table, Hook][] = [];
  readonly #removeHooks: [Table, Hook][] = [];
  readonly #despawnHooks: Hook[] = [];
  readonly #cleanUps: Hook[] = [];
  /** The components for which a despawn has called the remove hooks, so that a later `remove` does not call them again. */
  readonly #leaving = new Map<Entity, Set<Table>>();

  constructor(capacity: number) {
    if (!Number.isInteger(capacity) || capacity < 1) {
      throw new RangeError(`A world cannot hold ${capacity} entities: give a whole capacity from 1.`);
    }
    this.capacity = capacity;
    this.ids = new Ids(capacity);
    this.ecs = this.ids.ecs;
    this.#alive = this.ids.alive;
    this.sections.add("entities", this.ids);
    this.tables = new Tables(this.ids, this.sections);
  }

  /** Makes an entity with no components. A freed id is reused only when no other is left. */
  spawn(): Entity {
    this.assertRoom(1);
    return this.ids.take();
  }

  /** Removes `entity`, its components and its timers when the tick ends, so it is safe to call in a loop. */
  despawn(entity: Entity): void {
    this.assertAlive(entity);
    this.ids.despawned.add(entity);
  }

  /** Whether `entity` was spawned and has not been removed. */
  alive(entity: Entity): boolean {
    return this.#alive[entity] === 1;
  }

  /** Every entity, by rising id. */
  entities(): Entity[] {
    return Array.from({ length: this.ids.last }, (_, i) => i + 1).filter((entity) => this.alive(entity));
  }

  /** The components that `entity` has, in order of name. */
  componentsOf(entity: Entity): Component[] {
    this.assertAlive(entity);
    const tables = [...this.tables.all].filter((table) => table.has(entity));
    return tables.map(({ component }) => component).sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  /** This world's arrays for `component`. Fetch them once, outside your systems: a restore keeps them. */
  store<F extends Fields>(component: Component<F>): Store<F> {
    return this.tables.of(component).store as Store<F>;
  }

  /**
   * Gives `entity` a component, or changes the one it has. Numbers left out of a new one are 0.
   * If any value does not fit, it throws and changes nothing.
   */
  add<F extends Fields>(entity: Entity, component: Component<F>, values: Values<F> = {}): void {
    this.assertAlive(entity);
    const table = this.tables.of(component);
    if (!table.add(entity, values)) return;
    for (const [watched, hook] of this.#addHooks) if (watched === table) hook(entity);
  }

  /** Takes a component away from `entity`, and zeroes its fields. */
  remove(entity: Entity, component: Component): void {
    this.assertAlive(entity);
    const table = this.tables.of(component);
    if (table.has(entity)) {
      table.removeMember(entity);
      if (!this.#leaving.get(entity)?.has(table))
        for (const [watched, hook] of this.#removeHooks) if (watched === table) hook(entity);
    }
    // A hook may have put it back.
    if (!table.has(entity)) table.clear(entity);
  }

  /** Whether `entity` has `component`. */
  has(entity: Entity, component: Component): boolean {
    this.assertAlive(entity);
    return this.tables.of(component).has(entity);
  }

  /** The entities that have each component and no `not(component)`, by rising id. The array is yours. */
  query(...terms: Terms): Entity[] {
    // bitecs orders by history, which even a view's query can change.
    return Array.from(query(this.ecs, this.#translate(terms))).sort((a, b) => a - b);
  }

  /** A `query` for every tick: make it once, and calling it costs nothing until its result changes. */
  liveQuery(...terms: Terms): () => readonly Entity[] {
    let result: readonly Entity[] | undefined;
    let watching = false;
    const forget = (): void => {
      result = undefined;
    };
    const refresh = (): readonly Entity[] => {
      // Start observing only now, or bitecs would report every change made during the set-up.
      if (!watching)
        for (const change of [onAdd, onRemove]) observe(this.ecs, change(...this.#translate(terms)), forget);
      watching = true;
      result = this.query(...terms);
      return result;
    };
    return () => result ?? refresh();
  }

  /** Calls `hook` when `add` gives an entity `component`, once its fields are set. A restore calls no hook. */
  onAdd(component: Component, hook: (entity: Entity) => void): void {
    this.#addHooks.push([this.tables.of(component), hook]);
  }

  /** Calls `hook` when an entity loses `component` to `remove` or a despawn, while its fields can be read. */
  onRemove(component: Component, hook: (entity: Entity) => void): void {
    this.#removeHooks.push([this.tables.of(component), hook]);
  }

  /** Calls `hook` for each despawned entity as the tick ends, while it still has its place and its gear. */
  onDespawn(hook: (entity: Entity) => void): void {
    this.#despawnHooks.push(hook);
  }

  /** @internal Lets a part of the engine forget an entity, after the game's hooks. It may be called twice. */
  onCleanUp(cleanUp: Hook): void {
    this.#cleanUps.push(cleanUp);
  }

  /** @internal */
  assertAlive(entity: Entity): void {
    if (this.#alive[entity] !== 1) throw stale(entity);
  }

  /** @internal */
  assertRoom(entities: number): void {
    if (this.ids.room >= entities) return;
    throw new RangeError(
      `The world is full at ${this.capacity} entities: raise its capacity or despawn some.`,
    );
  }

  /** @internal Throws if `add` would, so that a change of several components can check them all first. */
  assertFits<F extends Fields>(component: Component<F>, values: Values<F>): void {
    this.tables.of(component).check(values);
  }

  /** @internal Frees ids last, so that a hook cannot reuse an id that is still referenced. */
  protected removeDespawned(): void {
    const { despawned } = this.ids;
    for (let done = 0; done < despawned.size; ) {
      const leaving = [...despawned];
      for (; done < leaving.length; done++) this.#callDespawnHooks(leaving[done]);
      for (const entity of leaving) for (const cleanUp of this.#cleanUps) cleanUp(entity);
    }
    for (const entity of despawned) {
      this.ids.free(entity);
      for (const table of this.tables.all) table.clear(entity);
    }
    despawned.clear();
    this.#leaving.clear();
    for (const { references } of this.tables.all)
      for (const column of references) column.forget(this.#alive, this.ids.last + 1);
  }

  #callDespawnHooks(entity: Entity): void {
    for (const hook of this.#despawnHooks) hook(entity);
    if (this.#removeHooks.length === 0) return;
    const due = this.#removeHooks.filter(([table]) => table.has(entity));
    this.#leaving.set(entity, new Set(due.map(([table]) => table)));
    for (const [, hook] of due) hook(entity);
  }

  #translate(terms: Terms): QueryTerm[] {
    return terms.map((term) => ("excludes" in term ? Not(this.store(term.excludes)) : this.store(term)));
  }
}

function stale(entity: Entity): Error {
  return new Error(
    `Entity ${entity} is not in this world: check world.alive(entity) before using a kept id.`,
  );
}
