import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { BotError, describeThrown } from "../../bots/faults.ts";
import { type BotChoice, BotFailure, isBotFile } from "./file.ts";
import { COUNTER, type Input, type Jobs, type Message, type Output, type WorkerData } from "./messages.ts";

const POLLS_PER_SECOND = 10;
const MAX_FINISH_MS = 1000;

interface PendingJob {
  resolve(output: unknown): void;
  reject(error: Error): void;
}

/**
 * Runs a bot in a worker thread, so that it cannot hang or end the program. Jobs are answered in order.
 * After the first failure, every job rejects with the same error.
 */
export class BotThread {
  readonly #bot: BotChoice;
  readonly #counters = new Int32Array(new SharedArrayBuffer(4 * Object.keys(COUNTER).length));
  readonly #port: MessagePort;
  readonly #worker: Worker;
  readonly #watchdog: NodeJS.Timeout | undefined;
  readonly #waiting: PendingJob[] = [];
  #failure: Error | undefined;
  /** The seed of the latest fight. */
  #seed: string | undefined;
  /** Completes the message for a failure outside any fight. */
  #stage = "while loading";
  #calls = 0;
  #stuckPolls = 0;

  constructor(bot: BotChoice) {
    const { port1, port2 } = new MessageChannel();
    const workerData: WorkerData = { name: bot.name, port: port2, counters: this.#counters };
    this.#bot = bot;
    this.#port = port1.on("message", (report: Message) => this.#read(report));
    this.#worker = new Worker(new URL("bot-worker.js", import.meta.url), {
      workerData,
      transferList: [port2],
      argv: process.argv.slice(2),
    });
    this.#worker.on("error", (error: NodeJS.ErrnoException) =>
      this.#died(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? "it ran out of memory." : describeThrown(error)),
    );
    this.#worker.on("exit", () => this.#died("it called process.exit."));
    if (isBotFile(bot.name)) this.#watchdog = setInterval(() => this.#poll(), 1000 / POLLS_PER_SECOND);
  }

  /** How many jobs have yet to be answered. */
  get pending(): number {
    return this.#waiting.length;
  }

  run<Job extends keyof Jobs>(job: Job, input: Input<Job>): Promise<Output<Job>> {
    return new Promise((resolve, reject) => this.#send(job, input, { resolve, reject }));
  }

  /** Blocks for up to `ms`, so `take` is usually called before this returns. Call `check` to see a failure. */
  runBlocking<Job extends keyof Jobs>(
    job: Job,
    input: Input<Job>,
    ms: number,
    take: (output: Output<Job>) => void,
  ): void {
    this.#send(job, input, { resolve: take, reject() {} });
    const deadline = performance.now() + ms;
    while (this.pending > 0 && performance.now() < deadline) {
      const sent = Atomics.load(this.#counters, COUNTER.reportsSent);
      if (!this.#readNext())
        Atomics.wait(this.#counters, COUNTER.reportsSent, sent, deadline - performance.now());
    }
  }

  /** Throws the failure, if there has been one. */
  check(): void {
    if (this.#failure) throw this.#failure;
  }

  /** Gives a bot's file a moment to finish its writes and run its exit handlers, unless it is still busy. */
  async finish(): Promise<void> {
    const loaded = Atomics.load(this.#counters, COUNTER.calls) > 0;
    if (!loaded || this.pending > 0) return;
    this.#seed = undefined;
    this.#stage = "after its last duel";
    // Wait for at most half the timeout, so that the watchdog does not fire.
    await this.run("finish", Math.min(MAX_FINISH_MS, (1000 * this.#bot.timeoutSeconds) / 2));
  }

  /** Ends the thread, and any timers that the bot left running. */
  stop(): void {
    clearInterval(this.#watchdog);
    this.#port.close();
    // Not awaited: a thread that is blocked in a system call ends only when that returns.
    void this.#worker.terminate();
  }

  #send(job: keyof Jobs, input: unknown, waiter: PendingJob): void {
    if (this.#failure) waiter.reject(this.#failure);
    else {
      this.#waiting.push(waiter);
      this.#port.postMessage({ job, input });
    }
  }

  #readNext(): boolean {
    const next = receiveMessageOnPort(this.#port);
    if (next) this.#read(next.message);
    return next !== undefined;
  }

  #read(report: Message): void {
    Atomics.add(this.#counters, COUNTER.reportsRead, 1);
    Atomics.notify(this.#counters, COUNTER.reportsRead);
    if (this.#failure) return;
    if (report.type === "answer") this.#waiting.shift()?.resolve(report.output);
    else if (report.type === "fight") this.#seed = report.seed;
    // Standard output is reserved for results, so the bot's output goes to stderr.
    else if (report.type === "print") process.stderr.write(report.bytes);
    else if (report.type === "fault") this.#failBot(report.did, report.cause);
    else if (report.type === "uncaught")
      this.#fail(
        new BotFailure(this.#bot.name, `threw from a timer, a promise or a handler: ${report.cause}`),
      );
    else this.#fail(new Error(report.message));
  }

  /** The watchdog. It counts polls instead of reading a clock, so that suspended time does not count. */
  #poll(): void {
    const calls = Atomics.load(this.#counters, COUNTER.calls);
    const stuck = this.pending > 0 && calls !== 0 && calls === this.#calls;
    this.#calls = calls;
    this.#stuckPolls = stuck ? this.#stuckPolls + 1 : 0;
    const { timeoutSeconds } = this.#bot;
    if (this.#stuckPolls >= timeoutSeconds * POLLS_PER_SECOND)
      this.#failBot(
        "got stuck",
        `no answer in ${timeoutSeconds} s. If it is only slow, raise --bot-timeout.`,
      );
  }

  #died(cause: string): void {
    while (this.#readNext());
    this.#failBot("stopped", cause);
  }

  #failBot(did: string, cause: string): void {
    this.#fail(
      this.#seed === undefined
        ? new BotFailure(this.#bot.name, `${did} ${this.#stage}: ${cause}`)
        : new BotError(did, this.#seed, Atomics.load(this.#counters, COUNTER.tick), cause),
    );
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
    this.stop();
  }
}

/** Gives `work` a thread, and stops it afterwards. */
export async function withBotThread<T>(bot: BotChoice, work: (thread: BotThread) => Promise<T>): Promise<T> {
  const thread = new BotThread(bot);
  try {
    const result = await work(thread);
    await thread.finish();
    return result;
  } finally {
    thread.stop();
  }
}
