import { cellAt, DIAGONAL_COST, DX, DY, type Point, STRAIGHT_COST } from "../direction.ts";
import type { Tile, TileMap } from "../tile-map.ts";
import { CellQueue } from "./cell-queue.ts";
import { StepCosts, type StepOptions } from "./step-costs.ts";

/** The options of `findPath`. */
export interface PathOptions<T extends Tile = Tile> extends StepOptions<T> {
  /** The most cells to search from. Past that, there is taken to be no path. With a `cost`, give `leastCost` too. */
  readonly limit?: number;
  /**
   * The lowest price that `cost` ever gives, which is usually 1. With it the search heads for its goal, and is
   * much faster. The default is 0, since a cheap road might lie in any direction.
   */
  readonly leastCost?: number;
}

const DEFAULTS: PathOptions = {};

/** Of two cells that are equally good, this puts the one nearer the goal first, so far fewer are searched. */
const TIE_BREAK = 1 + 1e-12;

/** The memory of the last search. It is taken during a search, since `cost` may start another. */
let spare: Search | undefined;

/**
 * The cheapest path by A*: its cells, without `from` and with `to`, or undefined if there is none. A diagonal step
 * may round a corner, but not squeeze between two walls. The same map and costs always give the same path.
 */
export function findPath<T extends Tile>(
  map: TileMap<T>,
  from: Point,
  to: Point,
  options: PathOptions<T> = DEFAULTS,
): Point[] | undefined {
  const search = spare && spare.cells >= map.flags.length ? spare : new Search(map.flags.length);
  spare = undefined;
  const path = search.run(map, from, to, options);
  spare = search;
  return path;
}

class Search {
  readonly cells: number;
  readonly #steps = new StepCosts();
  readonly #queue: CellQueue;
  /** The cost of the best way found to each cell, and the cell before it on that way. */
  readonly #costs: Float64Array;
  readonly #previous: Int32Array;
  /** The number of the search that last reached each cell, so that a new search need not clear anything. */
  readonly #reachedIn: Float64Array;
  #search = 0;

  constructor(cells: number) {
    this.cells = cells;
    this.#queue = new CellQueue(new Float64Array(cells));
    this.#costs = new Float64Array(cells);
    this.#previous = new Int32Array(cells);
    this.#reachedIn = new Float64Array(cells);
  }

  run(map: TileMap, from: Point, to: Point, options: PathOptions): Point[] | undefined {
    const { limit = Infinity, leastCost = 0 } = options;
    if (!(limit >= 0)) throw new RangeError(`A search's limit cannot be ${limit}: give a number from 0.`);
    if (!(leastCost >= 0 && leastCost < Infinity))
      throw new RangeError(`leastCost cannot be ${leastCost}: give a number from 0.`);
    const start = map.index(from);
    const goal = map.index(to);
    const steps = this.#steps;
    steps.begin(map, options, leastCost);
    if (start !== goal && !steps.allows(goal)) return undefined;

    const { width } = map;
    const { prices, weighted } = steps;
    const queue = this.#queue;
    const costs = this.#costs;
    const reachedIn = this.#reachedIn;
    const search = ++this.#search;
    const straight = STRAIGHT_COST * (weighted ? leastCost : 1) * TIE_BREAK;
    const diagonal = options.diagonals === false ? 2 * straight : (straight * DIAGONAL_COST) / STRAIGHT_COST;
    queue.clear();
    queue.add(start);
    costs[start] = 0;
    reachedIn[start] = search;
    for (let searched = 0; queue.size > 0; searched++) {
      const cell = queue.pop();
      if (cell === goal) return this.#pathTo(goal, start, width);
      if (searched >= limit) break;
      const x = cell % width;
      const y = (cell - x) / width;
      for (let exits = steps.exits(cell), heading = 0; exits !== 0; exits >>= 1, heading++) {
        if (!(exits & 1)) continue;
        const next = cell + DX[heading] + DY[heading] * width;
        const cost =
          costs[cell] + (heading & 1 ? DIAGONAL_COST : STRAIGHT_COST) * (weighted ? prices[next] : 1);
        if (reachedIn[next] === search && cost >= costs[next]) continue;
        reachedIn[next] = search;
        costs[next] = cost;
        this.#previous[next] = cell;
        const across = Math.abs(x + DX[heading] - to.x);
        const down = Math.abs(y + DY[heading] - to.y);
        queue.priorities[next] =
          cost + Math.min(across, down) * diagonal + Math.abs(across - down) * straight;
        queue.add(next);
      }
    }
    return undefined;
  }

  #pathTo(goal: number, start: number, width: number): Point[] {
    let length = 0;
    for (let cell = goal; cell !== start; cell = this.#previous[cell]) length++;
    const path = new Array<Point>(length);
    for (let cell = goal; cell !== start; cell = this.#previous[cell]) path[--length] = cellAt(cell, width);
    return path;
  }
}
