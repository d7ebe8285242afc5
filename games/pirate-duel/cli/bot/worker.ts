// The program of a `BotThread`.

import { Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { workerData } from "node:worker_threads";
import type { Bot } from "../../bots/bot.ts";
import { BOTS } from "../../bots/built-in.ts";
import { BotError, describeThrown } from "../../bots/faults.ts";
import { playBatch } from "../batch.ts";
import { filmDuel } from "../film.ts";
import { isBotFile, loadBot } from "./file.ts";
import { COUNTER, type Input, type Jobs, type Report, type Request, type WorkerData } from "./messages.ts";
import { answerTurns } from "./turns.ts";

/** A bot that prints in an endless loop must not fill the memory with reports. */
const MOST_UNREAD = 1000;

const { name, port, counters }: WorkerData = workerData;

// Node's own streams would keep the output until the bot returned, and so lose it in a hang.
const printed = new Writable({
  write(bytes: Uint8Array, _, done) {
    // A copy, since a small Buffer is a view of a larger one, which would be sent whole.
    report({ type: "print", bytes: new Uint8Array(bytes) });
    done();
  },
});
for (const stream of ["stdout", "stderr"]) Object.defineProperty(process, stream, { value: printed });

process.on("uncaughtException", (error) => stop({ type: "uncaught", cause: describeThrown(error) }));

let jobs: Jobs | undefined;
// One at a time, since answers are matched to requests by their order.
let queue = Promise.resolve();
port.on("message", (request: Request) => {
  queue = queue.then(() => answer(request)).catch(fail);
});

async function answer<Job extends keyof Jobs>({ job, input }: Request<Job>): Promise<void> {
  jobs ??= jobsFor(isBotFile(name) ? await loadWatched() : BOTS[name]);
  const work: { [Each in keyof Jobs]: (input: Input<Each>) => unknown } = jobs;
  const output = await work[job](input);
  // A promise that the bot rejected is then reported before the answer.
  await nextTurn();
  report({ type: "answer", output });
}

function fail(error: unknown): void {
  if (error instanceof BotError) stop({ type: "fault", did: error.did, cause: error.detail });
  else stop({ type: "error", message: error instanceof Error ? error.message : describeThrown(error) });
}

/** At once, or the next job would change the tick before the main thread had read it. */
function stop(why: Report): never {
  report(why);
  process.exit();
}

function jobsFor(bot: Bot): Jobs {
  return {
    period: () => bot.period ?? 1,
    batch: (batch) => playBatch(batch, bot),
    film: (duel) => filmDuel(duel, bot),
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

/** The file's bot, made to show the main thread how far it has come. */
async function loadWatched(): Promise<Bot> {
  calling(0);
  const bot = await loadBot(name);
  const watched: Bot = (fight) => {
    calling(0);
    report({ type: "fight", seed: fight.seed });
    const play = bot(fight);
    if (typeof play !== "function") return play;
    return (view) => {
      calling(view.tick);
      return play(view);
    };
  };
  return Object.assign(watched, { period: bot.period });
}

function calling(tick: number): void {
  counters[COUNTER.tick] = tick;
  counters[COUNTER.calls]++;
}

function report(message: Report): void {
  port.postMessage(message);
  const sent = Atomics.add(counters, COUNTER.reportsSent, 1);
  Atomics.notify(counters, COUNTER.reportsSent);
  // In a loop, since a wake-up may be for a report that was already counted.
  while (Atomics.wait(counters, COUNTER.reportsRead, (sent - MOST_UNREAD) | 0) !== "not-equal");
}
