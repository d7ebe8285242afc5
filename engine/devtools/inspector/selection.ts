import type { Entity } from "../../ecs/component.ts";
import { type Direction, neighbor, type Point } from "../../grid/direction.ts";
import type { Level } from "../../grid/level.ts";
import { Levels } from "../../grid/levels.ts";
import { Movement } from "../../grid/movement.ts";
import type { Viewport } from "../../screen/screen.ts";
import type { AnyWorld } from "../../sim/rules.ts";

export function levelsOf(world: AnyWorld): Level[] {
  return world.parts<Levels>(Levels).flatMap((levels) => levels.all());
}

/** The selected cell, and an entity that is followed from tick to tick. */
export class Selection {
  /** The `Movement` of the map that the cell is on. Undefined in a world with none. */
  movement: Movement | undefined;
  /** Undefined while the entity is on no map. */
  cell: Point | undefined;
  readonly #world: AnyWorld;
  #entity: Entity = 0;

  /** Selects the focus of the game's camera, or else the first entity. */
  constructor(world: AnyWorld, viewport: Viewport | undefined) {
    this.#world = world;
    this.movement = this.#movements.find(({ map }) => map === viewport?.map) ?? this.#movements[0];
    if (viewport) this.pick(viewport.focus);
    if (!this.cell) this.next(1);
  }

  /** The level that the cell is on, if it is on one. */
  get level(): Level | undefined {
    return levelsOf(this.#world).find(({ movement }) => movement === this.movement);
  }

  get #movements(): Movement[] {
    return [
      ...this.#world.parts<Movement>(Movement),
      ...levelsOf(this.#world).map(({ movement }) => movement),
    ];
  }

  /** The entities to describe, with the followed one first. */
  get entities(): Entity[] {
    const { cell, movement } = this;
    const here = cell && movement ? [movement.occupant(cell), ...movement.thingsAt(cell)] : [];
    return [...new Set([this.#entity, ...here])].filter((entity) => this.#world.alive(entity));
  }

  pick(cell: Point): void {
    if (!this.movement?.map.contains(cell)) return;
    this.cell = { x: cell.x, y: cell.y };
    this.#entity = this.movement.occupant(cell);
  }

  move(direction: Direction): void {
    this.pick(this.cell ? neighbor(this.cell, direction) : { x: 0, y: 0 });
  }

  /** Goes to the entity with the next id that is awake, or with -1 the one before. */
  next(by: 1 | -1): void {
    const awake = this.#world.entities().filter((entity) => !this.#world.sleepers.has(entity));
    const all = by === 1 ? awake : awake.reverse();
    this.#entity = all.find((entity) => (entity - this.#entity) * by > 0) ?? all[0] ?? 0;
    this.follow();
  }

  /** Moves the selection to the entity's current cell, if it is still alive. */
  follow(): void {
    const movements = this.#movements;
    if (this.movement && !movements.includes(this.movement))
      [this.movement, this.cell] = [movements[0], undefined];
    if (!this.#world.alive(this.#entity)) return;
    const movement = movements.find((movement) => movement.has(this.#entity));
    this.movement = movement ?? this.movement;
    this.cell = movement?.position(this.#entity);
  }
}
