// The entry point of a `BotThread`'s worker.

import { Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { workerData } from "node:worker_threads";
import type { Bot } from "../../bots/bot.ts";
import { BOTS } from "../../bots/built-in.ts";
import { BotError, describeThrown } from "../../bots/faults.ts";
import { playBatch } from "../batch.ts";
import { recordDuel } from "../record-duel.ts";
import { isBotFile, loadBot } from "./file.ts";
import { COUNTER, type Input, type Jobs, type Message, type Request, type WorkerData } from "./messages.ts";
import { answerTurns } from "./turns.ts";

/** A bot that prints in an endless loop must not fill the memory with reports. */
const MAX_UNREAD = 1000;

const { name, port, counters }: WorkerData = workerData;

// Node's own streams buffer until the bot returns, so they would lose the output of a bot that hangs.
const printed = new Writable({
  write(bytes: Uint8Array, _, done) {
    // Copy the bytes: a small Buffer is a view of a larger one, which would be sent whole.
    report({ type: "print", bytes: new Uint8Array(bytes) });
    done();
  },
});
for (const stream of ["stdout", "stderr"]) Object.defineProperty(process, stream, { value: printed });

process.on("uncaughtException", (error) => stop({ type: "uncaught", cause: describeThrown(error) }));

let jobs: Jobs | undefined;
// Run jobs one at a time, since answers are matched to requests by their order.
let queue = Promise.resolve();
port.on("message", (request: Request) => {
  queue = queue.then(() => answer(request)).catch(fail);
});

async function answer<Job extends keyof Jobs>({ job, input }: Request<Job>): Promise<void> {
  jobs ??= jobsFor(isBotFile(name) ? await loadMonitoredBot() : BOTS[name]);
  const work: { [Each in keyof Jobs]: (input: Input<Each>) => unknown } = jobs;
  const output = await work[job](input);
  // Wait a turn, so that the bot's unhandled rejections are reported before the answer.
  await nextTurn();
  report({ type: "answer", output });
}

function fail(error: unknown): void {
  if (error instanceof BotError) stop({ type: "fault", did: error.did, cause: error.detail });
  else stop({ type: "error", message: error instanceof Error ? error.message : describeThrown(error) });
}

/** Exits at once, so that the next job cannot change the tick before the main thread reads it. */
function stop(why: Message): never {
  report(why);
  process.exit();
}

function jobsFor(bot: Bot): Jobs {
  return {
    period: () => bot.period ?? 1,
    batch: (batch) => playBatch(batch, bot),
    record: (duel) => recordDuel(duel, bot),
    turn: answerTurns(bot),
    finish,
  };
}

/** The answer is sent after the bot's own exit handlers have run. */
function finish(ms: number): Promise<never> {
  process.on("exit", () => report({ type: "answer", output: null }));
  port.unref();
  setTimeout(() => process.exit(), ms).unref();
  return new Promise(() => {});
}

/** Loads the bot and wraps it, so that each call updates the counters that the watchdog reads. */
async function loadMonitoredBot(): Promise<Bot> {
  countCall(0);
  const bot = await loadBot(name);
  const watched: Bot = (fight) => {
    countCall(0);
    report({ type: "fight", seed: fight.seed });
    const play = bot(fight);
    if (typeof play !== "function") return play;
    return (view) => {
      countCall(view.tick);
      return play(view);
    };
  };
  return Object.assign(watched, { period: bot.period });
}

function countCall(tick: number): void {
  counters[COUNTER.tick] = tick;
  counters[COUNTER.calls]++;
}

function report(message: Message): void {
  port.postMessage(message);
  const sent = Atomics.add(counters, COUNTER.reportsSent, 1);
  Atomics.notify(counters, COUNTER.reportsSent);
  // Block while too many reports are unread. A wake-up may be stale, so check again after each.
  while (Atomics.wait(counters, COUNTER.reportsRead, (sent - MAX_UNREAD) | 0) !== "not-equal");
}
