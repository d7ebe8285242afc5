import { addComponent, addEntity, createWorld, hasComponent, query, removeComponent } from "bitecs";
import { type Component, createStore, type Entity, type Fields, type Store } from "./component.ts";
import { fold, hashNumbers } from "./hash.ts";

/** The bitecs world and its stores: which entities exist, and what each has. */
export class Entities {
  /** The most entities that can exist at once. */
  readonly capacity: number;
  readonly #ecs = createWorld();
  readonly #stores = new Map<Component, Store<Fields>>();
  readonly #alive: Uint8Array;
  /** Freed ids, oldest first. bitecs would reuse one at once, and a stale id would pass for a live one. */
  readonly #retired: Entity[] = [];
  /** @internal */
  protected lastId = 0;

  constructor(capacity: number) {
    if (!Number.isInteger(capacity) || capacity < 1) {
      throw new RangeError(`A world cannot hold ${capacity} entities: give a whole capacity from 1.`);
    }
    this.capacity = capacity;
    this.#alive = new Uint8Array(capacity + 1);
  }

  /** Makes an entity with no components. A freed id is reused only when no other is left. */
  spawn(): Entity {
    const entity = this.lastId < this.capacity ? addEntity(this.#ecs) : this.#retired.shift();
    if (entity === undefined) {
      throw new RangeError(
        `The world is full at ${this.capacity} entities: raise its capacity or despawn some.`,
      );
    }
    this.lastId = Math.max(this.lastId, entity);
    this.#alive[entity] = 1;
    return entity;
  }

  /** Whether `entity` was spawned and has not been removed. */
  alive(entity: Entity): boolean {
    return this.#alive[entity] === 1;
  }

  /** @internal */
  assertAlive(entity: Entity): void {
    if (this.#alive[entity] !== 1) throw stale(entity);
  }

  /** This world's arrays for `component`. Fetch them once, outside your systems. */
  store<F extends Fields>(component: Component<F>): Store<F> {
    let store = this.#stores.get(component);
    if (!store) {
      store = createStore<Fields>(component, this.capacity + 1);
      this.#stores.set(component, store);
    }
    return store as Store<F>;
  }

  /** Gives `entity` a component, or changes the one it has. Fields left out of a new one are 0. */
  add<F extends Fields>(
    entity: Entity,
    component: Component<F>,
    values: { [K in keyof F]?: number } = {},
  ): void {
    this.assertAlive(entity);
    const store = this.store<Fields>(component);
    for (const field in values) {
      const value = values[field];
      if (value === undefined) continue;
      store[field][entity] = value;
      if (store[field][entity] !== value) {
        throw new RangeError(
          `${component.name}.${field} cannot hold ${value}: declare it with a wider array.`,
        );
      }
    }
    addComponent(this.#ecs, entity, store);
  }

  /** Takes a component away from `entity`, and zeroes its fields. */
  remove(entity: Entity, component: Component): void {
    this.assertAlive(entity);
    const store = this.store(component);
    for (const field in store) store[field][entity] = 0;
    removeComponent(this.#ecs, entity, store);
  }

  /** Whether `entity` has `component`. */
  has(entity: Entity, component: Component): boolean {
    this.assertAlive(entity);
    return hasComponent(this.#ecs, entity, this.store(component));
  }

  /** The entities that have all of `components`, by rising id. The array is a copy and yours to keep. */
  query(...components: [Component, ...Component[]]): Entity[] {
    const stores = components.map((component) => this.store(component));
    // bitecs orders by history, which even a view's query can change.
    return Array.from(query(this.#ecs, stores)).sort((a, b) => a - b);
  }

  /** @internal */
  protected retire(entity: Entity): void {
    for (const component of this.#stores.keys()) this.remove(entity, component);
    this.#alive[entity] = 0;
    this.#retired.push(entity);
  }

  /** @internal */
  protected hashEntities(hash: number): number {
    // A sum over members only, so that a view which merely fetches a store changes nothing.
    let sum = 0;
    for (const store of this.#stores.values()) {
      let members = 0;
      for (let entity = 1; entity <= this.lastId; entity++) {
        if (hasComponent(this.#ecs, entity, store)) members = fold(members, entity);
      }
      if (members === 0) continue;
      for (const field in store) members = hashNumbers(members, store[field], this.lastId + 1);
      sum = (sum + members) | 0;
    }
    return hashNumbers(hashNumbers(fold(hash, sum), this.#alive, this.lastId + 1), this.#retired);
  }
}

function stale(entity: Entity): Error {
  return new Error(
    `Entity ${entity} is not in this world: check world.alive(entity) before using a kept id.`,
  );
}
