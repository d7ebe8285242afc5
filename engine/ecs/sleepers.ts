import type { Rows } from "../snapshot/section.ts";
import { component, type Entity, ManagedRef, type Store } from "./component.ts";
import type { Holders } from "./holders.ts";
import type { Ids } from "./ids.ts";
import type { Tables } from "./tables.ts";

/** An entity on a level that sleeps. `level` is the level's own entity, which has this component too. */
export const Asleep = component("keelson.asleep", { since: Int32Array, level: ManagedRef });

/** The entities that sleep. They keep their ids and fields, but queries, timers and checksums pass over them. */
export class Sleepers {
  count = 0;
  /** Rises whenever an entity falls asleep or wakes. */
  revision = 0;
  readonly #ids: Ids;
  readonly #tables: Tables;
  readonly #holders: Holders;
  readonly #now: () => number;
  readonly #wakeHooks: ((entity: Entity, since: number) => void)[] = [];
  /** Not made in a world that has no levels. */
  #store: Store<typeof Asleep.fields> | undefined;
  /** The living entities that are awake, by rising id. It is made when it is needed. */
  #awake: Entity[] | undefined;

  constructor(ids: Ids, tables: Tables, holders: Holders, now: () => number) {
    this.#ids = ids;
    this.#tables = tables;
    this.#holders = holders;
    this.#now = now;
  }

  /** Call it while building a world in which entities can sleep. */
  enable(): void {
    this.#store = this.#tables.of(Asleep).store as Store<typeof Asleep.fields>;
  }

  has(entity: Entity): boolean {
    return this.#levelOf(entity) > 0;
  }

  /** The current tick, or the one at which `entity` fell asleep. */
  tickFor(entity: Entity): number {
    return this.#store?.level[entity] ? this.#store.since[entity] : this.#now();
  }

  /** The rows that a tick has to read. */
  awake(): Rows {
    if (this.count === 0) return this.#ids.last + 1;
    this.#awake ??= this.#ids.living().filter((entity) => !this.has(entity));
    return this.#awake;
  }

  /** Every id, grouped by the entity of the level on which it sleeps, or by 0. */
  groups(): Map<Entity, Entity[]> {
    const groups = new Map<Entity, Entity[]>();
    for (let id = 0; id <= this.#ids.last; id++) {
      const group = groups.get(this.#levelOf(id));
      if (group) group.push(id);
      else groups.set(this.#levelOf(id), [id]);
    }
    return groups;
  }

  /** Calls `hook` just after an entity wakes, with the tick at which it fell asleep. */
  onWake(hook: (entity: Entity, since: number) => void): void {
    this.#wakeHooks.push(hook);
  }

  /** Puts a level's entity and all that it holds to sleep, or wakes them. Returns them. */
  setLevel(level: Entity, asleep: boolean): Entity[] {
    const entities = this.#holders.withContents(level);
    for (const entity of entities) this.#set(entity, asleep ? level : 0);
    return entities;
  }

  /** Call it when `entity` has another holder. It and what it carries then sleep if their level does. */
  followHolder(entity: Entity): void {
    if (this.count === 0) return;
    const level = this.#sleepingLevelAround(entity);
    if (level !== this.#levelOf(entity))
      for (const held of this.#holders.withContents(entity)) this.#set(held, level);
  }

  afterSpawn(entity: Entity): void {
    this.#awake?.splice(this.#awake.findLastIndex((other) => other < entity) + 1, 0, entity);
  }

  /** Call it before the fields of `entity` are cleared. */
  beforeFree(entity: Entity): void {
    if (!this.has(entity)) this.#awake?.splice(this.#awake.indexOf(entity), 1);
    else if (--this.count === 0) this.#noteChange();
  }

  afterRestore(): void {
    if (!this.#store) return;
    const living = this.#ids.living();
    this.count = living.filter((entity) => this.#levelOf(entity) > 0).length;
    this.#noteChange();
    // A migration may have moved an entity to or from a sleeping level.
    if (this.count > 0) for (const entity of living) this.#set(entity, this.#sleepingLevelAround(entity));
  }

  #levelOf(entity: Entity): Entity {
    return this.#store?.level[entity] ?? 0;
  }

  #sleepingLevelAround(entity: Entity): Entity {
    const outermost = this.#holders.outermost(entity);
    return this.#levelOf(outermost) === outermost ? outermost : 0;
  }

  /** With a `level` of 0, it wakes `entity`. */
  #set(entity: Entity, level: Entity): void {
    const before = this.#levelOf(entity);
    if (level === before) return;
    const table = this.#tables.of(Asleep);
    const since = this.tickFor(entity);
    this.count += Number(level > 0) - Number(before > 0);
    this.#noteChange();
    if (level) return void table.add(entity, { since, level });
    table.removeMember(entity);
    table.clear(entity);
    for (const hook of this.#wakeHooks) hook(entity, since);
  }

  #noteChange(): void {
    this.revision++;
    this.#awake = undefined;
  }
}
