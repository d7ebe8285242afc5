import type { Entity } from "../ecs/component.ts";

const NOTHING: readonly Entity[] = Object.freeze([]);

/** What is in each cell of one map: at most one entity that blocks it, and any number that do not. */
export class Occupancy {
  readonly blockers: Int32Array;
  /** Each list is replaced and never changed, so a caller can loop over one while taking things away. */
  readonly #things = new Map<number, readonly Entity[]>();

  constructor(cells: number) {
    this.blockers = new Int32Array(cells);
  }

  /** By rising id, since the order in which they were dropped is not saved. */
  things(cell: number): readonly Entity[] {
    return this.#things.get(cell) ?? NOTHING;
  }

  enter(entity: Entity, cell: number, blocks: boolean): void {
    if (blocks) this.blockers[cell] = entity;
    else
      this.#things.set(
        cell,
        [...this.things(cell), entity].sort((a, b) => a - b),
      );
  }

  /** Does nothing if `entity` is not there. */
  leave(entity: Entity, cell: number): void {
    if (this.blockers[cell] === entity) {
      this.blockers[cell] = 0;
      return;
    }
    const rest = this.things(cell).filter((thing) => thing !== entity);
    if (rest.length > 0) this.#things.set(cell, rest);
    else this.#things.delete(cell);
  }

  clear(): void {
    this.blockers.fill(0);
    this.#things.clear();
  }
}
