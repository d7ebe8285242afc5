// Says how two worlds' states differ, in the game's own terms. docs/formats.md describes the sections.

import { MEMBERS } from "../../ecs/table.ts";
import { type Contents, EMPTY, type Saved, type State } from "../../snapshot/section.ts";
import { quotable } from "../../util/errors.ts";

/** A place in a world's state, and what two worlds hold there. */
export interface Difference {
  /** As a snapshot names it: "component monster", "timer fuse", "state level", "map", "dice". */
  readonly section: string;
  readonly entity?: number;
  /** There is none if a whole entity or component is missing. */
  readonly field?: string;
  /** Where in the field: "[7]", ".bag[0].name", "cell 3,4" or "stream loot". */
  readonly at?: string;
  /** The value in the run that was never restored, in words. */
  readonly original?: string;
  /** The value in the restored world, in words. */
  readonly restored?: string;
}

export type FieldName = readonly [section: string, field: string];
type Pair<T> = readonly [original: T, restored: T];
type Finding = Omit<Difference, "section">;

const LONGEST_VALUE = 60;

/** A game's own sections are listed first, since differences in the engine's mostly follow from them. */
const SECTION_PRIORITY = [
  /^component (?!keelson\.)/,
  /^state /,
  /^(map|level |names)/,
  /^(component|weapon types)/,
  /^timer(?! keelson\.)/,
  /^timer/,
  /^dice/,
  /^/,
];

/** Describes each of `fields`, the most useful first. Sections in `unknown` get only the names of their fields. */
export function differences(
  fields: readonly FieldName[],
  states: Pair<State>,
  unknown: ReadonlySet<string>,
): Difference[] {
  const found = fields.map(([section, field]): Difference => {
    const contents = both(states, (state) => state.get(section) ?? EMPTY);
    const finding = unknown.has(section) ? undefined : findIn(section, field, contents);
    return { section, ...(finding ?? (field === MEMBERS ? {} : { field })) };
  });
  return found.sort((a, b) => rank(a) - rank(b));
}

function rank({ section, entity, field }: Difference): number {
  // An entity that only one world has explains all its components, and a component all its fields.
  if (section === "entities" && entity !== undefined) return -1;
  if (section.startsWith("timer") && field === "wheel") return SECTION_PRIORITY.length;
  return SECTION_PRIORITY.findIndex((kind) => kind.test(section)) + (field === undefined ? 0 : 0.5);
}

function findIn(section: string, field: string, contents: Pair<Contents>): Finding | undefined {
  const saved = both(contents, (fields) => fields.get(field));
  const [kind] = section.split(" ");
  const byEntity = (entity: number): Finding => ({ entity, field });
  const presence = (entity: number): Finding => ({ entity });
  const present = (value: unknown): string => (value ? "present" : "missing");

  if (kind === "entities" && field !== "doomed") {
    const stray = first(both(contents, living), presence, present);
    if (stray) return stray;
  }
  if (kind === "component" && field === MEMBERS) return first(both(saved, cells), presence, present);
  if (kind === "timer" && field === "deadlines")
    return first(both(saved, cells), byEntity, (due) => (due ? `due at tick ${Number(due) - 1}` : "stopped"));
  if (kind === "timer") return firstKeyed(both(saved, slots), field, "slot", "empty");
  if (kind === "dice" && field === "draws") return firstKeyed(both(saved, rolls), field, "stream", "0 rolls");
  if (kind === "weapon") return first(both(saved, cells), byEntity, catalogued);
  if ((kind === "map" || kind === "level") && field === "tiles") {
    const width = Number.parseInt(String(dataOf(contents[0].get("size"))), 10);
    const byCell = (i: number): Finding => ({ field, at: `cell ${i % width},${Math.floor(i / width)}` });
    return first(both(saved, cells), byCell, catalogued);
  }

  const holds = (saved[0] ?? saved[1])?.kind;
  if (holds === "data")
    return kind === "component" ? inEntityData(saved, field) : inData(both(saved, dataOf), field, "");
  const say = (value: unknown): string => {
    if (holds === "entities") return value ? `entity ${value}` : "none";
    if (holds === "choices") return value === undefined ? "none" : JSON.stringify(value);
    return Object.is(value, -0) ? "-0" : String(value ?? 0);
  };
  return first(both(saved, cells), kind === "component" ? byEntity : (i) => ({ field, at: `[${i}]` }), say);
}

