import { BOTS } from "../bots/built-in.ts";
import { type Batch, type BatchResult, playBatch } from "./batch.ts";
import { type BotChoice, isBotFile, namingBot } from "./bot/file.ts";
import { BotThread } from "./bot/thread.ts";

/** Enough to keep a worker busy while an earlier batch finishes elsewhere. */
const BATCHES_AHEAD = 4;

/**
 * Plays batches on `workers` threads and yields them in order, so the number of threads changes no
 * result. Only a few are ever under way: a slow reader slows the work instead of filling memory.
 */
export async function* playBatches(
  batches: Iterable<Batch>,
  bot: BotChoice,
  workers: number,
): AsyncGenerator<BatchResult> {
  if (workers === 1 && !isBotFile(bot.name)) {
    for (const batch of batches) {
      yield playBatch(batch, BOTS[bot.name]);
      // Lets a signal or a closed pipe be noticed.
      await new Promise(setImmediate);
    }
    return;
  }
  const pool = Array.from({ length: workers }, () => new BotThread(bot));
  const underWay: Promise<BatchResult>[] = [];
  try {
    for (const batch of batches) {
      const thread = pool.reduce((a, b) => (b.pending < a.pending ? b : a));
      const result = namingBot(bot.name, () => thread.run("batch", batch), batch.captain);
      // A failure is reported when its turn comes, not as an unhandled rejection before that.
      result.catch(() => {});
      underWay.push(result);
      if (underWay.length >= workers * BATCHES_AHEAD) yield* underWay.splice(0, 1);
    }
    yield* underWay;
    await namingBot(bot.name, () => Promise.all(pool.map((thread) => thread.finish())));
  } finally {
    for (const thread of pool) thread.stop();
  }
}
