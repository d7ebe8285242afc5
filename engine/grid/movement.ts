import type { Component, Entity, Store } from "../ecs/component.ts";
import type { System } from "../sim/schedule.ts";
import type { Timer } from "../sim/timer.ts";
import type { WorldWith } from "../sim/world.ts";
import { numbered } from "../snapshot/sections.ts";
import { DIAGONAL_COST, DIRECTIONS, type Direction, DX, DY, type Point, STRAIGHT_COST } from "./direction.ts";
import { HOLD, type Move, RUN, STEP, WALK_ORDERS } from "./moves.ts";
import { Occupancy } from "./occupancy.ts";
import { SOLID, type Tile, type TileMap } from "./tile-map.ts";
import { addStrides, STRIDE, type Strides, Walker, walkersPlugin } from "./walkers.ts";

/** The game's rules for walking: how fast, where, and what a step or a bump does. */
export interface Footing<T extends Tile = Tile> {
  /** Ticks that a straight step takes `walker` just now, or 0 while they must stand still. */
  pace(walker: Entity): number;
  /** Set it to false to keep to four directions. A diagonal order then takes one of its two straight steps. */
  readonly diagonals?: boolean;
  /** Whether `tile` stops `walker`, who may be a ghost or a swimmer. The default is `tile.solid`. */
  solid?(walker: Entity, tile: T): boolean | undefined;
  /** Called after each step. */
  stepped?(walker: Entity, to: Point): void;
  /**
   * Called when a step into `cell` is stopped by its `occupant`, or with 0 by the terrain; for a held key,
   * on every tick. Return true if that did something, and a held diagonal will not slide past instead.
   */
  bumped?(walker: Entity, cell: Point, occupant: Entity): unknown;
}

/** Who and what is where on one map, and their walking. A world can have one for each of its maps. */
export class Movement {
  /** Takes the steps that are due. It runs in the "move" phase, unless you give it to `world.schedule`. */
  readonly system: System;
  /** @internal */
  readonly map: TileMap;
  readonly #world: WorldWith;
  readonly #footing: Footing;
  readonly #walkers: Store<typeof Walker.fields>;
  readonly #cells: Occupancy;
  readonly #stride: Timer;
  readonly #id: number;

