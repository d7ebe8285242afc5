import {
  DIAGONAL_COST,
  DIRECTIONS,
  type Direction,
  DX,
  DY,
  type Point,
  STRAIGHT_COST,
} from "../direction.ts";
import type { Tile, TileMap } from "../tile-map.ts";
import { CellQueue } from "./cell-queue.ts";
import { floodEvenly } from "./flood.ts";
import { StepCosts, type StepOptions } from "./step-costs.ts";

/**
 * To one who flees, a cell is worth this many steps times the root of its distance from a goal. So a little more
 * distance is worth a long way round when the pursuer is near, and hardly any when it is far.
 */
const SAFETY = 16;
/** A step beside a pursuer costs this many more. It falls with the square of the distance. */
const DANGER = 3;

/**
 * The way to the nearest goal from everywhere, and the way to flee from the goals, so that any number of monsters
 * share one search. It takes the steps that `findPath` would.
 */
export class FlowField<T extends Tile = Tile> {
  readonly #map: TileMap;
  readonly #options: StepOptions;
  readonly #steps = new StepCosts();
  readonly #strides: Int32Array;
  readonly #costs: Float64Array;
  #queue: CellQueue | undefined;
  /** Its priorities are the costs of fleeing. They are worked out at the first `flee` after each flood. */
  #escapeQueue: CellQueue | undefined;
  #escapesKnown = false;

  /** Nothing is reachable until the first `flood`. A `cost` must be above 0. */
  constructor(map: TileMap<T>, options: StepOptions<T> = {}) {
    this.#map = map;
    this.#options = options;
    this.#costs = new Float64Array(map.width * map.height).fill(Infinity);
    this.#strides = Int32Array.from(DX, (dx, heading) => dx + DY[heading] * map.width);
    this.#steps.begin(map, options, Number.MIN_VALUE);
  }

  /** Finds the cheapest walk from every cell to a goal. Call it again when the map or a cost has changed. */
  flood(goals: Point | readonly Point[]): this {
    const map = this.#map;
    const cells = "x" in goals ? [map.index(goals)] : [...new Set(goals.map((goal) => map.index(goal)))];
    this.#costs.fill(Infinity);
    for (const cell of cells) this.#costs[cell] = 0;
    this.#escapesKnown = false;
    this.#steps.begin(map, this.#options, Number.MIN_VALUE);
    if (this.#steps.weighted) {
      this.#queue ??= new CellQueue(this.#costs);
      this.#queue.clear();
      for (const cell of cells) this.#queue.add(cell);
      this.#spread(this.#queue, false);
    } else floodEvenly(map, this.#costs, cells, this.#steps.headings);
    return this;
  }

  /** The cost of the walk from `cell`, which by default is its length, with 1.4 for a diagonal. Infinity if there is no way. */
  distance(cell: Point): number {
    return this.#costs[this.#map.index(cell)] / STRAIGHT_COST;
  }

  /** The best step from `cell` towards a goal that is not `blocked`, if there is one. */
  downhill(cell: Point, blocked?: (cell: Point) => boolean): Direction | undefined {
    return this.#bestStep(this.#costs, cell, blocked, false);
  }

  /**
   * The best step from `cell` away from the goals that is not `blocked`. It goes round a pursuer to reach more room,
   * rather than into a corner. It is undefined for one who is cornered, or has no way to a goal.
   */
  flee(cell: Point, blocked?: (cell: Point) => boolean): Direction | undefined {
    const costs = this.#costs;
    this.#escapeQueue ??= new CellQueue(new Float64Array(costs.length));
    const { priorities } = this.#escapeQueue;
    if (!this.#escapesKnown) {
      priorities.fill(Infinity);
      for (let index = 0; index < costs.length; index++) {
        if (costs[index] === 0 || costs[index] === Infinity) continue;
        priorities[index] = -SAFETY * Math.sqrt(costs[index] * STRAIGHT_COST);
        this.#escapeQueue.add(index);
      }
      this.#spread(this.#escapeQueue, true);
      this.#escapesKnown = true;
    }
    return this.#bestStep(priorities, cell, blocked, true);
  }

  /** Dijkstra's search from the cells in `queue`, whose priorities it lowers. */
  #spread(queue: CellQueue, fleeing: boolean): void {
    const { priorities } = queue;
    while (queue.size > 0) {
      const cell = queue.pop();
      const exits = this.#steps.exits(cell);
      const price = this.#price(cell, fleeing);
      for (let heading = 0; heading < 8; heading++) {
        const next = cell + this.#strides[heading];
        if (!(exits & (1 << heading)) || this.#costs[next] === 0) continue;
        const cost = priorities[cell] + price * (heading & 1 ? DIAGONAL_COST : STRAIGHT_COST);
        if (cost >= priorities[next]) continue;
        priorities[next] = cost;
        queue.add(next);
      }
    }
  }

  #bestStep(
    costs: Float64Array,
    cell: Point,
    blocked: ((cell: Point) => boolean) | undefined,
    fleeing: boolean,
  ): Direction | undefined {
    const index = this.#map.index(cell);
    const exits = this.#steps.exits(index);
    let best: Direction | undefined;
    let lowest = Infinity;
    for (let heading = 0; heading < 8; heading++) {
      const next = index + this.#strides[heading];
      if (!(exits & (1 << heading)) || costs[next] >= costs[index]) continue;
      const total = costs[next] + this.#price(next, fleeing) * (heading & 1 ? DIAGONAL_COST : STRAIGHT_COST);
      if (total >= lowest || blocked?.({ x: cell.x + DX[heading], y: cell.y + DY[heading] })) continue;
      lowest = total;
      best = DIRECTIONS[heading];
    }
    return best;
  }

  /** The price of entering `cell`. A goal that is barred counts as floor, so that it can still be approached. */
  #price(cell: number, fleeing: boolean): number {
    const steps = this.#steps;
    const price = steps.weighted && steps.allows(cell) ? steps.prices[cell] : 1;
    if (!fleeing) return price;
    const distance = this.#costs[cell] / STRAIGHT_COST;
    return price + DANGER / (distance * distance);
  }
}
