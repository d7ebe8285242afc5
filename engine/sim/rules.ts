import { isSchema, type Parser, parseWith } from "../util/schema.ts";
import type { AnyCommand } from "./commands.ts";
import type { SaveData } from "./save-data.ts";
import { World } from "./world.ts";

/** What `Rules.start` returns: a world, and whatever else the game's views need. */
export interface Simulation<Command extends AnyCommand = string> {
  readonly world: Omit<World<never, Command>, "emit" | "listen">;
}

/** Steps by version. Each changes a save in place, and they run in rising order. */
export type Migrations = Readonly<Record<number, (save: SaveData) => void>>;

/** A game without its screen: all that is needed to run it again from a recording. */
export interface Rules<Setup = unknown, Command extends AnyCommand = string, Sim = Simulation<Command>> {
  /** Names the game in recordings and in the data directory: lower-case letters, digits and hyphens. */
  readonly name: string;
  /** Raise it whenever the same seed and commands would give another checksum. */
  readonly version: number;
  /** Every command that is a string. Those with data are checked by the world. */
  readonly commands: readonly (Command & string)[];
  /** Checks a set-up that comes from a recording or a save: a Standard Schema, or a function that throws. */
  readonly parseSetup?: Parser<Setup>;
  /** For each version, what brings a save from an earlier one up to it. A version that opens old saves as they are needs none. */
  readonly migrations?: Migrations;
  /** Makes a recording of a large world have a checksum on every tick, as a small one has. That slows each tick. */
  readonly checksumEveryTick?: boolean;
  /** Builds the world at tick 0. The set-up must survive a trip through JSON. */
  start(seed: string, setup: Setup): Sim & Simulation<Command>;
}

/** Any game's rules, whether or not its commands have data. */
export type AnyRules = Rules<unknown, AnyCommand>;
export type AnySimulation = Simulation<AnyCommand>;
export type AnyWorld = World<unknown, AnyCommand>;

/** The world that `rules.start` has built, with its set-up over, and the types of its events and commands widened. */
export function worldOf(sim: AnySimulation): AnyWorld {
  if (!(sim?.world instanceof World))
    throw new TypeError("rules.start must return an object whose `world` is a World.");
  sim.world.snapshots.endSetup();
  return sim.world;
}

/** Checks a stored set-up with the game's `parseSetup`, if it has one. */
export function checkSetup<Setup>(rules: Pick<Rules<Setup>, "parseSetup">, setup: unknown): Setup {
  if (!rules.parseSetup) return setup as Setup;
  return isSchema(rules.parseSetup) ? parseWith(rules.parseSetup, setup) : rules.parseSetup(setup);
}
