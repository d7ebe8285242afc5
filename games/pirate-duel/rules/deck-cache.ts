import { DIRECTIONS, type Direction, distance, FlowField, type Point, Sight, type TileMap } from "keelson";
import { LANTERN_RADIUS, type ShipTile } from "../content/tiles.ts";

/** Nobody dives further than this for cover. */
const NEARBY_STEPS = 6;
const LAYOUT = ["solid", "opaque", "lantern", "role", "team", "prop"] as const;
const WAYS = [undefined, ...DIRECTIONS];

/** Caches the sight lines and paths of one layout of a deck. All duels on that layout can share it. */
export class DeckCache {
  readonly floor: readonly Point[];
  readonly props: readonly Point[];
  readonly #map: TileMap<ShipTile>;
  readonly #marks = new Map<ShipTile["role"], readonly Point[]>();
  readonly #starts: (readonly Point[] | undefined)[] = [];
  readonly #sights: (Sight | undefined)[];
  /** By goal and then by cell: a place in WAYS counting from 1, or 0 until it is asked for. */
  readonly #ways: (Uint8Array | undefined)[];
  readonly #flows: (FlowField | undefined)[];
  readonly #nearby: (readonly Point[] | undefined)[];
  #lanterns: readonly Point[] | undefined;

  constructor(map: TileMap<ShipTile>) {
    this.#map = map.copy();
    this.floor = map.find((tile) => !tile.solid);
    this.props = map.find((tile) => tile.prop !== undefined);
    const cells = map.width * map.height;
    this.#sights = new Array(cells);
    this.#ways = new Array(cells);
    this.#flows = new Array(cells);
    this.#nearby = new Array(cells);
  }

  /** Whether `map` differs only in ways that nothing here depends on, such as scorch marks. */
  fits(map: TileMap<ShipTile>): boolean {
    for (let y = 0; y < map.height; y++) {
      for (let x = 0; x < map.width; x++) {
        const [now, then] = [map.at({ x, y }), this.#map.at({ x, y })];
        if (now !== then && LAYOUT.some((field) => now[field] !== then[field])) return false;
      }
    }
    return true;
  }

  lit(cell: Point): boolean {
    this.#lanterns ??= this.#map.find((tile) => tile.lantern === true);
    return this.#lanterns.some((at) => distance(at, cell) <= LANTERN_RADIUS && this.sees(at, cell));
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
    this.#sights[index] ??= new Sight(this.#map).look(eye);
    return this.#sights[index].sees(cell);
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
    this.#nearby[index] ??= this.#within(cell, this.flowTo(cell));
    return this.#nearby[index];
  }

  #within({ x }: Point, flow: FlowField): Point[] {
    return this.floor
      .filter((cell) => Math.abs(cell.x - x) <= NEARBY_STEPS && flow.distance(cell) <= NEARBY_STEPS)
      .sort((a, b) => flow.distance(a) - flow.distance(b));
  }

  /** Unchecked, since minds ask thousands of times a duel, and only about cells on the deck. */
  #index({ x, y }: Point): number {
    return y * this.#map.width + x;
  }
}
