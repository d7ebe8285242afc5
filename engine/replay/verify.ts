import type { AnyRules } from "../sim/rules.ts";
import { readRecording } from "./recording.ts";
import { Replayer, whyNotReplayable } from "./replayer.ts";
import type { Verdict } from "./verdict.ts";

/** Replays a recording, and reports the first tick whose checksum differs. Throws if the file is damaged. */
export function verifyRecording(file: Uint8Array, rules: AnyRules): Verdict {
  const recording = readRecording(file, rules.name);
  const obstacle = whyNotReplayable(recording, rules, "verified");
  if (obstacle) return obstacle;
  const run = new Replayer(recording, rules, "verified");
  while (run.tick < recording.ticks + Number(recording.crashed)) {
    const fault = run.step();
    if (fault) return fault;
  }
  const { ticks, checksums } = recording;
  const message =
    checksums.size === ticks
      ? `Verified: all ${ticks} ticks match the recording.`
      : `Verified: all ${checksums.size} checksums match the recording. They cover ${run.checked} of its ${ticks} ticks.`;
  return { result: "verified", message };
}
