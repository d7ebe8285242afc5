// The messages between the main thread and a bot's worker thread.

import type { MessagePort } from "node:worker_threads";
import type { Command } from "../../rules/commands.ts";
import type { Batch, BatchResult } from "../batch.ts";
import type { DuelToRecord, RecordedDuel } from "../record-duel.ts";
import type { Turn } from "./turns.ts";

/** The jobs that a worker can run, with their inputs and outputs. */
export interface Jobs {
  period(nothing: null): number;
  batch(batch: Batch): BatchResult;
  record(duel: DuelToRecord): Promise<RecordedDuel>;
  turn(turn: Turn): readonly Command[];
  /** Ends the thread, once the bot has nothing left to do or `ms` have passed. */
  finish(ms: number): Promise<never>;
}

export type Input<Job extends keyof Jobs> = Parameters<Jobs[Job]>[0];
export type Output<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;

export interface Request<Job extends keyof Jobs = keyof Jobs> {
  readonly job: Job;
  readonly input: Input<Job>;
}

export type Message =
  | { readonly type: "answer"; readonly output: unknown }
  | { readonly type: "fight"; readonly seed: string }
  | { readonly type: "print"; readonly bytes: Uint8Array }
  /** The bot failed at the current tick. */
  | { readonly type: "fault"; readonly did: string; readonly cause: string }
  /** The bot threw from a timer, promise or handler, so the tick is unknown. */
  | { readonly type: "uncaught"; readonly cause: string }
  /** Any other failure, with its complete message. */
  | { readonly type: "error"; readonly message: string };

/** Indexes into the shared `counters`, which either thread can read while the other is busy. */
export const COUNTER = {
  /** Incremented each time the bot is loaded or called. */
  calls: 0,
  /** The tick of the latest call. */
  tick: 1,
  reportsSent: 2,
  reportsRead: 3,
} as const;

export interface WorkerData {
  readonly name: string;
  readonly port: MessagePort;
  readonly counters: Int32Array;
}
