// Turns a migrated save into the state of a snapshot again.

import { createColumn, fieldFor } from "../../ecs/columns.ts";
import {
  type Component,
  declaredAs,
  type Entity,
  type Field,
  oneOf,
  plainData,
} from "../../ecs/component.ts";
import { Names } from "../../ecs/names.ts";
import { MEMBERS } from "../../ecs/table.ts";
import { COMPONENT } from "../../ecs/tables.ts";
import { LEVEL, readLevelHeader, STATE_FIELD } from "../../grid/level.ts";
import type { AnyWorld } from "../../sim/rules.ts";
import type { SavedFields, SavedMap } from "../../sim/save-data.ts";
import { writeSetup } from "../../sim/setup-check.ts";
import { TIMER } from "../../sim/timer.ts";
import { slotOf } from "../../sim/wheel.ts";
import { arrayName } from "../../snapshot/arrays.ts";
import { DECLARED } from "../../snapshot/catalog.ts";
import { assertPlain, copyPlain } from "../../snapshot/plain.ts";
import {
  type Contents,
  EMPTY,
  field,
  type Saved,
  type State,
  type TypedArray,
} from "../../snapshot/section.ts";
import { checkSection, numbered } from "../../snapshot/sections.ts";
import { IS_MEMBER, type PlainSave } from "./plain-save.ts";

/** `world` is a fresh one, which says what kind each field now is. */
export function writeBack(save: PlainSave, world: AnyWorld): State {
  const { original, ids, setupRecord } = save;
  const state = new Map<string, Contents>();
  const put = (name: string, write: (before: Contents) => Iterable<readonly [string, Saved]>): void => {
    const contents = new Map(checkSection(name, () => write(original.get(name) ?? EMPTY)));
    if (contents.size > 0) state.set(name, contents);
  };
  for (const name of ["time", "dice"]) put(name, (before) => before);
  const freed: Saved = { kind: "entities", array: Int32Array.from(ids.freed) };
  put("entities", (before) => [...before, ["last", data(ids.last, "last")], ["freed", freed]]);
  const alive = checkSection("entities", () => world.ids.aliveIn(state.get("entities") ?? EMPTY));

  put("setup", () => writeSetup(setupRecord && { ...setupRecord, timers: [] }));
  put("commands", () => [["waiting", data(save.commands, "waiting")]]);
  put("names", () => Names.write(Object.entries(save.names)));
  put("weapon types", () => {
    const types = Array.from(alive, (_, item) => save.weapons[item]);
    return types.some(Boolean) ? [["type", choices(types)]] : [];
  });
  for (const [name, rows] of Object.entries(save.components)) {
    const component = world.tables.named(name)?.component ?? declaredAs(name);
    put(COMPONENT + name, (before) => writeComponent(name, byEntity(rows, alive), component, before, alive));
  }
  for (const [name, ticksLeft] of Object.entries(save.timers))
    put(TIMER + name, () => writeTimer(save, ticksLeft, alive));
  for (const [name, fields] of Object.entries(save.states)) put(`state ${name}`, () => writeState(fields));
  for (const [i, map] of save.maps.entries()) {
    const name = numbered("map", i + 1);
    put(name, () =>
      map.tiles.length > 0 ? writeMap(map) : (world.sections.saveShared().get(name) ?? EMPTY),
    );
  }
  for (const [name, level] of Object.entries(save.levels)) {
    const source = save.sources.get(level);
    const header = data(
      { entity: level.entity, digest: source ? readLevelHeader(source).digest : 0 },
      "level",
    );
    put(LEVEL + name, () => [["level", header], ...writeMap(level), ...writeState(level.state, STATE_FIELD)]);
  }
  return state;
}

function data(value: unknown, name: string): Saved {
  assertPlain(value, name);
  return { kind: "data", value: copyPlain(value) };
}

