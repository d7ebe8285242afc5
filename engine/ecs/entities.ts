import { type World as Ecs, Not, observe, onAdd, onRemove, type QueryTerm, query } from "bitecs";
import { Sections } from "../snapshot/sections.ts";
import {
  type Component,
  type Entity,
  type Exclusion,
  type Fields,
  not,
  type Prefab,
  type Relation,
  type Store,
  type Values,
} from "./component.ts";
import { Holders } from "./holders.ts";
import { Ids } from "./ids.ts";
import type { LinkColumn } from "./link-column.ts";
import { Names } from "./names.ts";
import { type Hook, Removal } from "./removal.ts";
import { Asleep, Sleepers } from "./sleepers.ts";
import type { Table } from "./table.ts";
import { Tables } from "./tables.ts";

type Terms = [Component | Exclusion, ...(Component | Exclusion)[]];

/** The base class of `World`: which entities exist, and which components each has. */
export abstract class Entities {
  /** The most entities that can exist at once. What is unused costs next to nothing. */
  readonly capacity: number;
  /**
   * The bitecs world, whose components are the stores: `query(world.ecs, [world.store(A)])`. bitecs orders
   * results by history, which no snapshot holds, so a simulation must sort a copy of them.
   */
  readonly ecs: Ecs;
  /** @internal */
  readonly sections: Sections = new Sections({
    all: () => this.ids.last + 1,
    prepare: (rows) => this.tables.refreshMembers(rows),
  });
  /** @internal */
  readonly ids: Ids;
  /** @internal */
  readonly tables: Tables;
  /** @internal */
  readonly entityNames = new Names();
  /** @internal */
  readonly holders: Holders;
  /** @internal */
  readonly sleepers: Sleepers;
  /** @internal */
  readonly removal: Removal;
  readonly #alive: Uint8Array;
  readonly #addHooks: [Table, Hook][] = [];

  constructor(capacity: number) {
    if (!Number.isInteger(capacity) || capacity < 1) {
      throw new RangeError(`A world cannot hold ${capacity} entities: give a whole capacity from 1.`);
    }
    this.capacity = capacity;
    this.ids = new Ids(capacity);
    this.ecs = this.ids.ecs;
    this.#alive = this.ids.alive;
    this.sections.set("entities", this.ids);
    this.sections.set("names", this.entityNames);
    this.tables = new Tables(this.ids, this.sections);
    this.holders = new Holders(this.ids, this.tables);
    this.sleepers = new Sleepers(this.ids, this.tables, this.holders, () => this.tick);
    this.removal = new Removal(this.ids, this.tables, this.sleepers);
    this.removal.lastCleanUps.push((entity) => this.entityNames.forget(entity));
  }

  abstract get tick(): number;

