import { BOTS } from "../bots/built-in.ts";
import { type Batch, type BatchResult, playBatch } from "./batch.ts";
import { type BotChoice, isBotFile, withBotName } from "./bot/file.ts";
import { BotThread } from "./bot/thread.ts";

/** Enough to keep a worker busy while an earlier batch finishes elsewhere. */
const BATCHES_AHEAD = 4;

/**
 * Plays batches on `workers` threads and yields the results in order, so the output is the same for any
 * number of threads. Only a few batches are queued at a time, so a slow reader cannot fill the memory.
 */
export async function* playBatches(
  batches: Iterable<Batch>,
  bot: BotChoice,
  workers: number,
): AsyncGenerator<BatchResult> {
  if (workers === 1 && !isBotFile(bot.name)) {
    for (const batch of batches) {
      yield playBatch(batch, BOTS[bot.name]);
      // Let the event loop handle a signal or a closed pipe.
      await new Promise(setImmediate);
    }
    return;
  }
  const pool = Array.from({ length: workers }, () => new BotThread(bot));
  const inFlight: Promise<BatchResult>[] = [];
  try {
    for (const batch of batches) {
      const thread = pool.reduce((a, b) => (b.pending < a.pending ? b : a));
      const result = withBotName(bot.name, () => thread.run("batch", batch), batch.captain);
      // Avoid an unhandled rejection. The failure is thrown when this result is yielded.
      result.catch(() => {});
      inFlight.push(result);
      if (inFlight.length >= workers * BATCHES_AHEAD) yield* inFlight.splice(0, 1);
    }
    yield* inFlight;
    await withBotName(bot.name, () => Promise.all(pool.map((thread) => thread.finish())));
  } finally {
    for (const thread of pool) thread.stop();
  }
}
