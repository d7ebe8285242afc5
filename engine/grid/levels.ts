import type { Entity } from "../ecs/component.ts";
import { Random } from "../sim/random.ts";
import type { System } from "../sim/schedule.ts";
import type { WorldWith } from "../sim/world.ts";
import { Catalog } from "../snapshot/catalog.ts";
import { type Contents, field, type State as SavedState } from "../snapshot/section.ts";
import { checkSection } from "../snapshot/sections.ts";
import { fold } from "../util/hash.ts";
import type { Point } from "./direction.ts";
import { freeCellNear } from "./free-cell.ts";
import { LEVEL, Level, readLevelHeader } from "./level.ts";
import { type Footing, Movement } from "./movement.ts";
import { HOLD } from "./moves.ts";
import { savedSize, type Tile, TileMap } from "./tile-map.ts";
import { addStrides, LEVEL_STRIDE, type Strides, walkersPlugin } from "./walkers.ts";

/** How a game's levels are made, and its rules for walking on them. */
export interface LevelOptions<T extends Tile, State extends object> extends Footing<T> {
  /** Every tile that a level can have, by the name that saves know it by. */
  readonly tiles: Readonly<Record<string, T>>;
  /** Makes the map of a new level, which gets a copy. `dice` depend only on the world's seed and `name`. */
  map(name: string, dice: Random): TileMap<T>;
  /** The first values of a level's `state`. A restore calls it too, so it must not use the world. */
  state?(name: string, size: { readonly width: number; readonly height: number }): State;
  /** Fills a new level with entities. A restore does not call it. */
  populate?(level: Level<T, State>, dice: Random): void;
}

/** A world's levels, by name. Each is made when it is first entered, and is saved from then on. */
export class Levels<T extends Tile = Tile, State extends object = object> {
  /** Takes the steps that are due on every level. It runs in the "move" phase, unless you give it to `world.schedule`. */
  readonly system: System;
  readonly #world: WorldWith;
  readonly #options: LevelOptions<T, State>;
  readonly #tiles = new Catalog<T>("the tiles option of Levels");
  readonly #walkers: ReturnType<typeof walkersPlugin>;
  readonly #strides: Strides;
  /** By entity. A dropped level stays here until the tick ends. */
  readonly #all = new Map<Entity, Level<T, State>>();
  readonly #named = new Map<string, Level<T, State>>();
  /** What the checksum needs: the levels that are awake, and the sum of the others' digests. */
  #tally: { readonly awake: Level<T, State>[]; readonly asleep: number } | undefined;

