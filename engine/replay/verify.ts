import { messageOf } from "../core/errors.ts";
import type { Rules, Simulation } from "../core/rules.ts";
import { plainText } from "../screen/text.ts";
import { readRecording } from "./recording.ts";

/** What came of running a recording again. `message` says it in a sentence. */
export type Verdict =
  | { readonly result: "verified" | "other-rules"; readonly message: string }
  | { readonly result: "differs" | "throws"; readonly message: string; readonly tick: number };

/** Runs a recording again, comparing the state after every tick. Throws if the file is bad. */
export function verifyRecording(file: Uint8Array, rules: Rules): Verdict {
  const recording = readRecording(file, rules.name);
  if (recording.rules !== rules.version) {
    const versions = `This recording has rules version ${recording.rules}, and the game has ${rules.version}`;
    return { result: "other-rules", message: `${versions}: it can be watched but not verified.` };
  }
  const unknown = recording.commands.find((command) => !rules.commands.includes(command));
  if (unknown !== undefined) throw refused(`it has no command "${unknown.slice(0, 40)}"`);
  let world: Simulation["world"];
  try {
    world = rules.start(
      recording.seed,
      rules.parseSetup ? rules.parseSetup(recording.setup) : recording.setup,
    ).world;
  } catch (error) {
    throw refused(messageOf(error));
  }

  const orders = recording.orders[Symbol.iterator]();
  let order = orders.next();
  for (let tick = 0; tick < recording.ticks + Number(recording.crashed); tick++) {
    for (; !order.done && order.value[0] === tick; order = orders.next()) {
      world.command(recording.commands[order.value[1]]);
    }
    try {
      world.step();
    } catch (error) {
      return {
        result: "throws",
        tick,
        message: plainText(`The game throws at tick ${tick}: ${messageOf(error)}`),
      };
    }
    if (tick < recording.ticks && world.checksum() !== recording.checksums[tick]) {
      return {
        result: "differs",
        tick,
        message: `The replay first differs from the recording at tick ${tick}.`,
      };
    }
  }
  return { result: "verified", message: `Verified: all ${recording.ticks} ticks match the recording.` };
}

function refused(cause: string): Error {
  return new Error(plainText(`The game cannot run this recording: ${cause}`));
}
