import { noSuch } from "../core/commands.ts";
import { messageOf, quotable } from "../core/errors.ts";
import type { AnyRules, AnySimulation } from "../core/rules.ts";
import { plainText } from "../screen/text.ts";
import { contentOf } from "./content.ts";
import { feed, realWorld, type TickInputs } from "./inputs.ts";
import { type Recording, readRecording } from "./recording.ts";

/** What came of running a recording again. `message` says it in a sentence. */
export type Verdict =
  /** "other-rules" is any recording that can be watched but not run again. Nothing is wrong with it. */
  | { readonly result: "verified" | "other-rules"; readonly message: string }
  | { readonly result: "differs" | "throws"; readonly message: string; readonly tick: number };

/** Runs a recording again, comparing the state after every tick. Throws if the file is bad. */
export function verifyRecording(file: Uint8Array, rules: AnyRules): Verdict {
  const recording = readRecording(file, rules.name);
  if (recording.rules !== rules.version) {
    const versions = `This recording has rules version ${recording.rules}, and the game has ${rules.version}`;
    return { result: "other-rules", message: `${versions}: it can be watched but not verified.` };
  }
  if (recording.unverifiable !== undefined) return unverifiable(recording.unverifiable);
  const sim = orRefuse(() => start(recording, rules));

  const inputs = recording.inputs[Symbol.iterator]();
  let next = inputs.next();
  for (let tick = 0; tick < recording.ticks + Number(recording.crashed); tick++) {
    const due: TickInputs | undefined = next.value?.tick === tick ? next.value : undefined;
    if (due) next = inputs.next();
    orRefuse(() => {
      if (due?.snapshot) realWorld(sim)?.restore(due.snapshot);
      feed(sim, due?.commands ?? []);
    });
    let checksum: number;
    try {
      sim.world.step();
      checksum = sim.world.checksum();
    } catch (error) {
      return {
        result: "throws",
        tick,
        message: plainText(`The game throws at tick ${tick}: ${messageOf(error)}`),
      };
    }
    if (tick < recording.ticks && checksum !== recording.checksums[tick]) {
      const recorded = new Set(recording.content);
      if (contentOf(sim).some((hash) => !recorded.has(hash)))
        return unverifiable(`at tick ${tick} the game has tiles or weapons that it was not made with`);
      return {
        result: "differs",
        tick,
        message: `The replay first differs from the recording at tick ${tick}.`,
      };
    }
  }
  return { result: "verified", message: `Verified: all ${recording.ticks} ticks match the recording.` };
}

/** Data is checked by the world as it goes in, but not every world has a list of its strings. */
function start({ seed, setup, inputs, unlisted }: Recording, rules: AnyRules): AnySimulation {
  const listed = new Set<unknown>(rules.commands);
  for (const { commands } of unlisted ? [] : inputs) {
    for (const [, command] of commands)
      if (typeof command === "string" && !listed.has(command)) throw noSuch(command);
  }
  return rules.start(seed, rules.parseSetup ? rules.parseSetup(setup) : setup);
}

function unverifiable(reason: string): Verdict {
  return {
    result: "other-rules",
    message: `This recording can be watched but not verified: ${quotable(reason)}.`,
  };
}

function orRefuse<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Error(plainText(`The game cannot run this recording: ${messageOf(error)}`));
  }
}