  /** Adds levels and walking to the world. It makes no level yet. */
  constructor(world: WorldWith, options: LevelOptions<T, State>) {
    if (world.parts(Levels).push(this) > 1)
      throw new Error("A world has one Levels: share it, as a plugin can.");
    if (Object.keys(options.tiles ?? {}).length === 0) throw new TypeError("Levels need a table of tiles.");
    this.#world = world;
    this.#options = options;
    this.#tiles.declare(options.tiles);
    this.#tiles.setupOver = true;
    world.parts(Catalog).push(this.#tiles);
    this.#walkers = world.use(walkersPlugin);
    const { map } = this.#walkers.store;
    this.#strides = addStrides(world, LEVEL_STRIDE, (walker) =>
      this.#all.get(-map[walker])?.movement.walk(walker),
    );
    this.system = this.#strides.system;

    const standing = (entity: Entity): Entity[] => this.#all.get(entity)?.movement.entities() ?? [];
    world.sleepers.enable();
    world.holders.onMap = {
      holderOf: (entity) => (this.#all.has(entity) || map[entity] > 0 ? entity : -map[entity] || 0),
      heldBy: standing,
    };
    world.onCleanUp((entity) => {
      for (const held of standing(entity)) world.despawn(held);
    });
    world.removal.lastCleanUps.push((entity) => this.#forget(entity));
    world.sections.family = {
      prefix: LEVEL,
      members: () => this.#sections(),
      hash: () => this.#hash(),
      load: (state, alive) => this.#load(state, alive),
    };
  }

  /** The level with this name, if it has been made. */
  get(name: string): Level<T, State> | undefined {
    const level = this.#named.get(name);
    return level && this.#world.ids.despawned.has(level.entity) ? undefined : level;
  }

  /** Every level that has been made, in order of name. */
  all(): Level<T, State>[] {
    return [...this.#named.keys()].sort().flatMap((name) => this.get(name) ?? []);
  }

  /** The level that `entity` is on, or that its carrier is on. */
  of(entity: Entity): Level<T, State> | undefined {
    this.#world.assertAlive(entity);
    return this.#all.get(this.#world.holders.outermost(entity));
  }

  /** The level with this name. If there is none, this makes it, awake, so a view must call `get` instead. */
  open(name: string): Level<T, State> {
    const known = this.get(name);
    if (known) return known;
    if (typeof name !== "string" || name === "") throw new TypeError("A level's name must be some text.");
    const dice = new Random(this.#world.dice.seed, LEVEL + name);
    const given = this.#options.map(name, dice);
    if (!(given instanceof TileMap)) throw new TypeError(`The map of level "${name}" must be a TileMap.`);
    const map = given.copyWith(this.#tiles);
    const level = this.#build(name, this.#world.spawn(), map);
    this.#remember(level);
    try {
      this.#options.populate?.(level, dice);
    } catch (error) {
      this.drop(name);
      throw error;
    }
    return level;
  }

  /**
   * Moves `entity`, with what it carries, to a level, which is made if it is new. It arrives on `cell`, or on the
   * nearest free one if that is solid or taken. A held key stays held. If the level sleeps, so does the entity.
   */
  move(entity: Entity, name: string, cell: Point | ((level: Level<T, State>) => Point)): Level<T, State> {
    this.#world.assertAlive(entity);
    const level = this.open(name);
    const { movement } = level;
    const { map, passable, gait, heading } = this.#walkers.store;
    const { timer } = this.#strides;
    const wanted = typeof cell === "function" ? cell(level) : cell;
    if (!wanted) throw new TypeError(`Entity ${entity} needs a cell to arrive on, in level "${name}".`);
    const [held, way, wait] = [gait[entity] === HOLD, heading[entity], timer.remaining(entity)];
    if (map[entity] !== 0 && passable[entity]) movement.put(entity, wanted);
    else movement.place(entity, freeCellNear(movement, wanted, entity));
    // The step that led here takes its usual time.
    if (held || wait > 0) timer.start(entity, Math.max(1, wait));
    if (held) [gait[entity], heading[entity]] = [HOLD, way];
    return level;
  }

  /** Stops a level's timers, and takes its entities out of queries. They keep their ids, fields, names and links. */
  sleep(name: string): void {
    const level = this.#existing(name);
    if (level.asleep) return;
    const entities = this.#world.sleepers.setLevel(level.entity, true);
    level.digest = fold(level.hash(), this.#world.sections.hashRows(entities));
    this.#tally = undefined;
  }

  /** Lets a level go on from where it fell asleep. It is made if it is new. */
  wake(name: string): Level<T, State> {
    const level = this.open(name);
    if (level.asleep) this.#world.sleepers.setLevel(level.entity, false);
    level.digest = 0;
    this.#tally = undefined;
    return level;
  }

  /** Despawns a level, with all that is on it when the tick ends. Its name is free at once. */
  drop(name: string): void {
    this.#world.despawn(this.#existing(name).entity);
  }

  /** It may have been dropped in this tick, as an entity on it can be despawned twice. */
  #existing(name: string): Level<T, State> {
    const level = this.#named.get(name);
    if (level) return level;
    throw new RangeError(`There is no level "${name}": it has not been made, or has been dropped.`);
  }

  #build(name: string, entity: Entity, map: TileMap<T>): Level<T, State> {
    const movement = new Movement(this.#world, map, this.#options, entity, this.#strides);
    const state = this.#options.state?.(name, map) ?? ({} as State);
    return new Level(this.#world, name, entity, movement, state);
  }

  #remember(level: Level<T, State>): void {
    this.#all.set(level.entity, level);
    if (!this.get(level.name)) this.#named.set(level.name, level);
    this.#walkers.maps.set(-level.entity, level.movement);
    this.#tally = undefined;
  }

  #forget(entity: Entity): void {
    const level = this.#all.get(entity);
    if (!level) return;
    this.#all.delete(entity);
    if (this.#named.get(level.name) === level) this.#named.delete(level.name);
    this.#walkers.maps.delete(-entity);
    this.#tally = undefined;
  }

  /** A dropped level's section has a suffix, since a new level may have its name. */
  #sections(): [string, Level<T, State>][] {
    const nameOf = ({ name, entity }: Level<T, State>): string =>
      LEVEL + name + (this.#world.ids.despawned.has(entity) ? droppedSuffix(entity) : "");
    return [...this.#all.values()].sort((a, b) => a.entity - b.entity).map((level) => [nameOf(level), level]);
  }

  #hash(): number {
    if (!this.#tally) {
      const levels = [...this.#all.values()];
      const asleep = levels.reduce((sum, { digest }) => (sum + digest) | 0, 0);
      this.#tally = { awake: levels.filter((level) => !level.asleep), asleep };
    }
    return this.#tally.awake.reduce((sum, level) => (sum + level.hash()) | 0, this.#tally.asleep);
  }

  #load(state: SavedState, alive: Uint8Array): () => void {
    const taken = new Set<Entity>();
    const loads = Array.from(state, ([section, contents]) =>
      checkSection(section, () => {
        const { entity } = readLevelHeader(contents);
        if (!alive[entity] || taken.has(entity)) throw new Error(`${entity} cannot be its entity`);
        taken.add(entity);
        const name = section.slice(LEVEL.length).replace(droppedSuffix(entity), "");
        const level = this.#toRestore(name, entity, contents);
        return [level, level.load(contents, alive)] as const;
      }),
    );
    return () => {
      for (const entity of [...this.#all.keys()]) this.#forget(entity);
      for (const [level, fill] of loads) {
        this.#remember(level);
        fill();
      }
    };
  }

  /** The level that is there now if it matches, so that a rollback keeps its caches, and otherwise a blank one. */
  #toRestore(name: string, entity: Entity, contents: Contents): Level<T, State> {
    const { width, height } = savedSize(contents);
    if (width * height !== field(contents, "tiles", "choices")?.array.length)
      throw new Error("a cell has no tile");
    const level = this.#all.get(entity);
    if (level?.name === name && level.map.width === width && level.map.height === height) return level;
    return this.#build(name, entity, new TileMap(width, height, this.#tiles.object(1)).copyWith(this.#tiles));
  }
}

function droppedSuffix(entity: Entity): string {
  return ` (dropped ${entity})`;
}
