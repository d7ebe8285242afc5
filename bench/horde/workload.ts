// The game that every contestant plays. A hero flies round a rocky field on a player's commands, and after
// each step the way to the hero and the hero's sight are worked out again. Every hunter thinks five times
// a second: it claws a hero whom it sees beside it, or else takes a step nearer, and claws any hunter who
// is in the way. Dead hunters are replaced somewhere else, rocks rise and crumble, and the run is recorded.

import { type Direction, type Point, Random } from "keelson";

export const SEED = "horde";
const CELLS_PER_HUNTER = 12;
const ROCK_PERCENT = 10;
export const HERO_STEP_TICKS = 10;
export const SIGHT_RADIUS = 12;
export const THINK_TICKS = 12;
export const QUAKE_TICKS = 4;
export const CLAWS = { name: "claws", kind: "blade", die: 6, reach: 1, windUp: 10 } as const;
/** The same for every hunter, and it gives each the same chance against any other. */
export const BUILD = { strength: 10, dexterity: 10, level: 1, hp: 4 } as const;
export const HERO_HP = 1000;
/** The hero goes round a square of this side, which is kept clear of rocks. */
const CIRCUIT = 12;

/** What was done, as each contestant counts it. */
export type Work = Record<keyof typeof TOLERANCE, number>;

export interface Horde {
  readonly work: Work;
  /** `command` is the player's, if they gave one. */
  tick(command: Direction | undefined): void;
}

export type HordeContestant = (field: HordeMap, recorded: boolean) => Horde;

export function noWork(): Work {
  return {
    floods: 0,
    looks: 0,
    thoughts: 0,
    steps: 0,
    attacks: 0,
    deaths: 0,
    spawns: 0,
    quakes: 0,
    recorded: 0,
    checksums: 0,
  };
}

/**
 * How far apart two counts may be, as a share of the larger. Each contestant finds its own paths and rolls
 * its own dice, so the same rules bring different hunters to blows.
 */
const TOLERANCE = {
  floods: 0,
  looks: 0,
  quakes: 0,
  recorded: 0,
  checksums: 0.1,
  thoughts: 0.005,
  spawns: 0.1,
  steps: 0.1,
  attacks: 0.35,
  deaths: 0.5,
};

/** The counters that differ between two hordes by more than their tolerance. */
export function differences(ours: Work, theirs: Work): string[] {
  const jobs = Object.keys(TOLERANCE) as (keyof Work)[];
  return jobs.filter(
    (job) => Math.abs(ours[job] - theirs[job]) > TOLERANCE[job] * Math.max(ours[job], theirs[job]),
  );
}

export function commandAt(tick: number): Direction | undefined {
  if (tick % HERO_STEP_TICKS !== 0) return undefined;
  return (["e", "s", "w", "n"] as const)[Math.floor(tick / HERO_STEP_TICKS / CIRCUIT) % 4];
}

/** The map. It grows with the horde, so that the density is the same at every size. */
export class HordeMap {
  readonly hunters: number;
  readonly side: number;
  readonly start: Point;
  readonly #dice = new Random(SEED, "field");

  constructor(hunters: number) {
    this.hunters = hunters;
    this.side = Math.ceil(Math.sqrt(CELLS_PER_HUNTER * hunters));
    const corner = (this.side - CIRCUIT) >> 1;
    this.start = { x: corner, y: corner };
  }

  /** Whether a cell has a rock at first, or after a quake there at `tick`. */
  isRock({ x, y }: Point, tick = 0): boolean {
    const [across, down] = [x - this.start.x, y - this.start.y];
    const onCircuit = Math.min(across, down) >= 0 && Math.max(across, down) <= CIRCUIT;
    return !onCircuit && this.#dice.rollFor(y * this.side + x, tick, 100) <= ROCK_PERCENT;
  }

  /** Where the quake at `tick` is. */
  quake(tick: number): Point {
    return { x: this.#dice.rollFor(-1, tick, this.side) - 1, y: this.#dice.rollFor(-2, tick, this.side) - 1 };
  }

  /** Tries cells in an order fixed by `hunter`, and returns the first that is `free`. */
  spawnCell(hunter: number, free: (cell: Point) => boolean): Point {
    for (let attempt = 0; ; attempt++) {
      const index = this.#dice.rollFor(-3 - attempt, hunter, this.side * this.side) - 1;
      const cell = { x: index % this.side, y: Math.floor(index / this.side) };
      if (free(cell)) return cell;
    }
  }
}
