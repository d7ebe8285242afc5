import { TICKS_PER_SECOND } from "../core/clock.ts";
import type { AnyCommand, Input } from "../core/commands.ts";
import { messageOf } from "../core/errors.ts";
import { Random } from "../core/random.ts";
import type { AnySimulation, Rules, Simulation } from "../core/rules.ts";
import type { World } from "../core/world.ts";
import { feed, realWorld, waiting } from "./inputs.ts";

/** The run that a sync test plays. */
export interface SyncTestOptions<Setup, Sim> {
  readonly seed: string;
  readonly setup: Setup;
  /** How long to play, unless the run ends first. The default is a minute. */
  readonly ticks?: number;
  /** How many times to restore. The default is 10. */
  readonly restores?: number;
  /** Gives commands before each tick. The default gives one of `rules.commands` now and then. */
  pilot?(sim: Sim, dice: Random): void;
}

/** What a sync test found. `message` says it in a sentence. */
export type SyncResult =
  | { readonly result: "in-sync"; readonly message: string }
  | {
      readonly result: "differs";
      readonly message: string;
      readonly tick: number;
      readonly restoredAt: number;
    };

interface Tick {
  readonly tick: number;
  readonly commands: readonly Input[];
  readonly checksum: number;
}

/**
 * Looks for state that a game keeps outside its world. It plays a run, restores it into fresh worlds at
 * random ticks, and names the first tick at which any of them has another future.
 */
export function syncTest<Setup, Command extends AnyCommand, Sim>(
  rules: Rules<Setup, Command, Sim>,
  options: SyncTestOptions<NoInfer<Setup>, Sim>,
): SyncResult {
  const { seed, setup, ticks = 60 * TICKS_PER_SECOND, restores = 10 } = options;
  if (![ticks, restores].every((count) => Number.isInteger(count) && count >= 1))
    throw new RangeError(
      `A sync test cannot make ${restores} restores in ${ticks} ticks: give whole numbers from 1.`,
    );
  const dice = new Random(seed, "sync test");
  const start = (): Sim & Simulation<Command> => rules.start(seed, structuredClone(setup));
  const mash = ({ world }: Simulation<Command>): void => {
    if (rules.commands.length > 0 && dice.chance(10)) world.command(dice.pick(rules.commands));
  };

  const sim = start();
  const world = worldOf(sim);
  const run: Tick[] = [];
  const snapshots: { at: number; bytes: Uint8Array }[] = [];
  const lots = new Random(seed, "sync test restores");
  for (let at = 0; at < ticks && !world.over; at++) {
    // Reservoir sampling, since nobody knows yet how long the run will be.
    const slot = at < restores ? at : lots.roll(at + 1) - 1;
    if (slot < restores) snapshots[slot] = { at, bytes: world.snapshot() };
    (options.pilot ?? mash)(sim, dice);
    const [tick, commands] = [world.tick, waiting(sim)];
    world.step();
    run.push({ tick, commands, checksum: world.checksum() });
  }
  if (run.length === 0)
    throw new Error("The run is over before its first tick, so there is nothing to test.");

  let first: SyncResult = {
    result: "in-sync",
    message: `In sync: ${snapshots.length} restores in ${run.length} ticks all had the same future.`,
  };
  for (const { at, bytes } of snapshots) {
    const [tick, cause] = firstDifference(start(), bytes, run.slice(at)) ?? [Infinity];
    if (tick >= (first.result === "differs" ? first.tick : Infinity)) continue;
    const restoredAt = run[at].tick;
    const message = `A world restored at tick ${restoredAt} first differs at tick ${tick}. ${cause}`;
    first = { result: "differs", message, tick, restoredAt };
  }
  return first;
}

function firstDifference(
  sim: AnySimulation,
  snapshot: Uint8Array,
  future: readonly Tick[],
): [tick: number, cause: string] | undefined {
  let now = future[0].tick;
  try {
    worldOf(sim).restore(snapshot);
    for (const { tick, commands, checksum } of future) {
      now = tick;
      feed(sim, commands);
      sim.world.step();
      if (sim.world.checksum() !== checksum)
        return [tick, "Keep all state in the world, and rebuild what is derived in world.onRestore."];
    }
  } catch (error) {
    return [now, `It throws: ${messageOf(error)}`];
  }
  return undefined;
}

function worldOf(sim: AnySimulation): World<unknown, AnyCommand> {
  const world = realWorld(sim);
  if (!world) throw new TypeError("A sync test needs snapshots: return a World from rules.start.");
  return world;
}
