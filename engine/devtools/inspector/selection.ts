import type { Entity } from "../../ecs/component.ts";
import { type Direction, neighbor, type Point } from "../../grid/direction.ts";
import { Movement } from "../../grid/movement.ts";
import type { Viewport } from "../../screen/screen.ts";
import type { AnyWorld } from "../../sim/rules.ts";

/** The selected cell, and an entity that is followed from tick to tick. */
export class Selection {
  /** The `Movement` of the map that the cell is on. Undefined in a world with none. */
  movement: Movement | undefined;
  /** Undefined while the entity is on no map. */
  cell: Point | undefined;
  readonly #world: AnyWorld;
  readonly #movements: readonly Movement[];
  #entity: Entity = 0;

  /** Selects the focus of the game's camera, or else the first entity. */
  constructor(world: AnyWorld, viewport: Viewport | undefined) {
    this.#world = world;
    this.#movements = world.parts(Movement);
    this.movement = this.#movements.find(({ map }) => map === viewport?.map) ?? this.#movements[0];
    if (viewport) this.pick(viewport.focus);
    if (!this.cell) this.next(1);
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

  /** Goes to the entity with the next id, or with -1 the one before. */
  next(by: 1 | -1): void {
    const all = by === 1 ? this.#world.entities() : this.#world.entities().reverse();
    this.#entity = all.find((entity) => (entity - this.#entity) * by > 0) ?? all[0] ?? 0;
    this.follow();
  }

  /** Moves the selection to the entity's current cell, if it is still alive. */
  follow(): void {
    if (!this.#world.alive(this.#entity)) return;
    const movement = this.#movements.find((movement) => movement.has(this.#entity));
    this.movement = movement ?? this.movement;
    this.cell = movement?.position(this.#entity);
  }
}
