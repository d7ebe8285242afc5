import Digger from "rot-js/lib/map/digger.js";
import RNG from "rot-js/lib/rng.js";
import type { Random } from "../core/random.ts";
import type { Tile, TileMap } from "./tile-map.ts";

/** rot.js's digger throws or spins on less. */
const SMALLEST_SIDE = 20;

/** Refills `map` with connected rooms and corridors from rot.js's digger, the same for the same dice. */
export function digDungeon<T extends Tile>(map: TileMap<T>, random: Random, floor: T, wall: T): void {
  if (Math.min(map.width, map.height) < SMALLEST_SIDE) {
    throw new RangeError(`A dungeon needs room: make the map at least ${SMALLEST_SIDE} cells each way.`);
  }
  // rot.js draws from one global generator: borrow it, and hand it back as it was.
  const borrowed = RNG.getState();
  const fraction = (): number => random.roll(0x3fffffff) / 0x40000000;
  RNG.setState([fraction(), fraction(), fraction(), 1]);
  try {
    // With any time limit, the digger's result would depend on the speed of the machine.
    new Digger(map.width, map.height, { timeLimit: Infinity, dugPercentage: 0.3 }).create((x, y, rock) =>
      map.set({ x, y }, rock ? wall : floor),
    );
  } finally {
    RNG.setState(borrowed);
  }
}
