import { DIAGONAL_COST, DIRECTIONS, type Direction, DX, DY, type Point, STRAIGHT_COST } from "./direction.ts";
import type { TileMap } from "./tile-map.ts";

const UNREACHED = 0x7fffffff;

/** Queues shared by all fields, since they are needed only during one call of `flood`. */
let queues = new Int32Array(0);

/** The way to one goal from everywhere, so any number of hunters share one search. A diagonal step may round a corner. */
export class FlowField {
  readonly #map: TileMap;
  readonly #costs: Int32Array;
  readonly #strides: Int32Array;

  /** Nothing is reachable until the first `flood`. */
  constructor(map: TileMap) {
    this.#map = map;
    this.#costs = new Int32Array(map.width * map.height).fill(UNREACHED);
    this.#strides = Int32Array.from(DX, (dx, heading) => dx + DY[heading] * map.width);
  }

  /** Finds the shortest walk from every cell to `goal`. */
  flood(goal: Point): this {
    const costs = this.#costs.fill(UNREACHED);
    const { width } = this.#map;
    const exits = this.#map.exits();
    if (queues.length < 2 * costs.length) queues = new Int32Array(2 * costs.length);
    const queue = queues;
    queue[0] = this.#map.index(goal);
    costs[queue[0]] = 0;
    // With one queue per step cost, each stays sorted by itself, and Dijkstra needs no heap.
    let straightHead = 0;
    let straightTail = 1;
    let diagonalHead = costs.length;
    let diagonalTail = costs.length;
    while (straightHead < straightTail || diagonalHead < diagonalTail) {
      const straightFirst =
        diagonalHead === diagonalTail ||
        (straightHead < straightTail && costs[queue[straightHead]] <= costs[queue[diagonalHead]]);
      const cell = queue[straightFirst ? straightHead++ : diagonalHead++];
      const open = exits[cell];
      const straight = costs[cell] + STRAIGHT_COST;
      const diagonal = costs[cell] + DIAGONAL_COST;
      const above = cell - width;
      const below = cell + width;
      // Written out, as a helper function takes a fifth longer, and a loop longer still.
      // Bit 0 is north, and the rest go clockwise.
      if (open & 1 && straight < costs[above]) {
        costs[above] = straight;
        queue[straightTail++] = above;
      }
      if (open & 2 && diagonal < costs[above + 1]) {
        costs[above + 1] = diagonal;
        queue[diagonalTail++] = above + 1;
      }
      if (open & 4 && straight < costs[cell + 1]) {
        costs[cell + 1] = straight;
        queue[straightTail++] = cell + 1;
      }
      if (open & 8 && diagonal < costs[below + 1]) {
        costs[below + 1] = diagonal;
        queue[diagonalTail++] = below + 1;
      }
      if (open & 16 && straight < costs[below]) {
        costs[below] = straight;
        queue[straightTail++] = below;
      }
      if (open & 32 && diagonal < costs[below - 1]) {
        costs[below - 1] = diagonal;
        queue[diagonalTail++] = below - 1;
      }
      if (open & 64 && straight < costs[cell - 1]) {
        costs[cell - 1] = straight;
        queue[straightTail++] = cell - 1;
      }
      if (open & 128 && diagonal < costs[above - 1]) {
        costs[above - 1] = diagonal;
        queue[diagonalTail++] = above - 1;
      }
    }
    return this;
  }

  /** The length of the walk from `cell`, a diagonal step counting 1.4; Infinity if there is no way. */
  distance(cell: Point): number {
    const cost = this.#costs[this.#map.index(cell)];
    return cost === UNREACHED ? Infinity : cost / STRAIGHT_COST;
  }

  /** The best step from `cell` towards the goal that is not `blocked`, if there is one. */
  downhill(cell: Point, blocked?: (cell: Point) => boolean): Direction | undefined {
    const index = this.#map.index(cell);
    const open = this.#map.exits()[index];
    let best: Direction | undefined;
    let lowest = UNREACHED;
    for (let heading = 0; heading < 8; heading++) {
      if (!(open & (1 << heading))) continue;
      const rest = this.#costs[index + this.#strides[heading]];
      if (rest >= this.#costs[index]) continue;
      const total = rest + (heading & 1 ? DIAGONAL_COST : STRAIGHT_COST);
      if (total >= lowest || blocked?.({ x: cell.x + DX[heading], y: cell.y + DY[heading] })) continue;
      lowest = total;
      best = DIRECTIONS[heading];
    }
    return best;
  }
}
