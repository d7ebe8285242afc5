import type { AnyCommand } from "./commands.ts";
import type { World } from "./world.ts";

/** What `Rules.start` returns: a world, and whatever else the game's views need. */
export interface Simulation<Command extends AnyCommand = string> {
  readonly world: Pick<World<never, Command>, "tick" | "over" | "command" | "commands" | "step" | "checksum">;
}

/** A game without its screen: all that is needed to run it again from a recording. */
export interface Rules<Setup = unknown, Command extends AnyCommand = string, Sim = Simulation<Command>> {
  /** Names the game in recordings and in the data directory: lower-case letters, digits and hyphens. */
  readonly name: string;
  /** Raise it whenever the same seed and commands would give another checksum. */
  readonly version: number;
  /** Every command that is a string. Those with data are checked by the world. */
  readonly commands: readonly (Command & string)[];
  /** Checks a set-up that comes from a recording, and throws if it is impossible. */
  parseSetup?(data: unknown): Setup;
  /** Builds the world at tick 0. The set-up must survive a trip through JSON. */
  start(seed: string, setup: Setup): Sim & Simulation<Command>;
}

/** What the engine takes: any game's, whether or not its commands have data. */
export type AnyRules = Rules<unknown, AnyCommand>;
export type AnySimulation = Simulation<AnyCommand>;
