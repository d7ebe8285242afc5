import Cellular from "rot-js/lib/map/cellular.js";
import type { Random } from "../../sim/random.ts";
import type { Tile, TileMap } from "../tile-map.ts";
import { withDice } from "./rot-dice.ts";
import { assertRoom } from "./size.ts";

/** On a smaller map, the automaton leaves almost no floor. */
const SMALLEST_CAVE = 8;
const CAVE_OPENNESS = 0.56;
const CAVE_GENERATIONS = 3;

const ROCK = 0;
const HOLLOW = 1;
const JOINED = 2;

/** Refills `map` with one connected cave, walled all round, from rot.js's cellular automaton. The same dice give the same cave. */
export function digCave<T extends Tile>(map: TileMap<T>, random: Random, floor: T, wall: T): void {
  assertRoom(map, "cave", SMALLEST_CAVE);
  const { width, height } = map;
  const cells = new Uint8Array(width * height);
  const automaton = new Cellular(width - 2, height - 2);
  withDice(random, () => automaton.randomize(CAVE_OPENNESS));
  for (let i = 1; i < CAVE_GENERATIONS; i++) automaton.create();
  automaton.create((x, y, alive) => {
    cells[(y + 1) * width + x + 1] = alive ? HOLLOW : ROCK;
  });
  joinHollows(cells, width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) map.set({ x, y }, cells[y * width + x] === ROCK ? wall : floor);
  }
}

/**
 * Tunnels, two cells wide, from each hollow towards the middle. rot.js's own `connect` is slow, and needs a hollow to
 * start from. `joinRegions` would dig other tunnels, and so change the cave that a seed gives.
 */
function joinHollows(cells: Uint8Array, width: number, height: number): void {
  const middleX = (width >> 1) - 1;
  const middleY = (height >> 1) - 1;
  const join = (start: number): void => {
    const waiting = [start];
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      if (cells[cell] !== HOLLOW) continue;
      cells[cell] = JOINED;
      waiting.push(cell - 1, cell + 1, cell - width, cell + width);
    }
  };
  const middle = middleY * width + middleX;
  cells[middle] = HOLLOW;
  join(middle);
  for (let start = cells.indexOf(HOLLOW); start >= 0; start = cells.indexOf(HOLLOW, start + 1)) {
    for (let cell = start; cells[cell] !== JOINED; ) {
      const dx = middleX - (cell % width);
      const dy = middleY - Math.floor(cell / width);
      // Widened on the side of the middle, so that the outer wall stays whole.
      const [across, down] = [dx < 0 ? -1 : 1, dy < 0 ? -width : width];
      for (const offset of [0, across, down, across + down]) cells[cell + offset] ||= HOLLOW;
      cell += Math.abs(dx) > Math.abs(dy) ? across : down;
    }
    join(start);
  }
}
