import type { Entity } from "../../ecs/component.ts";
import { Names } from "../../ecs/names.ts";
import { Asleep } from "../../ecs/sleepers.ts";
import { MEMBERS } from "../../ecs/table.ts";
import { COMPONENT } from "../../ecs/tables.ts";
import { LEVEL, readLevelHeader, STATE_FIELD } from "../../grid/level.ts";
import { savedSize } from "../../grid/tile-map.ts";
import type { SaveData, SavedFields, SavedMap } from "../../sim/save-data.ts";
import { readSetup, type SetupRecord } from "../../sim/setup-check.ts";
import { TIMER } from "../../sim/timer.ts";
import { copyOf, isBig } from "../../snapshot/arrays.ts";
import { DECLARED } from "../../snapshot/catalog.ts";
import { type Contents, dataIn, EMPTY, field, type Saved, type State } from "../../snapshot/section.ts";
import { numbered } from "../../snapshot/sections.ts";

/** A row has this field, set to false, if its entity has values in the store but does not have the component. */
export const IS_MEMBER = "(member)";

type Tables = "components" | "timers" | "names" | "states" | "levels" | "maps" | "weapons" | "commands";

/** A snapshot's state, read into the tables of `SaveData`, and what is needed to write it back. */
export class PlainSave implements Pick<SaveData, Tables> {
  readonly tick: number;
  readonly components: SaveData["components"];
  readonly timers: SaveData["timers"];
  readonly names: SaveData["names"];
  readonly states: SaveData["states"];
  readonly levels: SaveData["levels"];
  readonly maps: SavedMap[] = [];
  readonly weapons: SaveData["weapons"];
  commands: SaveData["commands"];

  readonly original: State;
  /** The section that each timer or level was read from. It is kept by object, so that it survives a renaming. */
  readonly sources = new WeakMap<object, Contents>();
  readonly ids: { last: number; readonly freed: Entity[]; readonly removed: Set<Entity> };
  setupRecord: SetupRecord | undefined;

  constructor(state: State) {
    const section = (name: string): Contents => state.get(name) ?? EMPTY;
    const readAll = <T extends object>(prefix: string, read: (contents: Contents) => T): Record<string, T> =>
      table(
        withPrefix(state, prefix).map(([name, contents]) => [name, this.#noting(read(contents), contents)]),
      );
    this.original = state;
    this.tick = Number(dataIn(section("time"), "tick"));
    this.components = readAll(COMPONENT, readComponent);
    this.timers = readAll(TIMER, (contents) => this.#readTimer(contents));
    this.names = table([...Names.read(state.get("names"))]);
    this.states = readAll("state ", (contents) => readState([...contents]));
    this.levels = readAll(LEVEL, (contents) => ({
      ...readMap(contents),
      entity: readLevelHeader(contents).entity,
      state: readState(withPrefix(contents, STATE_FIELD)),
    }));
    while (state.has(numbered("map", this.maps.length + 1)))
      this.maps.push(readMap(section(numbered("map", this.maps.length + 1))));
    this.weapons = table(
      setIn(section("weapon types").get("type")).map(([item, name]) => [item, bare(name)]),
    );
    this.commands = (dataIn(section("commands"), "waiting") ?? []) as SaveData["commands"];
    const freed = Array.from(field(section("entities"), "freed", "entities")?.array ?? []);
    this.ids = { last: Number(dataIn(section("entities"), "last")), freed, removed: new Set() };
    this.setupRecord = readSetup(state);
  }

  /** The tick from which the timers of `entity` count. */
  timeFor(entity: Entity): number {
    return Number(this.components[Asleep.name]?.[entity]?.since ?? this.tick);
  }

  #noting<T extends object>(value: T, contents: Contents): T {
    this.sources.set(value, contents);
    return value;
  }

  #readTimer(contents: Contents): Record<Entity, number> {
    const deadlines = setIn(contents.get("deadlines"));
    return table(
      deadlines.map(([entity, due]) => [entity, Math.max(0, Number(due) - 1 - this.timeFor(entity))]),
    );
  }
}

/** An object with no inherited keys, since a game can give anything any name. */
export function table<T>(entries: readonly (readonly [string | number, T])[] = []): Record<string, T> {
  return Object.assign(Object.create(null), Object.fromEntries(entries));
}

function withPrefix<T>(map: ReadonlyMap<string, T>, prefix: string): [string, T][] {
  return [...map].flatMap(([name, value]) =>
    name.startsWith(prefix) ? [[name.slice(prefix.length), value]] : [],
  );
}

/** Each entity for which a field is set, with its value. */
function setIn(saved: Saved | undefined): [Entity, unknown][] {
  if (!saved) return [];
  if (saved.kind === "data")
    return Object.entries(saved.value ?? {}).map(([id, value]) => [Number(id), value]);
  const set: [Entity, unknown][] = [];
  for (const [entity, value] of saved.array.entries()) {
    if (Object.is(value, 0) || value === 0n) continue;
    set.push([entity, saved.kind === "choices" ? saved.names[Number(value) - 1] : value]);
  }
  return set;
}

function readComponent(contents: Contents): Record<Entity, SavedFields> {
  const fields = [...contents].filter(([name]) => name !== MEMBERS);
  const zeros = Object.fromEntries(fields.map(([name, saved]) => [name, zeroOf(saved)]));
  const rows = table<SavedFields>(setIn(contents.get(MEMBERS)).map(([entity]) => [entity, { ...zeros }]));
  for (const [name, saved] of fields) {
    for (const [entity, value] of setIn(saved)) {
      rows[entity] ??= { [IS_MEMBER]: false };
      rows[entity][name] = value;
    }
  }
  return rows;
}

function zeroOf(saved: Saved): unknown {
  if (saved.kind === "data" || saved.kind === "choices") return undefined;
  return isBig(saved.array) ? 0n : 0;
}

function readState(fields: readonly (readonly [string, Saved])[]): SavedFields {
  return table(
    fields.map(([name, saved]) => [name, saved.kind === "data" ? saved.value : copyOf(saved.array)]),
  );
}

function readMap(contents: Contents): SavedMap {
  const { names = [], array = [] } = field(contents, "tiles", "choices") ?? {};
  const tiles = names.map(bare);
  return { ...savedSize(contents), tiles: Array.from(array, (place) => tiles[place - 1]) };
}

/** A tile's or weapon's name as the game declared it. */
function bare(name: unknown): string {
  return String(name).startsWith(DECLARED) ? String(name).slice(DECLARED.length) : String(name);
}
