import { type AnyRules, checkSetup } from "../sim/rules.ts";
import { setCommands } from "./inputs.ts";
import { type Recording, readRecording } from "./recording.ts";
import { Replayer, whyNotReplayable } from "./replayer.ts";
import type { Verdict } from "./verdict.ts";

/** Replays a recording up to `tick`, which counts back from the end if negative. Errors are worded for the player. */
export function runAt(
  file: Uint8Array,
  rules: AnyRules,
  tick: number,
): { seed: string; setup: unknown; snapshot: Uint8Array } {
  const recording = readRecording(file, rules.name);
  refuse(whyNotReplayable(recording, rules, "taken over"));
  // The starting snapshot is recorded with the first tick, so without that tick the start is unknown.
  if (recording.ticks === 0 && !recording.crashed) throw cannot("it ends before its first tick");
  // A game may change the set-up that it is given.
  const copy = (): Recording => ({ ...recording, setup: structuredClone(recording.setup) });

  let run = new Replayer(copy(), rules, "taken over");
  const unfinished = seek(run, recording, Math.floor(tick));
  if (unfinished < run.tick) {
    // The run ended on the way, so replay it to the tick before. That is cheaper than a snapshot at every tick.
    run = new Replayer(copy(), rules, "taken over");
    while (run.tick < unfinished) refuse(run.step());
  }
  // At tick 0, restore the starting snapshot, but drop the recorded player's commands that are queued in it.
  if (run.tick === 0 && run.restore()) setCommands(run.world, []);

  const { world } = run;
  if (world.over) throw cannot("it is over before it begins");
  const snapshot = world.snapshot();
  // In a large world, only the next checksum shows whether the replay was still right.
  while (run.unchecked > 0 && run.tick < recording.ticks) refuse(run.step());
  return { seed: recording.seed, setup: checkSetup(rules, copy().setup), snapshot };
}

/** Runs up to `target`, and returns the last tick on the way at which the world had not finished. */
function seek(run: Replayer, { ticks: last, afterEnds }: Recording, target: number): number {
  const filmed = new Map(afterEnds);
  let unfinished = 0;
  for (let left = target < 0 ? last + target : target; left > 0 && run.tick < last; left--) {
    refuse(run.step());
    if (!run.world.over) unfinished = run.tick;
    // The film goes on after an ending until a restore, for up to a second.
    else if (target >= 0) left -= filmed.get(run.tick) ?? 0;
  }
  return unfinished;
}

function refuse(fault: Verdict | undefined): void {
  if (!fault) return;
  throw new Error(fault.result === "other-rules" ? fault.message : `Cannot take over. ${fault.message}`);
}

function cannot(reason: string): Error {
  return new Error(`This recording cannot be taken over: ${reason}.`);
}
