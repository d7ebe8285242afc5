import { type Direction, distance, FlowField, type Point, Sight, TileMap } from "keelson";
import { LEGEND, type ShipTile } from "../content/ship.ts";

/** Nobody dives further than this for cover. */
const NEARBY_STEPS = 6;

/** Where duels are fought. It never changes, so all its duels share what it has worked out. */
export class Deck {
  readonly map: TileMap<ShipTile>;
  readonly floor: readonly Point[];
  readonly exits: readonly Point[];
  readonly #marks = new Map<ShipTile["role"], readonly Point[]>();
  readonly #sights: (Sight | undefined)[];
  readonly #flows: (FlowField | undefined)[];
  readonly #nearby: (readonly Point[] | undefined)[];

  constructor(plan: string) {
    this.map = TileMap.parse(plan, LEGEND);
    this.floor = this.map.find((tile) => !tile.solid);
    this.exits = this.marked("exit");
    const cells = { length: this.map.width * this.map.height };
    this.#sights = Array.from(cells);
    this.#flows = Array.from(cells);
    this.#nearby = Array.from(cells);
  }

  marked(role: NonNullable<ShipTile["role"]>): readonly Point[] {
    const cells = this.#marks.get(role) ?? this.map.find((tile) => tile.role === role);
    this.#marks.set(role, cells);
    return cells;
  }

  sees(eye: Point, cell: Point): boolean {
    const index = this.map.index(eye);
    this.#sights[index] ??= new Sight(this.map).look(eye);
    return this.#sights[index].sees(cell);
  }

  /** Whether a weapon of this reach, used at `from`, can touch `to`. */
  threatens(from: Point, to: Point, reach: number): boolean {
    return distance(from, to) <= reach && this.sees(from, to);
  }

  /** The length of the walk, in straight steps. */
  steps(from: Point, to: Point): number {
    return this.#flowTo(to).distance(from);
  }

  /** The first step of the walk, going round whoever stands at `avoid`. */
  way(from: Point, to: Point, avoid: Point): Direction | undefined {
    return this.#flowTo(to).downhill(from, (cell) => sameCell(cell, avoid));
  }

  /** The floor within a short dash of `cell`, nearest first, starting with `cell` itself. */
  nearby(cell: Point): readonly Point[] {
    const index = this.map.index(cell);
    this.#nearby[index] ??= this.floor
      .filter((other) => this.steps(other, cell) <= NEARBY_STEPS)
      .sort((a, b) => this.steps(a, cell) - this.steps(b, cell));
    return this.#nearby[index];
  }

  #flowTo(goal: Point): FlowField {
    const index = this.map.index(goal);
    this.#flows[index] ??= new FlowField(this.map).flood(goal);
    return this.#flows[index];
  }
}

export function sameCell(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}
