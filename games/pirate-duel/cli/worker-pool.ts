import { Worker } from "node:worker_threads";
import { type Batch, type BatchResult, playBatch } from "./batch.ts";

/** Enough to keep a worker busy while an earlier batch finishes elsewhere. */
const BATCHES_AHEAD = 4;

/**
 * Plays batches on `workers` threads and yields them in order, so the number of threads changes no
 * result. Only a few are ever under way: a slow reader slows the work instead of filling memory.
 */
export async function* playBatches(batches: Iterable<Batch>, workers: number): AsyncGenerator<BatchResult> {
  if (workers === 1) {
    for (const batch of batches) {
      yield await playBatch(batch);
      // Lets a signal or a closed pipe be noticed.
      await new Promise(setImmediate);
    }
    return;
  }
  const pool = Array.from({ length: workers }, () => new PoolWorker());
  const underWay: Promise<BatchResult>[] = [];
  try {
    for (const batch of batches) {
      underWay.push(pool.reduce((a, b) => (b.load < a.load ? b : a)).play(batch));
      if (underWay.length >= workers * BATCHES_AHEAD) yield* underWay.splice(0, 1);
    }
    yield* underWay;
  } finally {
    await Promise.all(pool.map((worker) => worker.terminate()));
  }
}

/** A worker thread, which answers in the order asked. */
class PoolWorker {
  readonly #worker = new Worker(new URL("sim-worker.js", import.meta.url));
  readonly #waiting: { resolve(result: BatchResult): void; reject(error: Error): void }[] = [];
  #failure: Error | undefined;

  constructor() {
    this.#worker.on("message", (answer: BatchResult | Error) => {
      if (answer instanceof Error) this.#fail(answer);
      else this.#waiting.shift()?.resolve(answer);
    });
    this.#worker.on("error", (error) => this.#fail(error));
    // A bot's module can end its thread.
    this.#worker.on("exit", () => this.#fail(new Error("A worker stopped before its duels were done.")));
  }

  get load(): number {
    return this.#waiting.length;
  }

  play(batch: Batch): Promise<BatchResult> {
    this.#worker.postMessage(batch);
    const answer = new Promise<BatchResult>((resolve, reject) => this.#waiting.push({ resolve, reject }));
    // A failure is reported when its turn comes, not as an unhandled rejection before that.
    answer.catch(() => {});
    if (this.#failure) this.#fail(this.#failure);
    return answer;
  }

  terminate(): Promise<number> {
    return this.#worker.terminate();
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
  }
}
