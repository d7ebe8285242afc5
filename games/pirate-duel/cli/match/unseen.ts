import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type App, plainText, type Scene, TICKS_PER_SECOND } from "keelson";
import { playHeadless } from "keelson/headless";
import { dataDirectory } from "keelson/node";
import { RULES } from "../../duel/rules.ts";
import { Host } from "../../match/host.ts";
import type { Match, Round } from "../../match/match.ts";
import { winnerOf } from "../../match/terms.ts";
import { followMatch, type Showing } from "../../scenes/match/follow.ts";
import { matchGame } from "../../scenes/match/game.ts";
import { saveRecording } from "../record.ts";

const FRAME_MS = 1000 / TICKS_PER_SECOND;
const MOST_FRAME_MS = 250;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** One side of a match, with its sockets open. */
export interface Side {
  readonly match: Match;
  alone(app: App, leave: () => void): Scene;
  close(): Promise<void>;
}

/** Plays one duel with no screen, and prints its result. It uses the real scenes, so the recording has a film. */
export async function playUnseen(
  side: Side,
  { pilot, record }: Pick<Showing, "pilot" | "record">,
  json: boolean,
): Promise<void> {
  const { match } = side;
  let ended: Round | undefined;
  let signal: NodeJS.Signals | undefined;
  let told = "";
  const stop = (caught: NodeJS.Signals): void => {
    signal = caught;
  };
  const game = await playHeadless(
    matchGame((app, settings) =>
      followMatch(app, match, {
        settings,
        pilot,
        alone: (leave) => side.alone(app, leave),
        ended(round) {
          ended = round;
        },
      }),
    ),
  );
  for (const name of SIGNALS) process.once(name, stop);
  // A duel that both have seen end stands, whoever then leaves.
  const going = (): boolean =>
    !ended && !signal && (!match.parting || match.round?.session.state === "ended");
  for (let last = performance.now(); going(); ) {
    await sleep(FRAME_MS);
    const ms = performance.now() - last;
    last += ms;
    game.advance(Math.min(ms, MOST_FRAME_MS), 1000 / Math.min(ms, MOST_FRAME_MS));
    if (match instanceof Host && match.news && match.news !== told) console.error(plainText(match.news));
    if (match instanceof Host) told = match.news;
  }
  const { parting, round } = match;
  await side.close();
  if (ended) console.log(json ? JSON.stringify(resultOf(ended)) : tellResult(ended));
  const recording = round?.session.confirmed.world.tick ? round.session.recording() : undefined;
  const kept = recording && !record && parting?.why === "desync" ? await keep(recording) : "";
  if (recording) await record?.(recording);
  for (const name of SIGNALS) process.off(name, stop);
  if (signal) process.kill(process.pid, signal);
  else if (!ended) throw new Error(`${parting?.message}${kept}`);
}

interface Result {
  readonly outcome: string | undefined;
  readonly winner: number | null;
  readonly ticks: number;
  readonly checksum: number;
  readonly rollbacks: number;
}

function resultOf({ session: { confirmed, rollbacks } }: Round): Result {
  const { world, endings } = confirmed;
  return {
    outcome: endings.result?.outcome,
    winner: winnerOf(confirmed),
    ticks: world.tick - 1,
    checksum: world.checksum(),
    rollbacks,
  };
}

function tellResult(round: Round): string {
  const { outcome, winner, ticks } = resultOf(round);
  const who = winner === null ? "Nobody" : `${round.pirates[winner].name}, the ${["host", "guest"][winner]},`;
  return plainText(
    `${who} won. It ended in ${outcome} after ${Math.round(ticks / TICKS_PER_SECOND)} seconds.`,
  );
}

/** Where a terminal keeps its copies. Returns words to add to the error. */
async function keep(recording: Uint8Array): Promise<string> {
  const path = join(dataDirectory(), RULES.name, "kept", `desync-${Date.now()}-${process.pid}.keel`);
  await saveRecording(path, recording);
  return ` Recording saved as ${path}`;
}