  /** Adds walking to the world, and makes the map part of the world's state. */
  constructor(world: WorldWith, map: TileMap, footing: Footing);
  /** @internal The `Movement` of a level, which saves the map itself. */
  constructor(world: WorldWith, map: TileMap, footing: Footing, level: Entity, strides: Strides);
  constructor(world: WorldWith, map: TileMap, footing: Footing, level = 0, strides?: Strides) {
    const { store, maps } = world.use(walkersPlugin);
    this.#id = level ? -level : world.parts(Movement).push(this);
    this.#world = world;
    this.map = level ? map : map.attach(world);
    this.#footing = footing;
    this.#walkers = store;
    this.#cells = new Occupancy(map.width * map.height);
    const { timer, system } =
      strides ?? addStrides(world, numbered(STRIDE, this.#id), (walker) => this.walk(walker));
    this.#stride = timer;
    this.system = system;
    if (!level) maps.set(this.#id, this);
  }

  /** Stands `entity` on a free cell, which it then blocks. It leaves wherever it was, on any map. */
  place(entity: Entity, cell: Point): void {
    this.#world.assertAlive(entity);
    const index = this.map.index(cell);
    const other = this.#cells.blockers[index] || entity;
    if (other !== entity || !this.isOpen(entity, cell)) {
      const cause = other === entity ? "its tile stops this walker" : `entity ${other} is there`;
      throw new Error(
        `Cell ${cell.x},${cell.y} is solid or taken (${cause}): place entity ${entity} on a free one, or put it, if it blocks nobody.`,
      );
    }
    this.#enter(entity, cell, true);
  }

  /** Like `place`, for a thing that blocks nobody: loot, a trap, a ghost. Any number can share a cell, solid or not, and they can walk. */
  put(entity: Entity, cell: Point): void {
    this.#world.assertAlive(entity);
    this.#enter(entity, cell, false);
  }

  /** Takes `entity` off this map, if it is on it. */
  remove(entity: Entity): void {
    this.#world.assertAlive(entity);
    if (!this.has(entity)) return;
    this.leaveCell(entity);
    this.#stride.cancel(entity);
    this.#world.add(entity, Walker, { map: 0, heading: 0, gait: STEP, owed: 0 });
    this.#world.sleepers.followHolder(entity);
  }

  /** Takes everyone and everything off this map at once, as before a new level. */
  clear(): void {
    for (const entity of this.entities()) this.remove(entity);
  }

  /** Everyone and everything on this map, awake or asleep, by rising id. */
  entities(): Entity[] {
    return this.#world.entities().filter((entity) => this.has(entity));
  }

  /** Whether `entity` is on this map. */
  has(entity: Entity): boolean {
    return this.#walkers.map[entity] === this.#id;
  }

  /** Where `entity` is. One that is despawned keeps its last position until the tick ends. */
  position(entity: Entity): Point {
    if (!this.has(entity)) this.#assertLeaving(entity);
    return { x: this.#walkers.x[entity], y: this.#walkers.y[entity] };
  }

  /** Who stands on `cell` and blocks it, or 0. */
  occupant(cell: Point): Entity {
    return this.#cells.blockers[this.map.index(cell)];
  }

  /** What was `put` on `cell`, by rising id: everything, or only what has `component`. */
  thingsAt(cell: Point, component?: Component): readonly Entity[] {
    const things = this.#cells.things(this.map.index(cell));
    return component && things.length > 0
      ? things.filter((thing) => this.#world.has(thing, component))
      : things;
  }

  /** Orders a move, in place of any that is waiting. */
  order(walker: Entity, move: Move): void {
    if (!this.has(walker)) {
      this.#assertLeaving(walker);
      return;
    }
    const walk = WALK_ORDERS.get(move);
    // A halt keeps the waiting step, or a quick tap of a key would not move the walker.
    this.#walkers.gait[walker] = walk?.gait ?? STEP;
    if (!walk) return;
    this.#walkers.heading[walker] = walk.heading;
    this.#walkers.owed[walker] = 1;
    if (!this.#stride.running(walker)) this.#stride.start(walker, 1);
  }

  /** Moves `walker` one cell at once, if a step could go there, and says whether it did. It keeps its orders, and can step again on the next tick. */
  push(walker: Entity, direction: Direction): boolean {
    if (this.has(walker)) return this.#tryStep(walker, DIRECTIONS.indexOf(direction), 1);
    this.#assertLeaving(walker);
    return false;
  }

  /** Cancels a queued step and stops a running walker. Call it on any other action. A held key stays held. */
  interrupt(walker: Entity): void {
    this.#world.assertAlive(walker);
    this.#walkers.owed[walker] = 0;
    if (this.#walkers.gait[walker] === RUN) this.#walkers.gait[walker] = STEP;
  }

  /** @internal Whether `cell` is on the map, and its tile does not stop `walker`. */
  isOpen(walker: Entity, cell: Point): boolean {
    const { map } = this;
    if (!map.contains(cell)) return false;
    return !(this.#footing.solid
      ? this.#footing.solid(walker, map.at(cell))
      : map.flags[map.index(cell)] & SOLID);
  }

  /** @internal Whether the tiles allow `walker` a step from `x`, `y`. */
  hasExit(walker: Entity, x: number, y: number, heading: number): boolean {
    if (heading & 1 && this.#footing.diagonals === false) return false;
    if (!this.#footing.solid) return (this.map.exits()[y * this.map.width + x] & (1 << heading)) !== 0;
    const to = { x: x + DX[heading], y: y + DY[heading] };
    if (!this.isOpen(walker, to)) return false;
    return !(heading & 1) || this.isOpen(walker, { x, y: to.y }) || this.isOpen(walker, { x: to.x, y });
  }

  /** @internal Frees the cell of an entity that is on this map. */
  leaveCell(entity: Entity): void {
    this.#cells.leave(entity, this.#indexOf(entity));
  }

  /** @internal */
  clearCells(): void {
    this.#cells.clear();
  }

  /** @internal Marks the cell that a restore has put `entity` in. */
  reenterCell(entity: Entity): void {
    const [cell, blocks] = [this.position(entity), !this.#walkers.passable[entity]];
    if (!this.map.contains(cell) || (blocks && this.occupant(cell)))
      throw new Error(`entity ${entity} is off the map, or in another's cell`);
    this.#cells.enter(entity, this.#indexOf(entity), blocks);
  }

  /** Throws for an entity that is off the map, unless it was despawned in this tick: its timers may still fire. */
  #assertLeaving(entity: Entity): void {
    if (this.#world.has(entity, Walker) && this.#world.ids.despawned.has(entity)) return;
    throw new Error(`Entity ${entity} is not on the map: call movement.place first.`);
  }

  #enter(entity: Entity, cell: Point, blocks: boolean): void {
    const index = this.map.index(cell);
    const { maps } = this.#world.use(walkersPlugin);
    if (maps.get(this.#id) !== this)
      throw new Error("This level has been dropped, or a restore has replaced it: get it from Levels again.");
    if (this.has(entity)) this.leaveCell(entity);
    else maps.get(this.#walkers.map[entity])?.remove(entity);
    const { x, y } = cell;
    this.#world.add(entity, Walker, { map: this.#id, x, y, passable: Number(!blocks), gait: STEP, owed: 0 });
    this.#cells.enter(entity, index, blocks);
    this.#world.sleepers.followHolder(entity);
  }

  #indexOf(entity: Entity): number {
    return this.#walkers.y[entity] * this.map.width + this.#walkers.x[entity];
  }

  /** @internal Takes the step that is due. */
  walk(walker: Entity): void {
    const { heading, gait, owed } = this.#walkers;
    if ((!owed[walker] && gait[walker] === STEP) || !this.has(walker)) return;
    const pace = this.#footing.pace(walker);
    if (!(pace >= 0 && pace <= 1e9)) throw new RangeError(`A step cannot take ${pace} ticks: mend the pace.`);
    if (pace === 0) {
      this.#stride.start(walker, 1);
      return;
    }
    owed[walker] = 0;
    const way = this.#headingOf(walker, heading[walker]);
    if (this.#tryStep(walker, way, pace)) return;
    const held = gait[walker] === HOLD;
    if (!held) gait[walker] = STEP;
    const handled = this.#bump(walker, way);
    // The hook may have halted the walker, or taken it away.
    if (!held || gait[walker] !== HOLD || !this.has(walker)) return;
    const slid =
      !handled &&
      way & 1 &&
      (this.#tryStep(walker, (way + 1) & 7, pace) || this.#tryStep(walker, way - 1, pace));
    if (!slid) this.#stride.start(walker, 1);
  }

  /** With no diagonals, a diagonal order takes its two straight steps by turns, or the one that is free. */
  #headingOf(walker: Entity, ordered: number): number {
    if (!(ordered & 1) || this.#footing.diagonals !== false) return ordered;
    const turn = (this.#walkers.x[walker] + this.#walkers.y[walker]) & 1 ? 1 : -1;
    const ways = [(ordered + turn) & 7, (ordered - turn) & 7];
    return ways.find((way) => this.#canStep(walker, way)) ?? ways[0];
  }

  #canStep(walker: Entity, heading: number): boolean {
    const { x, y, passable } = this.#walkers;
    if (!this.hasExit(walker, x[walker], y[walker], heading)) return false;
    const to = this.#indexOf(walker) + DY[heading] * this.map.width + DX[heading];
    return passable[walker] !== 0 || this.#cells.blockers[to] === 0;
  }

  #bump(walker: Entity, heading: number): boolean {
    if (!this.#footing.bumped) return false;
    const { x, y } = this.#walkers;
    const cell = { x: x[walker] + DX[heading], y: y[walker] + DY[heading] };
    if (!this.map.contains(cell)) return false;
    const open = this.hasExit(walker, x[walker], y[walker], heading);
    return this.#footing.bumped(walker, cell, open ? this.occupant(cell) : 0) === true;
  }

  #tryStep(walker: Entity, heading: number, pace: number): boolean {
    if (!this.#canStep(walker, heading)) return false;
    const { x, y, passable } = this.#walkers;
    this.leaveCell(walker);
    x[walker] += DX[heading];
    y[walker] += DY[heading];
    this.#cells.enter(walker, this.#indexOf(walker), !passable[walker]);
    this.#stride.start(walker, Math.round(heading & 1 ? (pace * DIAGONAL_COST) / STRAIGHT_COST : pace));
    this.#footing.stepped?.(walker, { x: x[walker], y: y[walker] });
    return true;
  }
}
