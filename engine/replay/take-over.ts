import { type AnyRules, checkSetup } from "../sim/rules.ts";
import { LINGER_TICKS } from "./film.ts";
import { feed } from "./inputs.ts";
import { type Recording, readRecording } from "./recording.ts";
import { obstacleTo, Rerun } from "./rerun.ts";
import type { Verdict } from "./verdict.ts";

/**
 * A recorded run as it stood at a tick of its film, or so many ticks before its last if that is negative.
 * Throws, in words for the player, if the run cannot be had.
 */
export function runAt(
  file: Uint8Array,
  rules: AnyRules,
  tick: number,
): { seed: string; setup: unknown; snapshot: Uint8Array } {
  const recording = readRecording(file, rules.name);
  refuse(obstacleTo(recording, rules, "taken over"));
  // A run's first snapshot is taken down with its first tick, so there is no telling where this one began.
  if (recording.ticks === 0 && !recording.crashed) throw cannot("it ends before its first tick");
  // A game may change the set-up that it is given.
  const copy = (): Recording => ({ ...recording, setup: structuredClone(recording.setup) });

  let run = new Rerun(copy(), rules, "taken over");
  const unfinished = seek(run, recording.ticks, Math.floor(tick));
  if (unfinished < run.tick) {
    // Only the tick itself shows that it is the last, and a second run is cheaper than a snapshot at each.
    run = new Rerun(copy(), rules, "taken over");
    while (run.tick < unfinished) refuse(run.step());
  }
  // The film's first frame is of the snapshot. The commands in it are the recorded player's next move.
  if (run.tick === 0 && run.restore()) feed(run.world, []);

  const { world } = run;
  if (world.over) throw cannot("it is over before it begins");
  return { seed: recording.seed, setup: checkSetup(rules, copy().setup), snapshot: world.snapshot() };
}

/** Runs up to `target`, and returns the last tick on the way at which the world had not finished. */
function seek(run: Rerun, last: number, target: number): number {
  let unfinished = 0;
  for (let left = target < 0 ? last + target : target; left > 0 && run.tick < last; left--) {
    refuse(run.step());
    if (!run.world.over) unfinished = run.tick;
    // The film went on while the world stood still, so it is ahead of any run that was restored after that.
    else if (target >= 0) left -= LINGER_TICKS;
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