  /**
   * Makes an entity, with any components: `world.spawn(Monster.with({ hp: 3 }), Hostile)`. Later values replace
   * earlier ones, and hooks are called once it has them all. If any value does not fit, it throws and makes nothing.
   */
  spawn(...components: Prefab): Entity {
    this.assertRoom(1);
    const parts = components.map((part) => {
      const { component, values } = part && "component" in part ? part : { component: part, values: {} };
      return [this.#checked(component, values), values] as const;
    });
    const entity = this.ids.take();
    this.sleepers.afterSpawn(entity);
    const joined: Table[] = [];
    for (const [table, values] of parts) if (table.add(entity, values)) joined.push(table);
    for (const table of joined) this.#callAddHooks(entity, table);
    return entity;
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

  /** Every entity, awake or asleep, by rising id. */
  entities(): Entity[] {
    return this.ids.living();
  }

  /** Gives `entity` a name that is saved with it, so that the game need not keep its id. Any other entity loses that name. */
  name(entity: Entity, name: string): void {
    this.assertAlive(entity);
    if (typeof name !== "string" || name === "") throw new TypeError("An entity's name must be some text.");
    this.entityNames.set(name, entity);
  }

  /** The entity that has `name`, or 0. Ask each time, since a restore can change the answer. */
  named(name: string): Entity {
    return this.entityNames.all.get(name) ?? 0;
  }

  /** The components that `entity` has, in order of name. */
  componentsOf(entity: Entity): Component[] {
    this.assertAlive(entity);
    const tables = [...this.tables.all].filter((table) => table.has(entity));
    return tables.map(({ component }) => component).sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  /** This world's arrays for `component`. Fetch them once, outside your systems: a restore keeps them. */
  store<F extends Fields>(component: Component<F>): Store<F> {
    const table = this.tables.of(component);
    table.fetched = true;
    return table.store as Store<F>;
  }

  /**
   * Gives `entity` a component, or changes the one it has. Fields left out of a new one have their
   * defaults, or else are 0. Plain data is copied. If any value does not fit, it throws and changes nothing.
   */
  add<F extends Fields>(entity: Entity, component: Component<F>, values: Values<F> = {}): void {
    this.assertAlive(entity);
    const table = this.#checked(component, values);
    if (table.add(entity, values)) this.#callAddHooks(entity, table);
  }

  /** Takes a component away from `entity`, and zeroes its fields. */
  remove(entity: Entity, component: Component): void {
    this.assertAlive(entity);
    this.removal.removeComponent(entity, this.tables.of(component));
  }

  /** Whether `entity` has `component`. */
  has(entity: Entity, component: Component): boolean {
    this.assertAlive(entity);
    return this.tables.of(component).has(entity);
  }

  /** Makes `target` the one entity that `entity` is linked to by `relation`. */
  link(entity: Entity, relation: Relation, target: Entity): void {
    this.assertAlive(entity);
    this.assertAlive(target);
    const table = this.#relationTable(relation);
    const isNew = table.add(entity, { target });
    this.sleepers.followHolder(entity);
    if (isNew) this.#callAddHooks(entity, table);
  }

  /** Ends the link from `entity`, if it has one. So does the removal of its target. */
  unlink(entity: Entity, relation: Relation): void {
    this.assertAlive(entity);
    this.removal.removeComponent(entity, this.#relationTable(relation));
  }

  /** The entity that `entity` is linked to, or 0. */
  targetOf(entity: Entity, relation: Relation): Entity {
    this.assertAlive(entity);
    return this.#relationTable(relation).links.values[entity];
  }

  /** The entities that are linked to `target`, awake or asleep, by rising id. The array is yours. */
  sourcesOf(target: Entity, relation: Relation): Entity[] {
    this.assertAlive(target);
    return this.#relationTable(relation).links.sources(target);
  }

  /** The entities that are awake, and have each component and no `not(component)`, by rising id. The array is yours. */
  query(...terms: Terms): Entity[] {
    // bitecs orders by history, which even a view's query can change.
    const awake: Terms = this.sleepers.count > 0 ? [...terms, not(Asleep)] : terms;
    return Array.from(query(this.ecs, this.#translate(awake))).sort((a, b) => a - b);
  }

  /** A `query` for every tick: make it once, and calling it costs nothing until its result changes. */
  liveQuery(...terms: Terms): () => readonly Entity[] {
    let result: readonly Entity[] | undefined;
    let watching = false;
    let revision = 0;
    const forget = (): void => {
      result = undefined;
    };
    const refresh = (): readonly Entity[] => {
      // Start observing only now, or bitecs would report every change made during the set-up.
      if (!watching)
        for (const change of [onAdd, onRemove]) observe(this.ecs, change(...this.#translate(terms)), forget);
      watching = true;
      revision = this.sleepers.revision;
      result = this.query(...terms);
      return result;
    };
    return () => (result && revision === this.sleepers.revision ? result : refresh());
  }

  /** Calls `hook` when `add` gives an entity `component`, once its fields are set. A restore calls no hook. */
  onAdd(component: Component, hook: (entity: Entity) => void): void {
    this.#addHooks.push([this.tables.of(component), hook]);
  }

  /** Calls `hook` when an entity loses `component` to `remove` or a despawn, while its fields can be read. */
  onRemove(component: Component, hook: (entity: Entity) => void): void {
    this.removal.removeHooks.push([this.tables.of(component), hook]);
  }

  /** Calls `hook` for each despawned entity as the tick ends, while it still has its place and its gear. */
  onDespawn(hook: (entity: Entity) => void): void {
    this.removal.despawnHooks.push(hook);
  }

  /** @internal Lets a part of the engine forget an entity, after the game's hooks. It may be called twice. */
  onCleanUp(cleanUp: Hook): void {
    this.removal.cleanUps.push(cleanUp);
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

  /** The table of `component`, if `values` can be added to it. */
  #checked(component: Component, values: Readonly<Record<string, unknown>>): Table {
    const table = this.tables.of(component);
    if (component.cascade !== undefined)
      throw new TypeError(`"${component.name}" is a relation: set it with world.link.`);
    table.check(values);
    return table;
  }

  #callAddHooks(entity: Entity, table: Table): void {
    for (const [watched, hook] of this.#addHooks) if (watched === table) hook(entity);
  }

  #relationTable(relation: Relation): Table & { readonly links: LinkColumn } {
    if (relation?.cascade === undefined)
      throw new TypeError("That is not a relation: declare one with relation().");
    return this.tables.of(relation) as Table & { readonly links: LinkColumn };
  }

  #translate(terms: Terms): QueryTerm[] {
    const keyOf = (component: Component): object => this.tables.of(component).store;
    return terms.map((term) => ("excludes" in term ? Not(keyOf(term.excludes)) : keyOf(term)));
  }
}

function stale(entity: Entity): Error {
  return new Error(
    `Entity ${entity} is not in this world: check world.alive(entity) before using a kept id.`,
  );
}
