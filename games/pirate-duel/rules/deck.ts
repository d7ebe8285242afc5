import { DIRECTIONS, type Direction, distance, neighbor, type Point, TileMap } from "keelson";
import { LEGEND, REMAINS, type ShipTile } from "../content/tiles.ts";
import type { PlaceKind } from "../places/places.ts";
import { DeckCache } from "./deck-cache.ts";

interface Setting {
  readonly kind?: PlaceKind;
  readonly night?: boolean;
  readonly legend?: typeof LEGEND;
}

/** Where a duel is fought. Change it with `map.set`, and sight and paths follow. */
export class Deck {
  readonly map: TileMap<ShipTile>;
  /** The rows of symbols that it was made from. */
  readonly plan: readonly string[];
  readonly kind: PlaceKind;
  /** By night, only those in the light or close by can be seen. */
  readonly night: boolean;
  #cache: DeckCache;
  #cachedRevision: number;

  private constructor(
    map: TileMap<ShipTile>,
    plan: readonly string[],
    cache: DeckCache,
    { kind = "classic", night = false }: Setting,
  ) {
    this.map = map;
    this.plan = plan;
    this.kind = kind;
    this.night = night;
    this.#cache = cache;
    this.#cachedRevision = map.revision;
  }

  static parse(plan: string, { legend = LEGEND, ...setting }: Setting = {}): Deck {
    const map = TileMap.parse(plan, legend).declare(legend).declare(REMAINS);
    return new Deck(map, plan.trim().split(/\s+/), new DeckCache(map), setting);
  }

  /** A copy that one duel can change. Until it does, it shares this deck's cache. */
  copy(): Deck {
    return new Deck(this.map.copy(), this.plan, this.#current(), this);
  }

  get floor(): readonly Point[] {
    return this.#current().floor;
  }

  get props(): readonly Point[] {
    return this.#current().props;
  }

  /** Whether a fighter could stand on `cell`, which may be off the map. */
  open(cell: Point): boolean {
    return this.map.contains(cell) && !this.map.at(cell).solid;
  }

  /** Whether someone shoved towards `cell` goes overboard. */
  brink(cell: Point): boolean {
    return this.map.contains(cell) && this.map.at(cell).brink === true;
  }

  /** Whether it is day, or a lantern shines on `cell`. */
  lit(cell: Point): boolean {
    return !this.night || this.#current().lit(cell);
  }

  marked(role: NonNullable<ShipTile["role"]>): readonly Point[] {
    return this.#current().marked(role);
  }

  /** Where a team comes aboard. */
  starts(team: number): readonly Point[] {
    return this.#current().starts(team);
  }

  /** Whether nothing solid is in the way. `Duel.sees` knows of smoke and the dark too. */
  sees(eye: Point, cell: Point): boolean {
    return this.#current().sees(eye, cell);
  }

  /** Whether a weapon of this reach, used at `from`, can touch `to`. */
  threatens(from: Point, to: Point, reach: number): boolean {
    return distance(from, to) <= reach && this.sees(from, to);
  }

  /** The length of the walk, in straight steps. */
  steps(from: Point, to: Point): number {
    return this.#current().flowTo(to).distance(from);
  }

  /** The first step of the walk that is not `blocked`. */
  way(from: Point, to: Point, blocked: (cell: Point) => boolean): Direction | undefined {
    const cache = this.#current();
    const best = cache.way(from, to);
    // The best step is seldom blocked, so the others are not asked about.
    return best && blocked(neighbor(from, best)) ? cache.flowTo(to).downhill(from, blocked) : best;
  }

  oneStepFrom(from: Point): Point[] {
    return oneStepFrom(from, (cell) => this.open(cell));
  }

  /** The floor within a short dash of `cell`, nearest first. */
  nearby(cell: Point): readonly Point[] {
    return this.#current().nearby(cell);
  }

  #current(): DeckCache {
    if (this.#cachedRevision !== this.map.revision) {
      if (!this.#cache.fits(this.map)) this.#cache = new DeckCache(this.map);
      this.#cachedRevision = this.map.revision;
    }
    return this.#cache;
  }
}

/** The `open` cells that are one step away. A diagonal may round a corner, but not squeeze between two. */
export function oneStepFrom(from: Point, open: (cell: Point) => boolean): Point[] {
  return DIRECTIONS.map((way) => neighbor(from, way)).filter(
    ({ x, y }) => open({ x, y }) && (open({ x, y: from.y }) || open({ x: from.x, y })),
  );
}

export function sameCell(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** The cell to which someone at `from` would push a fighter who is next to them. */
export function cellBehind(from: Point, fighter: Point): Point {
  return { x: 2 * fighter.x - from.x, y: 2 * fighter.y - from.y };
}
