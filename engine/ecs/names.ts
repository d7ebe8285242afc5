import * as v from "valibot";
import { hashContents } from "../snapshot/checksum.ts";
import { type Contents, dataIn, EMPTY, type Section } from "../snapshot/section.ts";
import type { Entity } from "./component.ts";

const Pairs = v.array(v.tuple([v.string(), v.pipe(v.number(), v.integer())]));

/** The names that a game has given to entities. */
export class Names implements Section {
  #entities = new Map<string, Entity>();
  /** Every entity that has had a name, so that despawning any other costs one lookup. */
  #named = new Set<Entity>();
  #hash: number | undefined;

  /** The names in a snapshot's section. */
  static read(contents: Contents | undefined): Map<string, Entity> {
    return new Map(v.parse(Pairs, dataIn(contents, "entities") ?? []));
  }

  static write(names: Iterable<readonly [string, Entity]>): Contents {
    const value = [...names].sort(([a], [b]) => (a < b ? -1 : 1));
    return value.length > 0 ? new Map([["entities", { kind: "data", value }]]) : EMPTY;
  }

  get all(): ReadonlyMap<string, Entity> {
    return this.#entities;
  }

  set(name: string, entity: Entity): void {
    this.#entities.set(name, entity);
    this.#named.add(entity);
    this.#hash = undefined;
  }

  of(entity: Entity): string[] {
    return [...this.#entities.keys()].filter((name) => this.#entities.get(name) === entity).sort();
  }

  forget(entity: Entity): void {
    if (!this.#named.delete(entity)) return;
    for (const name of this.of(entity)) this.#entities.delete(name);
    this.#hash = undefined;
  }

  save(): Contents {
    return Names.write(this.#entities);
  }

  hash(): number {
    this.#hash ??= hashContents(this.save());
    return this.#hash;
  }

  load(contents: Contents, alive: Uint8Array): () => void {
    const entities = Names.read(contents);
    for (const [name, entity] of entities)
      if (!alive[entity]) throw new Error(`"${name}" is ${entity}, which is no entity`);
    return () => {
      this.#entities = entities;
      this.#named = new Set(entities.values());
      this.#hash = undefined;
    };
  }
}
