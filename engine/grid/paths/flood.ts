import { DIAGONAL_COST, STRAIGHT_COST } from "../direction.ts";
import type { TileMap } from "../tile-map.ts";

/** Queues shared by all fields, since they are needed only during one call. */
let queues = new Int32Array(0);

/**
 * Dijkstra's search for a map on which every open cell has the same price. `costs` is 0 at each of the `goals`,
 * and Infinity elsewhere. `headings` has a bit for each heading that may be used.
 */
export function floodEvenly(
  map: TileMap,
  costs: Float64Array,
  goals: readonly number[],
  headings: number,
): void {
  const { width } = map;
  const exits = map.exits();
  if (queues.length < 2 * costs.length) queues = new Int32Array(2 * costs.length);
  const queue = queues;
  queue.set(goals);
  // With one queue per step cost, each stays sorted by itself, and no heap is needed.
  let straightHead = 0;
  let straightTail = goals.length;
  let diagonalHead = costs.length;
  let diagonalTail = costs.length;
  while (straightHead < straightTail || diagonalHead < diagonalTail) {
    const straightFirst =
      diagonalHead === diagonalTail ||
      (straightHead < straightTail && costs[queue[straightHead]] <= costs[queue[diagonalHead]]);
    const cell = queue[straightFirst ? straightHead++ : diagonalHead++];
    const open = exits[cell] & headings;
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
}
