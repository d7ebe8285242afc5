import { DIRECTIONS, type Direction } from "./direction.ts";

const GAITS = ["step", "run", "hold"] as const;
export const STEP = 0;
export const RUN = 1;
export const HOLD = 2;

/**
 * `step` goes one cell. `run` goes on until an obstacle. `hold` is a key held down: it slides along
 * walls and waits out obstacles. `halt` ends a run or a hold.
 */
export type Move = `${(typeof GAITS)[number]} ${Direction}` | "halt";

/** The gait and heading of every move but `halt`. */
export const WALK_ORDERS = new Map(
  GAITS.flatMap((name, gait) =>
    DIRECTIONS.map((direction, heading): [Move, { gait: number; heading: number }] => [
      `${name} ${direction}`,
      { gait, heading },
    ]),
  ),
);

/** Every move, for a game's list of commands. */
export const MOVES: readonly Move[] = [...WALK_ORDERS.keys(), "halt"];
