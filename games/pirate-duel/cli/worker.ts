import { parentPort } from "node:worker_threads";
import { type Batch, playBatch } from "./batch.ts";

// One at a time, since answers are matched to batches by their order.
let queue = Promise.resolve();
parentPort?.on("message", (batch: Batch) => {
  const answer = (result: unknown): void => parentPort?.postMessage(result);
  queue = queue.then(() => playBatch(batch).then(answer, answer));
});