/** Tiles or weapons, by the names that `PlainSave` gives them. */
function choices(values: readonly (string | undefined)[]): Saved {
  const used = [...new Set(values)].filter((name) => name !== undefined);
  const places = new Map<unknown, number>(used.map((name, i) => [name, i + 1]));
  const names = used.map((name) => (/^\??\{/.test(name) ? name : DECLARED + name));
  return { kind: "choices", names, array: Uint32Array.from(values, (name) => places.get(name) ?? 0) };
}

/** A store can hold values for an id that is not in use, so this refuses only those that were never used. */
function byEntity<T>(rows: Record<Entity, T>, alive: Uint8Array): [Entity, T][] {
  return Object.entries(rows).map(([id, row]) => {
    if (!(id in alive)) throw new Error(`${id} is no entity`);
    return [Number(id), row];
  });
}

function writeComponent(
  name: string,
  rows: readonly [Entity, SavedFields][],
  component: Component | undefined,
  before: Contents,
  alive: Uint8Array,
): Contents {
  const members = new Uint8Array(alive.length);
  const values = new Map<string, [Entity, unknown][]>();
  for (const [entity, { [IS_MEMBER]: isMember = true, ...fields }] of rows) {
    members[entity] = Number(isMember);
    for (const [key, value] of Object.entries(isMember ? { ...component?.defaults, ...fields } : fields)) {
      if (!values.has(key)) values.set(key, []);
      if (value !== undefined) values.get(key)?.push([entity, value]);
    }
  }
  const contents = new Map<string, Saved>(
    rows.length > 0 ? [[MEMBERS, { kind: "numbers", array: members }]] : [],
  );
  for (const [key, cells] of values) {
    const declared = component?.fields[key] ?? fieldToHold(cells, before.get(key));
    const column = createColumn(name, key, declared, alive.length);
    for (const [entity, value] of cells) {
      column.check(value, alive);
      column.put(entity, value);
    }
    contents.set(key, column.save(alive.length, members) ?? column.unset());
  }
  return contents;
}

/** For a field that the game does not declare. The restore then refuses it, or carries it along unused. */
function fieldToHold(cells: readonly [Entity, unknown][], before: Saved | undefined): Field {
  if (before?.kind === "choices" && cells.length > 0)
    return oneOf([...new Set(cells.map(([, key]) => String(key)))]);
  if (before && before.kind !== "choices") return fieldFor(before);
  return typeof cells[0]?.[1] === "number" ? Float64Array : plainData();
}

/** A deadline that has not changed keeps its place in the order of firing. */
function writeTimer(save: PlainSave, ticksLeft: Record<Entity, number>, alive: Uint8Array): Contents {
  const source = save.sources.get(ticksLeft) ?? EMPTY;
  const before = field(source, "deadlines", "numbers")?.array;
  const wheel = Array.from<number | bigint, number>(field(source, "wheel", "numbers")?.array ?? [], Number);
  const deadlines = new Uint32Array(alive.length);
  for (const [entity, ticks] of byEntity(ticksLeft, alive)) {
    if (ticks < 0 || (ticks | 0) !== ticks) throw new Error(`it cannot run for ${ticks} ticks`);
    const due = save.timeFor(entity) + ticks;
    deadlines[entity] = due + 1;
    if (before?.[entity] !== due + 1) wheel.push(slotOf(due), 1, entity);
  }
  if (wheel.length === 0 && !deadlines.some(Boolean)) return EMPTY;
  return new Map<string, Saved>([
    ["deadlines", { kind: "numbers", array: deadlines }],
    ["wheel", { kind: "numbers", array: Int32Array.from(wheel) }],
  ]);
}

function writeState(fields: SavedFields, prefix = ""): [string, Saved][] {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [
      prefix + key,
      arrayName(value) ? { kind: "numbers", array: value as TypedArray } : data(value, key),
    ]);
}

function writeMap({ width, height, tiles }: SavedMap): [string, Saved][] {
  return [
    ["size", data(`${width}x${height}`, "size")],
    ["tiles", choices(tiles)],
  ];
}
