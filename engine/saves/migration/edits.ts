// The methods of `SaveData`, where they are documented.

import { WeaponState } from "../../combat/components.ts";
import { declaredAs, type Entity } from "../../ecs/component.ts";
import type { Point } from "../../grid/direction.ts";
import { nearest } from "../../grid/free-cell.ts";
import { LEVEL_STRIDE, STRIDE, Walker } from "../../grid/walkers.ts";
import type { SaveData, SavedFields, SavedMap } from "../../sim/save-data.ts";
import { arrayName } from "../../snapshot/arrays.ts";
import { copyPlain } from "../../snapshot/plain.ts";
import { ARRAY_TYPES } from "../../snapshot/section.ts";
import { numbered } from "../../snapshot/sections.ts";
import { readSnapshot } from "../../snapshot/snapshot.ts";
import type { Run } from "../stored-run.ts";
import { IS_MEMBER, PlainSave, table } from "./plain-save.ts";

export class EditableSave extends PlainSave implements SaveData {
  readonly seed: string;
  setup: unknown;
  /** The maps and the levels' entities as the methods left them, to notice when a step changes those tables itself. */
  readonly #maps = [...this.maps];
  readonly #levels = new Set(Object.values(this.levels).map(({ entity }) => entity));

  constructor({ seed, setup, snapshot }: Run<unknown>) {
    super(readSnapshot(snapshot).state);
    this.seed = seed;
    this.setup = copyPlain(setup);
  }

  withComponent(component: string): [Entity, SavedFields][] {
    return this.#rows(component).filter(([, fields]) => fields[IS_MEMBER] !== false);
  }

  rename(names: Record<string, unknown> | undefined, from: string, to: string): void {
    if (!names || from === to || !Object.hasOwn(names, from)) return;
    if (Object.hasOwn(names, to))
      throw new Error(`Cannot rename "${from}" to "${to}", which the save has too.`);
    names[to] = names[from];
    delete names[from];
  }

