import { type AnyRules, checkSetup } from "../sim/rules.ts";
import { setCommands } from "./inputs.ts";
import { type Recording, readRecording } from "./recording.ts";
import { Replayer, whyNotReplayable } from "./replayer.ts";
import type { Verdict } from "./verdict.ts";

interface Run {
  readonly seed: string;
  readonly setup: unknown;
  readonly snapshot: Uint8Array;
}

/** The moment of a recording at which a run was taken over. */
interface Origin {
  readonly file: Uint8Array;
  /** The number of ticks that the recording has after that moment. */
  readonly ticksAfter: number;
  /** The world's checksum at that moment, which identifies a recording that begins there. */
  readonly checksum: number;
  /** Where `file` itself began, if it was taken over too. */
  readonly earlier: Origin | undefined;
}

const latestOrigin = new WeakMap<AnyRules, Origin>();

/**
 * Replays a recording up to `tick`, which counts back from the end if negative. If the recording began at the latest
 * take-over, the count goes on into the recording that was taken over. Errors are worded for the player.
 */
export function runAt(file: Uint8Array, rules: AnyRules, tick: number): Run {
  return runFrom(file, rules, tick, latestOrigin.get(rules));
}

function runFrom(file: Uint8Array, rules: AnyRules, tick: number, origin: Origin | undefined): Run {
  const recording = readRecording(file, rules.name);
  refuse(whyNotReplayable(recording, rules, "taken over"));
  // The starting snapshot is recorded with the first tick, so without that tick the start is unknown.
  if (recording.ticks === 0 && !recording.crashed) throw cannot("it ends before its first tick");
  // A game may change the set-up that it is given.
  const copy = (): Recording => ({ ...recording, setup: structuredClone(recording.setup) });

  const earlier = origin && origin.checksum === firstChecksum(copy(), rules) ? origin : undefined;
  const beforeStart = recording.ticks + tick;
  if (earlier && beforeStart < 0)
    return runFrom(earlier.file, rules, beforeStart - earlier.ticksAfter, earlier.earlier);

  let run = new Replayer(copy(), rules, "taken over");
  const unfinished = seek(run, recording, Math.floor(tick));
  if (unfinished < run.tick) {
    // The run ended on the way, so replay it to the tick before. That is cheaper than a snapshot at every tick.
    run = new Replayer(copy(), rules, "taken over");
    while (run.tick < unfinished) refuse(run.step());
  }
  if (run.tick === 0) restoreStart(run);

  const { world } = run;
  if (world.over) throw cannot("it is over before it begins");
  const snapshot = world.snapshot();
  const taken = { file, ticksAfter: recording.ticks - run.tick, checksum: world.checksum(), earlier };
  // In a large world, only the next checksum shows whether the replay was still right.
  while (run.unchecked > 0 && run.tick < recording.ticks) refuse(run.step());
  latestOrigin.set(rules, taken);
  return { seed: recording.seed, setup: checkSetup(rules, copy().setup), snapshot };
}

/** Restores the starting snapshot, without the recorded player's queued commands. Returns whether there is one. */
function restoreStart(run: Replayer): boolean {
  const restored = run.restore();
  if (restored) setCommands(run.world, []);
  return restored;
}

/** The checksum of the snapshot that a recording starts from, if it has one. */
function firstChecksum(recording: Recording, rules: AnyRules): number | undefined {
  const run = new Replayer(recording, rules, "taken over");
  return restoreStart(run) ? run.world.checksum() : undefined;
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