/** Finds the first index at which two lists differ. */
function first(
  [original, restored]: Pair<ArrayLike<unknown>>,
  place: (index: number) => Finding,
  say: (value: unknown) => string,
): Finding | undefined {
  for (let i = 0; i < Math.max(original.length, restored.length); i++) {
    if (Object.is(original[i], restored[i])) continue;
    // A saved list drops its trailing zeros, so two different values may mean the same.
    const words = both([original[i], restored[i]], say);
    if (words[0] !== words[1]) return { ...place(i), ...shortened(words) };
  }
  return undefined;
}

function firstKeyed(
  maps: Pair<Map<string, string>>,
  field: string,
  noun: string,
  absent: string,
): Finding | undefined {
  const keys = [...new Set(maps.flatMap((map) => [...map.keys()]))];
  const lists = both(maps, (map) => keys.map((key) => map.get(key) ?? absent));
  return first(lists, (i) => ({ field, at: `${noun} ${keys[i]}` }), String);
}

function inEntityData(saved: Pair<Saved | undefined>, field: string): Finding | undefined {
  const columns = both(saved, (column) => dataOf(column) ?? {});
  for (const entity of keysOf(columns).sort((a, b) => Number(a) - Number(b))) {
    const finding = inData(childOf(columns, entity), field, "");
    if (finding) return { entity: Number(entity), ...finding };
  }
  return undefined;
}

function inData(values: Pair<unknown>, field: string, path: string): Finding | undefined {
  const words = both(values, (value) => JSON.stringify(value) ?? "missing");
  if (words[0] === words[1]) return undefined;
  const place = { field, ...(path && { at: path }) };
  const [list, alsoList] = both(values, Array.isArray);
  if (list !== alsoList || !values.every((value) => typeof value === "object" && value !== null))
    return { ...place, ...shortened(words) };
  for (const key of keysOf(values)) {
    const finding = inData(childOf(values, key), field, list ? `${path}[${key}]` : `${path}.${key}`);
    if (finding) return finding;
  }
  // Only the order of the keys differs. The checksum includes it, since it affects a loop over them.
  const orders = both(values, (value) => `keys in the order ${keysOf([value]).join(", ")}`);
  return { ...place, ...shortened(orders) };
}

function keysOf(objects: readonly unknown[]): string[] {
  return [...new Set(objects.flatMap((object) => Object.keys(object as object)))];
}

function childOf(objects: Pair<unknown>, key: string): Pair<unknown> {
  return both(objects, (object) => Object.getOwnPropertyDescriptor(object, key)?.value);
}

/** Shortens long values to the part where they differ. */
function shortened(words: Pair<string>): Finding {
  let same = 0;
  while (same < words[0].length && words[0][same] === words[1][same]) same++;
  const from = same < LONGEST_VALUE ? 0 : same - LONGEST_VALUE / 2;
  const [original, restored] = both(words, (text) =>
    quotable(from ? `...${text.slice(from)}` : text, LONGEST_VALUE),
  );
  return { original, restored };
}

function both<T, U>([original, restored]: Pair<T>, read: (value: T) => U): Pair<U> {
  return [read(original), read(restored)];
}

function dataOf(saved: Saved | undefined): unknown {
  return saved?.kind === "data" ? saved.value : undefined;
}

/** Returns choices by name, since each world numbers them in its own way. */
function cells(saved: Saved | undefined): ArrayLike<unknown> {
  if (!saved || saved.kind === "data") return [];
  return saved.kind === "choices" ? Array.from(saved.array, (place) => saved.names[place - 1]) : saved.array;
}

function catalogued(name: unknown): string {
  return String(name ?? "none").replace(/^[=?!]/, "");
}

function living(entities: Contents): Uint8Array {
  const alive = new Uint8Array(Number(dataOf(entities.get("last"))) + 1).fill(1, 1);
  for (const entity of Array.from(cells(entities.get("freed")), Number)) alive[entity] = 0;
  return alive;
}

function rolls(draws: Saved | undefined): Map<string, string> {
  const streams = dataOf(draws) as [string, number][];
  return new Map(streams.map(([name, count]) => [name, `${count} roll${count === 1 ? "" : "s"}`]));
}

function slots(wheel: Saved | undefined): Map<string, string> {
  const entries = Array.from(cells(wheel), Number);
  const found = new Map<string, string>();
  for (let at = 0; at < entries.length; at += 2 + entries[at + 1]) {
    const order = entries.slice(at + 2, at + 2 + entries[at + 1]).reverse();
    found.set(String(entries[at]), `entity ${order.join(" then ")}`);
  }
  return found;
}
