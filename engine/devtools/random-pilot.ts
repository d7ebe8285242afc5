import type { AnyCommand } from "../sim/commands.ts";
import type { Random } from "../sim/random.ts";
import type { Simulation } from "../sim/rules.ts";

/** A pilot for a test, which gives one of `commands` now and then. */
export function randomPilot<Command extends AnyCommand>(
  commands: readonly Command[],
): (sim: Simulation<Command>, dice: Random) => void {
  return ({ world }, dice) => {
    if (commands.length > 0 && dice.chance(10)) world.command(dice.pick(commands));
  };
}
