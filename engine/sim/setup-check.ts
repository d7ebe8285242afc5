// A game holds on to things that its set-up made: ids, maps, names and stores. An update can change the set-up so
// that these mean something else in an old save. So a snapshot records the set-up, and a restore compares the two.

import * as v from "valibot";
import { declaredAs, declaredNames, type Entity } from "../ecs/component.ts";
import type { Entities } from "../ecs/entities.ts";
import { Names } from "../ecs/names.ts";
import { MEMBERS } from "../ecs/table.ts";
import { COMPONENT } from "../ecs/tables.ts";
import { type Contents, EMPTY, field, type Section, type State } from "../snapshot/section.ts";
import { checkSection, mismatch } from "../snapshot/sections.ts";

const Texts = v.array(v.string());

const SetupRecord = v.object({
  /** How many it spawned. A migration can remove this, `maps` and `levels`, to say that they still match. */
  entities: v.optional(v.number()),
  /** The size of each map that has no name, and a hash of its tiles. Empty if there is only one. */
  maps: v.optional(v.array(v.tuple([v.string(), v.number()]))),
  /** The names of their sections. */
  levels: v.optional(Texts),
  names: Texts,
  /** The components whose stores or links it fetched. */
  stores: Texts,
  timers: Texts,
});

export type SetupRecord = v.InferOutput<typeof SetupRecord>;

export function readSetup(state: State): SetupRecord | undefined {
  const saved = (): unknown => field(state.get("setup") ?? EMPTY, "made", "data")?.value;
  return checkSection("setup", () => v.parse(v.optional(SetupRecord), saved()));
}

export function writeSetup(record: SetupRecord | undefined): Contents {
  return record ? new Map([["made", { kind: "data", value: record }]]) : EMPTY;
}

/** Refuses a snapshot whose set-up differs from this world's in a way that would go unnoticed. */
export class SetupCheck implements Section {
  /** For each map with no name, a function that gives its size and a hash of its tiles. */
  readonly maps: (() => [string, number])[] = [];
  /** Whether the latest restore was of a snapshot that another version of the game may have made. */
  restoredOtherVersion = false;
  readonly #world: Entities;
  readonly #seed: string;
  #own: SetupRecord | undefined;
  #ownNames = new Map<string, Entity>();
  /** That of the run under way, which differs from `#own` after a restore from another seed. */
  #current: SetupRecord | undefined;

  constructor(world: Entities, seed: string) {
    this.#world = world;
    this.#seed = seed;
  }

  get over(): boolean {
    return this.#own !== undefined;
  }

