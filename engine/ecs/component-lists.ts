import { $internal, type World as Ecs, hasComponent, type InternalWorld } from "bitecs";
import type { Entity } from "./component.ts";

type Internals = InternalWorld[typeof $internal];

/**
 * bitecs keeps a `Set` of components for each entity, which takes over 200 bytes and repeats what its masks say.
 * This puts a view of the masks in the place of those sets. It has only the methods that bitecs 0.4.0 calls.
 */
export function replaceComponentLists(ecs: Ecs): void {
  const internals = (ecs as InternalWorld)[$internal];
  const view = {
    get: (entity: Entity) => new ComponentList(ecs, entity),
    keys: () => internals.entityIndex.dense.slice(0, internals.entityIndex.aliveCount),
    set(): void {},
    delete(): void {},
  };
  internals.entityComponents = view as unknown as Internals["entityComponents"];
}

class ComponentList {
  readonly #ecs: Ecs;
  readonly #entity: Entity;

  constructor(ecs: Ecs, entity: Entity) {
    this.#ecs = ecs;
    this.#entity = entity;
  }

  add(): void {}

  delete(): void {}

  [Symbol.iterator](): Iterator<object> {
    const components = [...(this.#ecs as InternalWorld)[$internal].componentMap.keys()];
    return components.filter((component) => hasComponent(this.#ecs, this.#entity, component)).values();
  }
}
