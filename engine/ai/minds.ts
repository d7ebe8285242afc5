import type { Component, Entity } from "../ecs/component.ts";
import type { WorldWith } from "../sim/world.ts";

/** When entities think, and how. */
export interface MindOptions {
  /** The name of their timer, by which snapshots match them. The default is "thought". Each call needs its own. */
  readonly name?: string;
  /** Ticks between one entity's thoughts. */
  readonly every: number;
  /** Ticks until its first thought. By default entities are spread evenly over `every` ticks. */
  delay?(entity: Entity): number;
  /** While this is true, the entity goes on thinking. Once it is false, it must stay false. */
  active?(entity: Entity): boolean;
  /** Decides and acts, for instance with a function from `utility`. */
  think(entity: Entity): void;
}

/** Makes each entity that has `component` think at intervals, in the "update" phase. */
export function addMinds(world: WorldWith, component: Component, options: MindOptions): void {
  const { name = "thought", every } = options;
  if (!Number.isInteger(every) || every < 1)
    throw new RangeError(`Minds cannot think every ${every} ticks: give a whole number from 1.`);
  const thought = world.timer(name, "update", (entity) => {
    if (options.active?.(entity) === false) return;
    thought.start(entity, every);
    options.think(entity);
  });
  const wake = (entity: Entity): void =>
    thought.start(entity, options.delay?.(entity) ?? 1 + (entity % every));
  const wakeAll = (): void => {
    for (const entity of world.entities())
      if (world.has(entity, component) && !thought.running(entity) && options.active?.(entity) !== false)
        wake(entity);
  };
  wakeAll();
  // The snapshot may be from before the game had these minds, or a migration may have added an entity.
  world.onRestore(() => world.snapshots.setupCheck.restoredGameHad(thought.name) || wakeAll());
  world.onAdd(component, wake);
  world.onRemove(component, (entity) => thought.cancel(entity));
}