  renameField(component: string, from: string, to: string): void {
    for (const [, fields] of this.#rows(component)) this.rename(fields, from, to);
  }

  dropField(component: string, field: string): void {
    for (const [, fields] of this.#rows(component)) delete fields[field];
  }

  renameValue(component: string, field: string, from: unknown, to: unknown): void {
    for (const [, fields] of this.#rows(component)) if (fields[field] === from) fields[field] = to;
  }

  renameTile(from: string, to: string): void {
    for (const map of [...this.maps, ...Object.values(this.levels)])
      map.tiles = map.tiles.map((tile) => (tile === from ? to : tile));
  }

  renameWeapon(from: string, to: string): void {
    for (const [item, name] of Object.entries(this.weapons))
      if (name === from) this.weapons[Number(item)] = to;
  }

  spawn(): Entity {
    return this.ids.freed.shift() ?? ++this.ids.last;
  }

  add(entity: Entity, component: string, fields: SavedFields = {}): void {
    this.components[component] ??= table();
    const { [IS_MEMBER]: _, ...known } = this.components[component][entity] ?? {};
    this.components[component][entity] = { ...known, ...fields };
  }

  /** The engine's combat components stay until the world removes the entity, so that it can tidy up its gear. */
  despawn(entity: Entity): void {
    const { last, freed, removed } = this.ids;
    if (!(entity >= 1 && entity <= last) || freed.includes(entity)) return;
    removed.add(entity);
    for (const [name, rows] of Object.entries(this.components))
      if (!name.startsWith("keelson.") || name === Walker.name) delete rows[entity];
    for (const rows of [this.weapons, ...Object.values(this.timers)]) delete rows[entity];
    for (const [name, named] of Object.entries(this.names)) if (named === entity) delete this.names[name];
    for (const [name, level] of Object.entries(this.levels))
      if (level.entity === entity) delete this.levels[name];
  }

  position(entity: Entity): { map: SavedMap; x: number; y: number } | undefined {
    const { map: number, x = 0, y = 0 } = this.components[Walker.name]?.[entity] ?? {};
    const map = [...this.maps, ...Object.values(this.levels)].find((map) => this.#numberOf(map) === number);
    return map && { map, x: Number(x), y: Number(y) };
  }

  place(entity: Entity, map: SavedMap, cell: Point): void {
    this.put(entity, map, cell);
    const blockers = this.#standingOn(map).filter(([, { passable }]) => !passable);
    const taken = new Set(blockers.map(([, { x = 0, y = 0 }]) => Number(y) * map.width + Number(x)));
    const tile = map.tiles[cell.y * map.width + cell.x];
    const free = map.tiles.flatMap((other, i) =>
      other === tile && !taken.has(i) ? [{ x: i % map.width, y: Math.floor(i / map.width) }] : [],
    );
    if (free.length === 0) throw new Error(`Entity ${entity} cannot be placed: every "${tile}" is taken.`);
    this.add(entity, Walker.name, { ...nearest(free, cell), passable: 0 });
  }

  put(entity: Entity, map: SavedMap, { x, y }: Point): void {
    if (!(x >= 0 && x < map.width && y >= 0 && y < map.height))
      throw new RangeError(`Cell ${x},${y} is off the map.`);
    this.add(entity, Walker.name, { map: this.#numberOf(map), x, y, passable: 1, gait: 0, owed: 0 });
  }

  /** Call it after each step. */
  endStep(): void {
    if (this.maps.length !== this.#maps.length || this.maps.some((map, i) => map !== this.#maps[i]))
      throw new Error(
        "save.maps cannot be reordered or shortened: turn them into levels with save.mapToLevel.",
      );
    const kept = new Set(Object.values(this.levels).map(({ entity }) => entity));
    for (const entity of this.#levels) if (!kept.has(entity)) this.despawn(entity);
    this.#despawnHeld();
  }

  /** Despawns what the despawned entities held, whose kinds the game may no longer have. */
  #despawnHeld(): void {
    const { removed } = this.ids;
    const cascading = Object.keys(this.components).filter((name) => declaredAs(name)?.cascade);
    const holders = [
      ...this.#rows(Walker.name).map(([entity, { map }]) => [entity, -Number(map)]),
      ...this.#rows(WeaponState.name).map(([entity, { owner }]) => [entity, Number(owner)]),
      ...cascading.flatMap((name) =>
        this.#rows(name).map(([entity, { target }]) => [entity, Number(target)]),
      ),
    ];
    for (let count = 0; count < removed.size; ) {
      count = removed.size;
      for (const [entity, holder] of holders)
        if (removed.has(holder) && !removed.has(entity)) this.despawn(entity);
    }
  }

  resizeMap(map: SavedMap, width: number, height: number, fill: string, ...states: SavedFields[]): void {
    const [stray] =
      this.#standingOn(map).find(([, { x, y }]) => Number(x) >= width || Number(y) >= height) ?? [];
    if (stray)
      throw new Error(`Entity ${stray} is in the part of a map that is cut off: move or despawn it first.`);
    const resize = <T>(cells: ArrayLike<T>, blank: T): T[] =>
      Array.from({ length: width * height }, (_, i) => {
        const [x, y] = [i % width, Math.floor(i / width)];
        return x < map.width && y < map.height ? cells[y * map.width + x] : blank;
      });
    for (const state of states) {
      for (const [key, value] of Object.entries(state)) {
        const [type, cells] = [arrayName(value), value as ArrayLike<never>];
        if (type && cells.length === map.tiles.length)
          state[key] = new ARRAY_TYPES[type](resize(cells, new ARRAY_TYPES[type](1)[0] as never));
      }
    }
    Object.assign(map, { width, height, tiles: resize(map.tiles, fill) });
  }

  /** A map with no tiles is written back as the fresh world's. */
  addMap(): void {
    const map = { width: 0, height: 0, tiles: [] };
    for (const maps of [this.maps, this.#maps]) maps.push(map);
  }

  mapToLevel(name: string, state: SavedFields = {}, number = this.maps.length): void {
    const [map] = [this.maps.pop(), this.#maps.pop()];
    if (!map) throw new Error(`There is no map to turn into the level "${name}".`);
    const entity = this.spawn();
    this.#levels.add(entity);
    this.levels[name] = { ...map, entity, state };
    this.renameValue(Walker.name, "map", number, -entity);
    const stride = numbered(STRIDE, number);
    this.timers[LEVEL_STRIDE] = Object.assign(this.timers[stride] ?? table(), this.timers[LEVEL_STRIDE]);
    delete this.timers[stride];
  }

  acceptSetup(): void {
    this.setupRecord = { timers: [] };
  }

  /** What a walker's `map` holds for it. */
  #numberOf(map: SavedMap): number {
    return "entity" in map ? -Number(map.entity) : this.maps.indexOf(map) + 1;
  }

  #standingOn(map: SavedMap): [Entity, SavedFields][] {
    const number = this.#numberOf(map);
    return this.#rows(Walker.name).filter(([, fields]) => fields.map === number);
  }

  #rows(component: string): [Entity, SavedFields][] {
    return Object.entries(this.components[component] ?? {}).map(([entity, fields]) => [
      Number(entity),
      fields,
    ]);
  }
}
