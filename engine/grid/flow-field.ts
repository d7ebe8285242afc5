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
    /** Returns the queue's new tail. */
    const offer = (cell: number, cost: number, tail: number): number => {
      if (cost >= costs[cell]) return tail;
      costs[cell] = cost;
      queue[tail] = cell;
      return tail + 1;
    };
    // With one queue per step cost, each stays sorted by itself, and Dijkstra needs no heap.
    let straightHead = 0;
    let straightTail = offer(this.#map.index(goal), 0, 0);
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
      // Written out, as a loop over the headings takes a third longer. Bit 0 is north, and the rest go clockwise.
      if (open & 1) straightTail = offer(cell - width, straight, straightTail);
      if (open & 2) diagonalTail = offer(cell - width + 1, diagonal, diagonalTail);
      if (open & 4) straightTail = offer(cell + 1, straight, straightTail);
      if (open & 8) diagonalTail = offer(cell + width + 1, diagonal, diagonalTail);
      if (open & 16) straightTail = offer(cell + width, straight, straightTail);
      if (open & 32) diagonalTail = offer(cell + width - 1, diagonal, diagonalTail);
      if (open & 64) straightTail = offer(cell - 1, straight, straightTail);
      if (open & 128) diagonalTail = offer(cell - width - 1, diagonal, diagonalTail);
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
