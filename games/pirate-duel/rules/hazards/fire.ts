import {
  component,
  distance,
  type Entity,
  line,
  type Movement,
  type Point,
  type Store,
  type Timer,
} from "keelson";
import type { DuelWorld } from "../events.ts";

/** Beyond this many of each, no more starts. */
const MOST_FIRES = 24;
const MOST_SMOKE = 32;

/** Twice that, since what ends in a tick keeps its entity until the tick is over. */
export const FLAME_ROOM = 2 * (MOST_FIRES + MOST_SMOKE);

/** The warning before a cell burns, and the time between its flare-ups. */
export const FLARE_TICKS = 45;
const SMOKE_TICKS = 270;

const Fire = component("fire", {
  /** How many more cells of bare wood it can spread across. */
  heat: Uint8Array,
  /** At 0 it only smoulders. */
  flares: Uint8Array,
  since: Int32Array,
});
const Smoke = component("smoke", {});

/** The cells that are on fire, and those that are full of smoke. What they do is in `mayhem.ts`. */
export class Flames {
  readonly fires: () => readonly Entity[];
  readonly smoke: () => readonly Entity[];
  readonly fire: Store<typeof Fire.fields>;
  readonly flare: Timer;
  readonly clearing: Timer;
  readonly #world: DuelWorld;
  readonly #movement: Movement;

  constructor(world: DuelWorld, movement: Movement) {
    this.#world = world;
    this.#movement = movement;
    this.fire = world.store(Fire);
    this.fires = world.liveQuery(Fire);
    this.smoke = world.liveQuery(Smoke);
    this.flare = world.timer("flare");
    this.clearing = world.timer("clearing");
  }

  /** The fire on `cell`, burning or smouldering, or 0. */
  #fireAt(cell: Point): Entity {
    return this.#movement.thingsAt(cell).find((thing) => this.#world.has(thing, Fire)) ?? 0;
  }

  burning(cell: Point): boolean {
    return this.fires().length > 0 && this.fire.flares[this.#fireAt(cell)] > 0;
  }

  #smokeAt(cell: Point): Entity {
    return this.#movement.thingsAt(cell).find((thing) => this.#world.has(thing, Smoke)) ?? 0;
  }

  kindle(cell: Point, heat: number): void {
    if (this.#fireAt(cell) || this.fires().length >= MOST_FIRES) return;
    const fire = this.#spawn(cell);
    this.#world.add(fire, Fire, { heat, since: this.#world.tick });
    this.flare.start(fire, FLARE_TICKS);
  }

  puff(cell: Point): void {
    let smoke = this.#smokeAt(cell);
    if (!smoke && this.smoke().length >= MOST_SMOKE) return;
    smoke ||= this.#spawn(cell);
    this.#world.add(smoke, Smoke);
    this.clearing.start(smoke, SMOKE_TICKS);
  }

  /** Puts out a fire, or clears a cell of smoke. */
  clear(entity: Entity): void {
    this.#world.remove(entity, Fire);
    this.#world.remove(entity, Smoke);
    this.#world.despawn(entity);
  }

  /** Whether any fire is closer to `cell` than `cells`. */
  near(cell: Point, cells: number): boolean {
    return this.fires().some((fire) => distance(this.#movement.position(fire), cell) < cells);
  }

  /** Smoke anywhere on the line hides each end from the other, unless they are at arm's length. */
  veils(a: Point, b: Point): boolean {
    if (this.smoke().length === 0 || distance(a, b) <= 1) return false;
    return line(a, b).some((cell) => this.#smokeAt(cell));
  }

  #spawn(cell: Point): Entity {
    const entity = this.#world.spawn();
    this.#movement.put(entity, cell);
    return entity;
  }
}
