// The methods of `SaveData`, where they are documented.

import { WeaponState } from "../../combat/components.ts";
import { declaredAs, type Entity } from "../../ecs/component.ts";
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

  constructor({ seed, setup, snapshot }: Run<unknown>) {
    super(readSnapshot(snapshot).state);
    this.seed = seed;
    this.setup = copyPlain(setup);
  }

  withComponent(component: string): [Entity, SavedFields][] {
    return this.#rows(component).filter(([, fields]) => fields[IS_MEMBER] !== false);
  }

  rename(names: Record<string, unknown>, from: string, to: string): void {
    if (from === to || !Object.hasOwn(names, from)) return;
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

  /** Despawns what the despawned entities held, whose kinds the game may no longer have. Call it after each step. */
  despawnHeld(): void {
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
    this.maps.push({ width: 0, height: 0, tiles: [] });
  }

  mapToLevel(name: string, state: SavedFields = {}, number = this.maps.length): void {
    const map = this.maps.pop();
    if (!map) throw new Error(`There is no map to turn into the level "${name}".`);
    const entity = this.spawn();
    this.levels[name] = { ...map, entity, state };
    this.renameValue(Walker.name, "map", number, -entity);
    const stride = numbered(STRIDE, number);
    this.timers[LEVEL_STRIDE] = Object.assign(this.timers[stride] ?? table(), this.timers[LEVEL_STRIDE]);
    delete this.timers[stride];
  }

  acceptSetup(): void {
    this.setupRecord = { timers: [] };
  }

  #rows(component: string): [Entity, SavedFields][] {
    return Object.entries(this.components[component] ?? {}).map(([entity, fields]) => [
      Number(entity),
      fields,
    ]);
  }
}
