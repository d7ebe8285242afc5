import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { plainText, TICKS_PER_SECOND } from "keelson";
import { playHeadless } from "keelson/headless";
import { dataDirectory } from "keelson/node";
import { RULES } from "../../duel/rules.ts";
import { Host } from "../../match/host.ts";
import type { Round } from "../../match/match.ts";
import { winnerOf } from "../../match/terms.ts";
import { type Endpoint, type MatchSceneOptions, matchGame, showMatch } from "../../scenes/match/flow.ts";
import { saveRecording } from "../recording-files.ts";

const FRAME_MS = 1000 / TICKS_PER_SECOND;
const MAX_FRAME_MS = 250;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

type MatchHooks = Pick<MatchSceneOptions, "pilot" | "record">;

/** Plays one duel with no screen and prints its result. It always tells the other side and saves the recording. */
export async function playWithoutScreen(
  endpoint: Endpoint,
  { pilot, record }: MatchHooks,
  json: boolean,
): Promise<void> {
  const { match } = endpoint;
  const stop = new AbortController();
  const stopBy = (signal: NodeJS.Signals): void => stop.abort(signal);
  let kept = "";
  match.unattended = true;
  for (const signal of SIGNALS) process.once(signal, stopBy);
  try {
    await playUntilEnd(endpoint, pilot, stop.signal);
    if (match.round && !match.fighting) printResult(match.round, json);
  } finally {
    await endpoint.close();
    const recording = match.recording();
    if (recording && record) await record(recording);
    else if (recording && match.disconnect?.why === "desync") kept = await saveDesyncRecording(recording);
    for (const signal of SIGNALS) process.off(signal, stopBy);
  }
  if (stop.signal.aborted) process.kill(process.pid, stop.signal.reason);
  else if (!match.round || match.fighting) throw new Error(`${match.disconnect?.message}${kept}`);
}

/** Uses the real scenes, so that the recording includes the frames. */
async function playUntilEnd(
  endpoint: Endpoint,
  pilot: MatchHooks["pilot"],
  stop: AbortSignal,
): Promise<void> {
  const { match } = endpoint;
  let shown = false;
  let told = "";
  const ended = (): void => {
    shown = true;
  };
  const game = await playHeadless(
    matchGame((app, settings) => showMatch(app, endpoint, { settings, pilot, ended })),
  );
  // Once both sides have confirmed the end, a disconnection does not change the result.
  const cutShort = (): boolean => !!match.disconnect && match.round?.session.state !== "ended";
  for (let last = performance.now(); !shown && !stop.aborted && !cutShort(); ) {
    await sleep(FRAME_MS);
    const ms = Math.min(performance.now() - last, MAX_FRAME_MS);
    last = performance.now();
    game.advance(ms, 1000 / ms);
    const news = match instanceof Host ? match.news : "";
    if (news && news !== told) console.error(plainText(news));
    told = news;
  }
}

function printResult({ session: { confirmed, rollbacks }, pirates }: Round, json: boolean): void {
  const { world, endings } = confirmed;
  const outcome = endings.result?.outcome;
  const winner = winnerOf(confirmed);
  const ticks = world.tick - 1;
  const who = winner === null ? "Nobody" : `${pirates[winner].name}, the ${["host", "guest"][winner]},`;
  const text = `${who} won. It ended in ${outcome} after ${Math.round(ticks / TICKS_PER_SECOND)} seconds.`;
  const result = { outcome, winner, ticks, checksum: world.checksum(), rollbacks };
  console.log(json ? JSON.stringify(result) : plainText(text));
}

/** Saves the recording in the "kept" folder. Returns a sentence to add to the error. */
async function saveDesyncRecording(recording: Uint8Array): Promise<string> {
  const path = join(dataDirectory(), RULES.name, "kept", `desync-${Date.now()}-${process.pid}.keel`);
  await saveRecording(path, recording);
  return ` Recording saved as ${path}`;
}
