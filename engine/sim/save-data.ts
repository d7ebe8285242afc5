import type { Entity } from "../ecs/component.ts";

/** The fields of one entity's component, or of a state. A `oneOf` field holds its entry's name. */
export type SavedFields = Record<string, unknown>;

/** A map in a save. */
export interface SavedMap {
  width: number;
  height: number;
  /** Row by row: each tile's declared name, or else its JSON. */
  tiles: string[];
}

/**
 * An old save as plain data, which a migration changes in place. A component or timer that no entity had is missing
 * from its table, so prefer the methods, which then do nothing.
 */
export interface SaveData {
  readonly seed: string;
  readonly tick: number;
  /** What `rules.start` is given, before `rules.parseSetup` has checked it. */
  setup: unknown;
  /** By name, and then by entity. A relation is a component with the field `target`. */
  readonly components: Record<string, Record<Entity, SavedFields>>;
  /** The ticks left, by name and then by entity. Timers that had no name are "#1", "#2" and so on. */
  readonly timers: Record<string, Record<Entity, number>>;
  readonly names: Record<string, Entity>;
  readonly states: Record<string, SavedFields>;
  /** Deleting one despawns all that is on it. */
  readonly levels: Record<string, SavedMap & { readonly entity: Entity; readonly state: SavedFields }>;
  /** The maps that are not levels, in the order made. */
  readonly maps: readonly SavedMap[];
  /** Each weapon's declared name, or else its JSON. */
  readonly weapons: Record<Entity, string>;
  /** The commands that wait for the next tick. */
  commands: [seat: number, command: unknown][];

  /** Each entity that has `component`, with its fields, by rising id. */
  withComponent(component: string): [Entity, SavedFields][];
  /** Renames a key of any of the tables above, or a field of a state: `save.rename(save.timers, "#1", "heal")`. */
  rename(table: Record<string, unknown> | undefined, from: string, to: string): void;
  renameField(component: string, from: string, to: string): void;
  dropField(component: string, field: string): void;
  /** Replaces one value of a field, such as the name of a monster. */
  renameValue(component: string, field: string, from: unknown, to: unknown): void;
  renameTile(from: string, to: string): void;
  renameWeapon(from: string, to: string): void;
  /** Makes an entity with no components. */
  spawn(): Entity;
  /** Gives `entity` a component, or changes the one it has. */
  add(entity: Entity, component: string, fields?: SavedFields): void;
  /** Removes an entity as `world.despawn` does, but with none of the game's hooks. */
  despawn(entity: Entity): void;
  /** Where `entity` is, if it is on a level or map. */
  position(entity: Entity): { map: SavedMap; x: number; y: number } | undefined;
  /** Stands `entity` on a level or map. If `cell` is taken, it gets the nearest free one with the same tile. */
  place(entity: Entity, map: SavedMap, cell: { readonly x: number; readonly y: number }): void;
  /** Like `place`, for a thing that blocks nobody. */
  put(entity: Entity, map: SavedMap, cell: { readonly x: number; readonly y: number }): void;
  /** Crops or extends a map at its right and bottom. Each array in `states` that has a value per cell is resized with it. */
  resizeMap(map: SavedMap, width: number, height: number, fill: string, ...states: SavedFields[]): void;
  /** Adds a map after the others, with the tiles that the set-up now gives it. Levels need no such step. */
  addMap(): void;
  /** Turns the last of `maps` into a level, with all that is on it. If an earlier map had no `Movement`, say which `Movement` this one had, from 1. */
  mapToLevel(name: string, state?: SavedFields, movement?: number): void;
  /** Says that the set-up's changes are harmless: kept ids, the order of maps and all names mean what they did. */
  acceptSetup(): void;
}
