import { DIRECTIONS, type Direction, FlowField, type Point, Sight, type TileMap } from "keelson";
import type { ShipTile } from "../content/tiles.ts";

/** Nobody dives further than this for cover. */
const NEARBY_STEPS = 6;
const WAYS = [undefined, ...DIRECTIONS];

/** What has been worked out about one layout of a deck. All duels on that layout can share it. */
export class Survey {
  readonly floor: readonly Point[];
  readonly #map: TileMap<ShipTile>;
  readonly #marks = new Map<ShipTile["role"], readonly Point[]>();
  readonly #starts: (readonly Point[] | undefined)[] = [];
  readonly #sights: (Uint8Array | undefined)[];
  /** By goal and then by cell: a place in WAYS counting from 1, or 0 until it is asked for. */
  readonly #ways: (Uint8Array | undefined)[];
  readonly #flows: (FlowField | undefined)[];
  readonly #nearby: (readonly Point[] | undefined)[];

  constructor(map: TileMap<ShipTile>) {
    this.#map = map.copy();
    this.floor = map.find((tile) => !tile.solid);
    const cells = { length: map.width * map.height };
    this.#sights = Array.from(cells);
    this.#ways = Array.from(cells);
    this.#flows = Array.from(cells);
    this.#nearby = Array.from(cells);
  }

  marked(role: NonNullable<ShipTile["role"]>): readonly Point[] {
    const cells = this.#marks.get(role) ?? this.#map.find((tile) => tile.role === role);
    this.#marks.set(role, cells);
    return cells;
  }

  starts(team: number): readonly Point[] {
    this.#starts[team] ??= this.#map.find((tile) => tile.team === team);
    return this.#starts[team];
  }

  sees(eye: Point, cell: Point): boolean {
    const index = this.#index(eye);
    this.#sights[index] ??= this.#look(eye);
    return this.#sights[index][this.#index(cell)] === 1;
  }

  flowTo(goal: Point): FlowField {
    const index = this.#index(goal);
    this.#flows[index] ??= new FlowField(this.#map).flood(goal);
    return this.#flows[index];
  }

  /** The first step of the shortest walk, with nobody in the way. */
  way(from: Point, goal: Point): Direction | undefined {
    const index = this.#index(goal);
    this.#ways[index] ??= new Uint8Array(this.#ways.length);
    const ways = this.#ways[index];
    ways[this.#index(from)] ||= 1 + WAYS.indexOf(this.flowTo(goal).downhill(from));
    return WAYS[ways[this.#index(from)] - 1];
  }

  nearby(cell: Point): readonly Point[] {
    const index = this.#index(cell);
    this.#nearby[index] ??= this.#within(this.flowTo(cell));
    return this.#nearby[index];
  }

  #within(flow: FlowField): Point[] {
    return this.floor
      .filter((cell) => flow.distance(cell) <= NEARBY_STEPS)
      .sort((a, b) => flow.distance(a) - flow.distance(b));
  }

  #look(eye: Point): Uint8Array {
    const seen = new Uint8Array(this.#sights.length);
    for (const cell of new Sight(this.#map).look(eye).cells()) seen[this.#index(cell)] = 1;
    return seen;
  }

  /** Unchecked, since minds ask thousands of times a duel, and only about cells on the deck. */
  #index({ x, y }: Point): number {
    return y * this.#map.width + x;
  }
}
