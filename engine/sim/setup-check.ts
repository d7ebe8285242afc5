// A game holds on to things that its set-up made: ids, maps, names and stores. An update can change the set-up so
// that these mean something else in an old save. So a snapshot records the set-up, and a restore compares the two.

import * as v from "valibot";
import { declaredNames } from "../ecs/component.ts";
import type { Entities } from "../ecs/entities.ts";
import { Names } from "../ecs/names.ts";
import { COMPONENT } from "../ecs/tables.ts";
import { type Contents, dataIn, EMPTY, type Section, type State } from "../snapshot/section.ts";
import { checkSection, mismatch } from "../snapshot/sections.ts";
import { TIMER } from "./timer.ts";

const Texts = v.array(v.string());

const Made = v.object({
  /** How many it spawned. */
  entities: v.number(),
  /** The size of each map that has no name, and a hash of its tiles. Empty if there is only one. */
  maps: v.array(v.tuple([v.string(), v.number()])),
  names: Texts,
  /** The sections of its levels, and of the components whose stores it fetched. */
  levels: Texts,
  stores: Texts,
  /** The section of every component that the program declares, since a set-up need not use them all. */
  components: Texts,
});

const SetupRecord = v.object({
  /** A migration removes it, to say that the changes are harmless. */
  made: v.optional(Made),
  /** The sections of the game's timers. A migration empties it, since its new entities have none running. */
  timers: Texts,
});

type Made = v.InferOutput<typeof Made>;
export type SetupRecord = v.InferOutput<typeof SetupRecord>;

export function readSetup(state: State): SetupRecord | undefined {
  return checkSection("setup", () => v.parse(v.optional(SetupRecord), dataIn(state.get("setup"), "record")));
}

export function writeSetup(record: SetupRecord | undefined): Contents {
  return record ? new Map([["record", { kind: "data", value: record }]]) : EMPTY;
}

/** Refuses a snapshot whose set-up differs from this world's in a way that would go unnoticed. */
export class SetupCheck implements Section {
  /** For each map with no name, a function that gives its size and a hash of its tiles. */
  readonly maps: (() => [string, number])[] = [];
  /** The named entities and levels that this set-up makes, and that the latest restored run has never had. */
  missing: string[] = [];
  readonly #world: Entities;
  readonly #seed: string;
  #own: Required<SetupRecord> | undefined;
  /** That of the run under way, which differs from `#own` after a restore from another seed. */
  #current: SetupRecord | undefined;
  #restored: SetupRecord | undefined;

  constructor(world: Entities, seed: string) {
    this.#world = world;
    this.#seed = seed;
  }

  get over(): boolean {
    return this.#own !== undefined;
  }

  endSetup(): void {
    const { ids, entityNames, tables, sections } = this.#world;
    const fetched = [...tables.all].filter((table) => table.fetched).map(({ component }) => component.name);
    const timers = sections
      .names()
      .flatMap((name) => (name.startsWith(TIMER) ? [name.slice(TIMER.length)] : []));
    const made = {
      entities: ids.last,
      maps: this.maps.length > 1 ? this.maps.map((describe) => describe()) : [],
      names: [...entityNames.all.keys()].sort(),
      levels: Array.from(sections.family?.members() ?? [], ([name]) => name),
      stores: gamesOwn(COMPONENT, fetched),
      components: gamesOwn(COMPONENT, declaredNames()),
    };
    this.#current = this.#own = { made, timers: gamesOwn(TIMER, timers) };
  }

  /** Whether the game that made the latest restored snapshot is known to have had this timer's section. */
  restoredGameHad(timer: string): boolean {
    return this.#restored?.timers.includes(timer) === true;
  }

  save(): Contents {
    return writeSetup(this.#current);
  }

  /** It says where the run came from, and does not affect how it goes on. */
  hash(): number {
    return 0;
  }

  /** Throws if `state` does not match this world's set-up. It needs every section, so it is not a `load`. */
  check(state: State): () => void {
    const [own, saved] = [this.#own, readSetup(state)];
    // Another seed has another set-up. A snapshot at tick 0 with no record was made before its set-up was over.
    const sameSeed = dataIn(state.get("dice"), "seed") === this.#seed;
    const comparable = own && sameSeed && (saved || dataIn(state.get("time"), "tick") !== 0);
    const missing = comparable && (!saved || saved.made) ? compare(saved?.made, own.made, state) : [];
    return () => {
      this.missing = missing;
      this.#restored = saved;
      this.#current = comparable ? own : saved;
    };
  }
}

/** The sections of those `names` that are not the engine's. */
function gamesOwn(prefix: string, names: readonly string[]): string[] {
  return names.flatMap((name) => (name.startsWith("keelson.") ? [] : [prefix + name])).sort();
}

/** `saved` is undefined for a snapshot of format 1, in which little can be checked. Returns what the run lacks. */
function compare(saved: Made | undefined, own: Made, state: State): string[] {
  const names = Names.read(state.get("names"));
  if (names.size === 0 && !saved?.names.length) checkIds(saved, own);
  if (!saved) return [];
  checkMaps(saved.maps, own.maps);
  for (const list of ["stores", "components"] as const) checkGains(saved[list], own[list], state);
  return [
    ...checkGains(saved.names, own.names, names, (name) => `an entity named "${name}"`),
    ...checkGains(saved.levels, own.levels, state),
  ];
}

/** For a save with no names, which is from a game that kept ids. */
function checkIds(saved: Made | undefined, { entities, names: [name] }: Made): void {
  const fix = "give each its old id in a migration, as in save.names.hero = 1";
  if (name !== undefined)
    throw mismatch(
      `it has no entity named "${name}", nor any other. If the game kept ids, name them all and ${fix}`,
    );
  if (!saved || saved.entities === entities || entities === 0) return;
  throw mismatch(
    `its set-up made ${saved.entities} entities and this one makes ${entities}, so an id that the game keeps may now be another entity's. Name those with world.name, and ${fix}`,
  );
}

/** A map whose tiles have changed is known by elimination, unless another of its size has changed too. */
function checkMaps(saved: Made["maps"], own: Made["maps"]): void {
  const changed = saved.filter(([size, hash], i) => own[i]?.[0] === size && own[i][1] !== hash);
  const [size] = changed.find(([size], i) => changed.findIndex(([other]) => other === size) < i) ?? [];
  if (size === undefined) return;
  throw mismatch(
    `the set-up's maps of ${size} have other tiles than they had, so they may have changed places. Make them in the old order, and if they have only been edited, call save.acceptSetup() in a migration`,
  );
}

/** Describes what the game has gained. It throws if the game has also lost something, which may have been renamed. */
function checkGains(
  saved: readonly string[],
  own: readonly string[],
  inSave: ReadonlyMap<string, unknown>,
  describe: (name: string) => string = String,
): string[] {
  const lost = saved.find((name) => inSave.has(name) && !own.includes(name));
  const gained = own.filter((name) => !saved.includes(name) && !inSave.has(name)).map(describe);
  if (lost === undefined || gained.length === 0) return gained;
  throw mismatch(
    `it has ${describe(lost)}, and the game now has ${gained[0]} instead. Rename or drop it, or call save.acceptSetup() if they are unrelated`,
  );
}
