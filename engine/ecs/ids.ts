import { addEntity, createEntityIndex, createWorld, type World as Ecs, removeEntity } from "bitecs";
import { type Contents, dataIn, field, type Saved, type Section } from "../snapshot/section.ts";
import type { Entity } from "./component.ts";
import { replaceComponentLists } from "./component-lists.ts";

/**
 * How many freed ids can wait before one is reused, though there are unused ones. Checksums and snapshots
 * read every id that has been used, so this keeps their cost from growing with the capacity.
 */
const MOST_WAITING = 1024;

/** Which entities exist, which are about to go, and which id is next. It keeps bitecs in step. */
export class Ids implements Section {
  readonly #index = createEntityIndex();
  readonly ecs: Ecs = createWorld(this.#index);
  /** 1 for each entity that exists. */
  readonly alive: Uint8Array;
  /** The entities that go when the tick ends, in the order that they were despawned. */
  readonly despawned = new Set<Entity>();
  /** The highest id used so far. */
  last = 0;
  /** Freed ids, oldest first from `#next`. bitecs would reuse one at once, which would hide the use of a stale id. */
  #freed: Entity[] = [];
  #next = 0;

  constructor(capacity: number) {
    this.alive = new Uint8Array(capacity + 1);
    replaceComponentLists(this.ecs);
  }

  /** How many more entities there is room for. */
  get room(): number {
    return this.alive.length - 1 - this.last + this.#freed.length - this.#next;
  }

  /** Every entity, by rising id. */
  living(): Entity[] {
    const living: Entity[] = [];
    for (let entity = 1; entity <= this.last; entity++) if (this.alive[entity]) living.push(entity);
    return living;
  }

  /** Call it only if there is `room`. */
  take(): Entity {
    this.assertMatchesBitecs();
    const reuses = this.last === this.alive.length - 1 || this.#freed.length - this.#next > MOST_WAITING;
    const entity = reuses ? this.#freed[this.#next++] : ++this.last;
    // Not `shift`, which copies a long array every time.
    if (2 * this.#next > this.#freed.length) [this.#freed, this.#next] = [this.#freed.slice(this.#next), 0];
    this.#enter(entity);
    return entity;
  }

  free(entity: Entity): void {
    this.#leave(entity);
    this.#freed.push(entity);
  }

  assertMatchesBitecs(): void {
    const { aliveCount, dense } = this.#index;
    // bitecs puts an entity that it adds last, which shows one that was added after another was removed.
    if (
      aliveCount === this.alive.length - 1 - this.room &&
      (aliveCount === 0 || this.alive[dense[aliveCount - 1]])
    )
      return;
    throw new Error(
      "An entity was added or removed through bitecs: use world.spawn and world.despawn instead.",
    );
  }

  save(): Contents {
    return new Map<string, Saved>([
      ["last", { kind: "data", value: this.last }],
      ["freed", { kind: "entities", array: new Int32Array(this.#freed.slice(this.#next)) }],
      ["doomed", { kind: "entities", array: new Int32Array(this.despawned) }],
    ]);
  }

  /** A 1 for each entity that will exist once `contents` are loaded. */
  aliveIn(contents: Contents): Uint8Array {
    const last = dataIn(contents, "last");
    if (typeof last !== "number" || this.alive[last] === undefined)
      throw new Error("the last id is out of range");
    const alive = new Uint8Array(last + 1).fill(1, 1);
    for (const entity of field(contents, "freed", "entities")?.array ?? []) {
      if (!alive[entity]) throw new Error(`the free id ${entity} is out of range, or listed twice`);
      alive[entity] = 0;
    }
    return alive;
  }

  load(contents: Contents, alive: Uint8Array): () => void {
    const freed = field(contents, "freed", "entities")?.array ?? [];
    const despawned = field(contents, "doomed", "entities")?.array ?? [];
    for (const entity of despawned)
      if (!alive[entity]) throw new Error(`${entity} is despawned, but is no entity`);
    return () => {
      for (let entity = 1; entity < Math.max(alive.length, this.last + 1); entity++) {
        if (alive[entity] && !this.alive[entity]) this.#enter(entity);
        if (!alive[entity] && this.alive[entity]) this.#leave(entity);
      }
      this.last = alive.length - 1;
      [this.#freed, this.#next] = [Array.from(freed), 0];
      this.despawned.clear();
      for (const entity of despawned) this.despawned.add(entity);
    };
  }

  /** bitecs gives out the id that follows the living ones in its index, so ours is moved there first. */
  #enter(entity: Entity): void {
    const index = this.#index;
    const { dense, sparse, aliveCount } = index;
    while (index.maxId < entity) sparse[++index.maxId] = dense.push(index.maxId) - 1;
    const other = dense[aliveCount];
    dense[sparse[entity]] = other;
    sparse[other] = sparse[entity];
    dense[aliveCount] = entity;
    this.alive[entity] = 1;
    addEntity(this.ecs);
  }

  #leave(entity: Entity): void {
    removeEntity(this.ecs, entity);
    this.alive[entity] = 0;
  }
}
