import { component, type Entity, type Store } from "../ecs/component.ts";
import type { System } from "../sim/schedule.ts";
import type { Timer } from "../sim/timer.ts";
import type { WorldWith } from "../sim/world.ts";

export const Walker = component("keelson.walker", {
  /**
   * Which map it is on: a `Movement`'s number, from 1 in the order made, or the negative of a level's entity.
   * At 0 it is off the map, and x and y are where it was.
   */
  map: Int32Array,
  x: Int32Array,
  y: Int32Array,
  /** It shares its cell, and blocks nobody. */
  passable: Uint8Array,
  heading: Uint8Array,
  gait: Uint8Array,
  /** A step is waiting to be taken. A later order replaces it, so steps do not queue up. */
  owed: Uint8Array,
});

/** The names of the timers between steps. Each `Movement` after the first adds its number, and all levels share one. */
export const STRIDE = "keelson.stride";
export const LEVEL_STRIDE = "keelson.levelStride";

/** What a `Movement` does for the world's other maps and hooks. */
interface WalkedMap {
  remove(entity: Entity): void;
  leaveCell(entity: Entity): void;
  clearCells(): void;
  reenterCell(entity: Entity): void;
}

/** What all of a world's maps share. */
interface Walkers {
  readonly store: Store<typeof Walker.fields>;
  /** By the number that a walker's `map` holds. */
  readonly maps: Map<number, WalkedMap>;
}

/** A plugin that keeps each map's cells in step with despawns and restores. */
export function walkersPlugin(world: WorldWith): Walkers {
  const store = world.store(Walker);
  const maps = new Map<number, WalkedMap>();
  world.onCleanUp((entity) => maps.get(store.map[entity])?.leaveCell(entity));
  world.onRestore(() => {
    for (const map of maps.values()) map.clearCells();
    for (let entity = 1; entity <= world.ids.last; entity++) {
      if (store.map[entity] === 0) continue;
      const map = maps.get(store.map[entity]);
      if (!map) throw new Error(`entity ${entity} is on a map with no Movement`);
      map.reenterCell(entity);
    }
  });
  return { store, maps };
}

/** The timer between steps, and the system that takes them. */
export interface Strides {
  readonly timer: Timer;
  readonly system: System;
}

/** Adds a system to the "move" phase that calls `walk` for each walker whose step is due. */
export function addStrides(world: WorldWith, name: string, walk: (walker: Entity) => void): Strides {
  const timer = world.timer(name);
  const dice = world.random("jostle");
  const ready: Entity[] = [];
  const gather = timer.system((walker) => ready.push(walker));
  const movement: System = () => {
    gather();
    if (ready.length === 0) return;
    try {
      // Shuffled, so that a contested cell favours nobody.
      for (const walker of dice.shuffle(ready)) {
        // An earlier step may have put its level to sleep.
        if (world.sleepers.has(walker)) timer.start(walker, 1);
        else walk(walker);
      }
    } finally {
      while (ready.length > 0) ready.pop();
    }
  };
  world.phases.addByDefault("move", movement);
  return { timer, system: movement };
}
