// The two ways in which the plain horde finds the hero.

import { Path } from "rot-js";

/** Cells are indexes into the square map. */
interface Pathfinder {
  /** Works out the ways to `goal`. */
  flood(goal: number): void;
  /** The cell after `from` on the way to the goal, or -1. */
  next(from: number): number;
}

export type PathfinderFor = (side: number, rocks: Uint8Array) => Pathfinder;

/** As rot.js's manual teaches: one Dijkstra that all hunters share. */
export const rotDijkstra: PathfinderFor = (side, rocks) => {
  const open = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < side && y < side && rocks[y * side + x] === 0;
  let dijkstra: InstanceType<typeof Path.Dijkstra>;
  return {
    flood(goal) {
      dijkstra = new Path.Dijkstra(goal % side, (goal / side) | 0, open, { topology: 8 });
    },
    next(from) {
      let [along, next] = [0, -1];
      dijkstra.compute(from % side, (from / side) | 0, (x, y) => {
        if (along++ === 1) next = y * side + x;
      });
      return next;
    },
  };
};

const ROCK = 0x7fffffff;
const UNREACHED = ROCK - 1;

/** As a competent programmer would write it: a breadth-first search over typed arrays, with no allocation. */
export const breadthFirst: PathfinderFor = (side, rocks) => {
  // A border of rock saves checking the map's edges.
  const width = side + 2;
  const steps = new Int32Array(width * width).fill(ROCK);
  const queue = new Int32Array(side * side);
  const around = Int32Array.of(-width, 1 - width, 1, width + 1, width, width - 1, -1, -width - 1);
  const bordered = (cell: number): number => cell + width + 1 + 2 * ((cell / side) | 0);
  return {
    flood(goal) {
      for (let y = 0; y < side; y++)
        for (let x = 0; x < side; x++) steps[(y + 1) * width + x + 1] = UNREACHED + rocks[y * side + x];
      queue[0] = bordered(goal);
      steps[queue[0]] = 0;
      for (let head = 0, tail = 1; head < tail; head++) {
        const cell = queue[head];
        for (let way = 0; way < 8; way++) {
          const next = cell + around[way];
          if (steps[next] !== UNREACHED) continue;
          steps[next] = steps[cell] + 1;
          queue[tail++] = next;
        }
      }
    },
    next(from) {
      const cell = bordered(from);
      for (let way = 0; way < 8; way++) {
        const next = cell + around[way];
        if (steps[next] < steps[cell]) return next - side - 1 - 2 * ((next / width) | 0);
      }
      return -1;
    },
  };
};