  endSetup(): void {
    const { ids, entityNames, tables, sections } = this.#world;
    this.#ownNames = new Map(entityNames.all);
    this.#current = this.#own = {
      entities: ids.last,
      maps: this.maps.length > 1 ? this.maps.map((describe) => describe()) : [],
      levels: Array.from(sections.family?.members() ?? [], ([name]) => name),
      names: [...entityNames.all.keys()].sort(),
      stores: [...tables.all]
        .flatMap(({ fetched, component }) => (fetched ? [component.name] : []))
        .filter(isGames)
        .sort(),
      timers: sections
        .names()
        .filter((name) => name.startsWith("timer ") && isGames(name.slice(6)))
        .sort(),
    };
  }

  save(): Contents {
    return writeSetup(this.#current);
  }

  /** It says where the run came from, and does not affect how it goes on. */
  hash(): number {
    return 0;
  }

  /** `check` restores it. */
  load(): () => void {
    return () => {};
  }

  /** Throws if `state` does not match this world's set-up. Call the result once `state` is in place. */
  check(state: State): () => void {
    const [own, saved] = [this.#own, readSetup(state)];
    const dataIn = (section: string, name: string): unknown =>
      Reflect.get(state.get(section)?.get(name) ?? {}, "value");
    // Another seed has another set-up. A snapshot at tick 0 with no record was made before its set-up was over.
    const comparable =
      own && dataIn("dice", "seed") === this.#seed && (saved || dataIn("time", "tick") !== 0);
    const held = checkSection("names", () => [...Names.read(state.get("names")).keys()]);
    const namesNothing = held.length === 0 && !saved?.names.length;
    if (comparable) {
      if (namesNothing) checkIds(saved, own);
      else checkNames(saved?.names ?? [], held, own.names, "the name", "rename or drop it");
      checkNames(
        saved?.levels ?? [],
        [...state.keys()],
        own.levels ?? [],
        "a",
        "rename it, or call save.acceptSetup()",
      );
      checkMaps(saved?.maps ?? [], own.maps ?? []);
      if (saved) checkComponents(saved.stores, own.stores, state, this.#world);
    }
    return () => {
      this.restoredOtherVersion = JSON.stringify(saved) !== JSON.stringify(own);
      this.#current = comparable ? own : saved;
      if (!comparable || !namesNothing) return;
      // The ids still match, so the run gets the names that the game now gives.
      for (const [name, entity] of this.#ownNames)
        if (this.#world.alive(entity)) this.#world.name(entity, name);
    };
  }
}

function isGames(name: string): boolean {
  return !name.startsWith("keelson.");
}

/** For a save with no names, which is from a game that kept ids. */
function checkIds(saved: SetupRecord | undefined, own: SetupRecord): void {
  const [name] = own.names;
  const fix = `set save.names[${JSON.stringify(name ?? "hero")}] to its old id in a migration`;
  if (!saved && name !== undefined) throw mismatch(`it has no entity named "${name}": ${fix}`);
  if (saved?.entities === undefined || saved.entities === own.entities || own.entities === 0) return;
  throw mismatch(
    `its set-up made ${saved.entities} entities and this one makes ${own.entities}, so an id that the game keeps may now be another entity's. Give each such entity a name with world.name, and ${fix}`,
  );
}

/** `held` are the names that the save still has. */
function checkNames(
  saved: readonly string[],
  held: readonly string[],
  own: readonly string[],
  what: string,
  fix: string,
): void {
  const lost = saved.find((name) => held.includes(name) && !own.includes(name));
  const gained = own.find((name) => !saved.includes(name) && !held.includes(name));
  if (lost !== undefined && gained !== undefined) throw mayBeRenamed(what, lost, gained, fix);
}

/** A map whose tiles have changed is known by elimination, unless another of its size has changed too. */
function checkMaps(saved: readonly [string, number][], own: readonly [string, number][]): void {
  const changed = saved.filter(([size, hash], i) => own[i]?.[0] === size && own[i][1] !== hash);
  const [size] = changed.find(([size], i) => changed.findIndex(([other]) => other === size) < i) ?? [];
  if (size === undefined) return;
  throw mismatch(
    `the set-up's maps of ${size} have other tiles than they had, so they may have changed places. Make them in the old order, and if they have only been edited, call save.acceptSetup() in a migration`,
  );
}

/** A lost component is carried along unused, unless the game has also gained one that may be its new name. */
function checkComponents(
  saved: readonly string[],
  own: readonly string[],
  state: State,
  world: Entities,
): void {
  const declared = declaredNames();
  const isNew = (name: string): boolean =>
    isGames(name) && !saved.includes(name) && !state.has(COMPONENT + name);
  for (const [section, contents] of state) {
    const name = section.slice(COMPONENT.length);
    if (!section.startsWith(COMPONENT) || own.includes(name) || !isGames(name)) continue;
    if (!saved.includes(name) && (declared.includes(name) || world.tables.named(name))) continue;
    // A set-up need not fetch a tag or a relation, so the program's others are compared by their fields.
    const fields = [...contents.keys()].filter((key) => key !== MEMBERS).join();
    const isAlike = (other: string): boolean => {
      const component = declaredAs(other);
      return component !== undefined && Object.keys(component.fields).join() === fields;
    };
    const gained = [...own, ...(declared.includes(name) ? [] : declared.filter(isAlike))].find(isNew);
    if (gained !== undefined) throw mayBeRenamed("the component", name, gained, "rename or drop it");
  }
}

function mayBeRenamed(what: string, lost: string, gained: string, fix: string): Error {
  return mismatch(`it has ${what} "${lost}", and the game now has "${gained}" instead: ${fix}`);
}
