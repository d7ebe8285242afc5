import * as v from "valibot";
import type { Entity } from "../ecs/component.ts";
import type { WorldWith } from "../sim/world.ts";
import { addNamed, hashContents } from "../snapshot/checksum.ts";
import { type Contents, dataIn, type Saved } from "../snapshot/section.ts";
import { ValuesSection } from "../snapshot/values.ts";
import { fold } from "../util/hash.ts";
import { whole } from "../util/limits.ts";
import type { Movement } from "./movement.ts";
import type { Tile, TileMap } from "./tile-map.ts";

/** How the name of a level's section begins. */
export const LEVEL = "level ";
/** How the name of a field of its state begins. The other fields are `level` and those of its map. */
export const STATE_FIELD = "state.";

const Header = v.object({ entity: whole(1), digest: v.number() });

/** @internal The level's entity in its section of a snapshot, and its part of the checksum if it sleeps. */
export function readLevelHeader(contents: Contents): v.InferOutput<typeof Header> {
  return v.parse(Header, dataIn(contents, "level"));
}

/** One level of a world. A restore can replace it, so get it from `Levels` each time. */
export class Level<T extends Tile = Tile, State extends object = object> {
  readonly name: string;
  /** The level's own entity. It sleeps and goes with the level, so give it the level's timers. */
  readonly entity: Entity;
  readonly map: TileMap<T>;
  /** Who and what is where on it. */
  readonly movement: Movement;
  /** The game's data about it, which is saved as a `world.state` is. */
  readonly state: State;
  /** @internal Its part of the checksum while it sleeps, which is fixed as it falls asleep. */
  digest = 0;
  readonly #world: WorldWith;
  readonly #tiles: ReturnType<TileMap["section"]>;
  readonly #values: ValuesSection<State>;

  /** @internal */
  constructor(world: WorldWith, name: string, entity: Entity, movement: Movement, state: State) {
    this.#world = world;
    this.name = name;
    this.entity = entity;
    this.map = movement.map as TileMap<T>;
    this.movement = movement;
    this.#tiles = this.map.section();
    this.#values = new ValuesSection(LEVEL + name, state);
    this.state = this.#values.values;
  }

  get asleep(): boolean {
    return this.#world.sleepers.has(this.entity);
  }

  /** @internal */
  save(): Contents {
    const header: Saved = { kind: "data", value: { entity: this.entity, digest: this.digest } };
    const state = Array.from(this.#values.save(), ([key, saved]) => [STATE_FIELD + key, saved] as const);
    return new Map([["level", header], ...this.#tiles.save(), ...state]);
  }

  /** @internal A digest of what `save` gives. */
  hash(): number {
    const header = fold(fold(this.#tiles.hash(), this.entity), this.digest);
    return addNamed(hashContents(this.#values.save()), this.name, header);
  }

  /** @internal */
  load(contents: Contents, alive: Uint8Array): () => void {
    const state = [...contents].flatMap(([key, saved]) =>
      key.startsWith(STATE_FIELD) ? [[key.slice(STATE_FIELD.length), saved] as const] : [],
    );
    const work = [this.#tiles.load(contents, alive), this.#values.load(new Map(state))];
    return () => {
      for (const apply of work) apply();
      this.digest = readLevelHeader(contents).digest;
    };
  }
}
