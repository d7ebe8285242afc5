import { component, type Entity, type Store } from "../core/component.ts";
import type { System, Timer } from "../core/timer.ts";
import type { WorldWith } from "../core/world.ts";
import { DIAGONAL_COST, DIRECTIONS, type Direction, DX, DY, type Point, STRAIGHT_COST } from "./direction.ts";
import { SOLID, type TileMap } from "./tile-map.ts";

const GAITS = ["step", "run", "hold"] as const;
const STEP = 0;
const RUN = 1;
const HOLD = 2;

/**
 * `step` goes one cell. `run` goes on until an obstacle. `hold` is a key held down: it slides along
 * walls and waits out obstacles. `halt` ends a run or a hold.
 */
export type Move = `${(typeof GAITS)[number]} ${Direction}` | "halt";

const MARCHES = new Map(
  GAITS.flatMap((name, gait) =>
    DIRECTIONS.map((direction, heading): [Move, { gait: number; heading: number }] => [
      `${name} ${direction}`,
      { gait, heading },
    ]),
  ),
);

/** Every move, for a game's list of commands. */
export const MOVES: readonly Move[] = [...MARCHES.keys(), "halt"];

const Walker = component("walker", {
  x: Int16Array,
  y: Int16Array,
  heading: Uint8Array,
  gait: Uint8Array,
  /** One step is waiting. A later order replaces it, so keys never pile up. */
  owed: Uint8Array,
});

/** The game's say in walking. */
export interface Footing {
  /** Ticks that a straight step takes `walker` just now, or 0 while they must stand still. */
  pace(walker: Entity): number;
  /** Called after each step. */
  stepped?(walker: Entity, to: Point): void;
}

/** Who stands where, one to a cell, and their walking. */
export class Movement {
  /** Takes the steps that are due. Put it in `world.schedule`. */
  readonly system: System;
  readonly #world: WorldWith;
  readonly #map: TileMap;
  readonly #footing: Footing;
  readonly #walkers: Store<typeof Walker.fields>;
  readonly #occupants: Int32Array;
  readonly #stride: Timer;

  /** Also adds the map to the world's checksum. */
  constructor(world: WorldWith, map: TileMap, footing: Footing) {
    this.#world = world;
    this.#map = map;
    this.#footing = footing;
    this.#walkers = world.store(Walker);
    this.#occupants = new Int32Array(map.width * map.height);
    this.#stride = world.timer();
    world.track(() => map.flags);
    world.onDespawn((entity) => this.#lift(entity));

    const jostle = world.random("jostle");
    const ready: Entity[] = [];
    const gather = this.#stride.system((walker) => ready.push(walker));
    this.system = () => {
      gather();
      if (ready.length === 0) return;
      // Shuffled, so that a contested cell favours nobody.
      for (const walker of jostle.shuffle(ready)) this.#walk(walker);
      ready.length = 0;
    };
  }

  /** Puts `entity` on a free cell, wherever it was before. */
  place(entity: Entity, cell: Point): void {
    this.#world.assertAlive(entity);
    const index = this.#map.index(cell);
    if (this.#map.flags[index] & SOLID || (this.#occupants[index] || entity) !== entity) {
      throw new Error(`Cell ${cell.x},${cell.y} is solid or taken: place entity ${entity} on a free one.`);
    }
    this.#lift(entity);
    this.#world.add(entity, Walker, { x: cell.x, y: cell.y, gait: STEP, owed: 0 });
    this.#occupants[index] = entity;
  }

  /** Takes everyone off the map at once, as before a new level. */
  clear(): void {
    for (const walker of this.#world.query(Walker)) {
      this.#lift(walker);
      this.#stride.cancel(walker);
      this.#world.remove(walker, Walker);
    }
  }

  /** Where `entity` stands. */
  position(entity: Entity): Point {
    const cell = { x: this.#walkers.x[entity], y: this.#walkers.y[entity] };
    if (this.#occupants[cell.y * this.#map.width + cell.x] !== entity) {
      this.#world.assertAlive(entity);
      throw new Error(`Entity ${entity} is not on the map: call movement.place first.`);
    }
    return cell;
  }

  /** Who stands on `cell`, or 0. */
  occupant(cell: Point): Entity {
    return this.#occupants[this.#map.index(cell)];
  }

  /** Orders a move, in place of any that is waiting. */
  order(walker: Entity, move: Move): void {
    this.position(walker);
    const march = MARCHES.get(move);
    // A halt leaves the owed step, or a quick tap of a held key would go nowhere.
    this.#walkers.gait[walker] = march?.gait ?? STEP;
    if (!march) return;
    this.#walkers.heading[walker] = march.heading;
    this.#walkers.owed[walker] = 1;
    if (!this.#stride.running(walker)) this.#stride.start(walker, 1);
  }

  /** Cancels a queued step and stops a running walker. Call it on any other action. A held key stays held. */
  interrupt(walker: Entity): void {
    this.#world.assertAlive(walker);
    this.#walkers.owed[walker] = 0;
    if (this.#walkers.gait[walker] === RUN) this.#walkers.gait[walker] = STEP;
  }

  #lift(entity: Entity): void {
    const index = this.#walkers.y[entity] * this.#map.width + this.#walkers.x[entity];
    if (this.#occupants[index] === entity) this.#occupants[index] = 0;
  }

  #walk(walker: Entity): void {
    const { heading, gait, owed } = this.#walkers;
    if (!owed[walker] && gait[walker] === STEP) return;
    const pace = this.#footing.pace(walker);
    if (pace === 0) {
      this.#stride.start(walker, 1);
      return;
    }
    owed[walker] = 0;
    const way = heading[walker];
    if (this.#tryStep(walker, way, pace)) return;
    if (gait[walker] !== HOLD) {
      gait[walker] = STEP;
      return;
    }
    const slid =
      way & 1 && (this.#tryStep(walker, (way + 1) & 7, pace) || this.#tryStep(walker, way - 1, pace));
    if (!slid) this.#stride.start(walker, 1);
  }

  #tryStep(walker: Entity, heading: number, pace: number): boolean {
    const { x, y } = this.#walkers;
    const from = y[walker] * this.#map.width + x[walker];
    const to = from + DY[heading] * this.#map.width + DX[heading];
    if (!(this.#map.exits()[from] & (1 << heading)) || this.#occupants[to]) return false;
    this.#occupants[from] = 0;
    this.#occupants[to] = walker;
    x[walker] += DX[heading];
    y[walker] += DY[heading];
    this.#stride.start(walker, Math.round(heading & 1 ? (pace * DIAGONAL_COST) / STRAIGHT_COST : pace));
    this.#footing.stepped?.(walker, { x: x[walker], y: y[walker] });
    return true;
  }
}
