import { once } from "node:events";
import { gauge, plainText, TICKS_PER_SECOND } from "keelson";
import { escapeJson, printJson } from "../../command-line.ts";
import { CAPTAINS } from "../content/captains.ts";
import type { Batch, BatchOptions, BatchResult } from "./batch.ts";
import type { BotChoice } from "./bot/file.ts";
import { type CaptainSummary, DuelStatistics, medianSecondsOf, wilsonInterval } from "./statistics.ts";
import { playBatches } from "./worker-pool.ts";

const BATCH_SIZE = 25;
const PROGRESS_AFTER_MS = 500;

export interface SimOptions extends BatchOptions {
  readonly bot: BotChoice;
  /** Duels against each captain, or voyages. */
  readonly count: number;
  readonly workers: number;
  readonly format: "table" | "json" | "events";
}

export async function simulateDuels(options: SimOptions, captains: readonly string[]): Promise<void> {
  const statistics = captains.map(() => new DuelStatistics());
  for await (const { captain = "", bouts } of play(options, captains)) {
    for (const bout of bouts) statistics[captains.indexOf(captain)].add(bout);
  }
  const results = statistics.map((stats, index) => stats.summary(captains[index]));
  if (options.format === "json") printResults(options, { results });
  if (options.format !== "table") return;
  console.log(heading(options, "duels a captain"));
  console.log(`${"captain".padEnd(27)}  wins  95% interval  death yield  flee t/out  median`);
  for (const summary of results) console.log(row(summary));
}

export async function simulateVoyages(options: SimOptions): Promise<void> {
  const voyages = options.count;
  const beaten = new Array<number>(CAPTAINS.length + 1).fill(0);
  const lengths: number[] = [];
  let ticks = 0;
  for await (const batch of play(options, [undefined])) {
    for (const voyage of batch.voyages) {
      beaten[voyage.beaten]++;
      ticks += voyage.ticks;
      if (voyage.beaten === CAPTAINS.length) lengths.push(voyage.ticks);
    }
  }
  if (options.format === "events") return;
  const medianSeconds = medianSecondsOf(lengths);
  const finished = beaten[CAPTAINS.length];
  const interval = wilsonInterval(finished, voyages);
  if (options.format === "json") {
    const [finishRate, totalSeconds] = [finished / voyages, Math.round(ticks / TICKS_PER_SECOND)];
    printResults(options, { voyages, finished, finishRate, interval, beaten, medianSeconds, totalSeconds });
    return;
  }
  console.log(heading(options, "voyages"));
  for (const [index, ended] of beaten.entries()) {
    const where = index < CAPTAINS.length ? `ended in leg ${index + 1}` : "finished";
    console.log(`${where.padEnd(23)}${gauge(ended / voyages, 20)} ${percent(ended / voyages, 1)}`);
  }
  console.log(`\n95% interval for finishing: ${formatInterval(interval)}`);
  if (medianSeconds !== null)
    console.log(`Median fighting time of those finished: ${(medianSeconds / 60).toFixed(1)} minutes`);
}

function* splitIntoBatches(options: SimOptions, captains: readonly (string | undefined)[]): Generator<Batch> {
  const { count } = options;
  const events = options.format === "events";
  for (const captain of captains) {
    for (let first = 0; first < count; first += BATCH_SIZE)
      yield { ...options, captain, first, count: Math.min(BATCH_SIZE, count - first), events };
  }
}

/** Plays every batch, and shows a progress bar if stderr is a terminal. */
async function* play(
  options: SimOptions,
  captains: readonly (string | undefined)[],
): AsyncGenerator<BatchResult> {
  const { bot, count, format, workers } = options;
  const started = performance.now();
  const showProgress = process.stderr.isTTY && format !== "events";
  let done = 0;
  let shown = "";
  try {
    for await (const batch of playBatches(splitIntoBatches(options, captains), bot, workers)) {
      if (batch.events && !process.stdout.write(escapeJson(batch.events)))
        await once(process.stdout, "drain");
      yield batch;
      done += batch.bouts.length + batch.voyages.length;
      const share = done / (count * captains.length);
      const progress = `\r${gauge(share, 40)} ${percent(share, 0)}`;
      if (!showProgress || progress === shown || performance.now() - started < PROGRESS_AFTER_MS) continue;
      shown = progress;
      process.stderr.write(progress);
    }
  } finally {
    if (shown) process.stderr.write("\r\x1b[K");
  }
}

function printResults({ seed, bot, lagMs }: SimOptions, results: object): void {
  printJson({ seed, bot: bot.name, lag: lagMs, ...results });
}

function heading({ bot, lagMs, count, seed }: SimOptions, what: string): string {
  return `${plainText(`The ${bot.name} bot, ${lagMs} ms of lag, ${count} ${what}, seed ${seed}`)}\n`;
}

function row({ captain, duels, winRate, interval, outcomes, medianSeconds }: CaptainSummary): string {
  const shares = Object.values(outcomes).map((count) => percent(count / duels, 0).padStart(6));
  const median = `${medianSeconds.toFixed(1)} s`.padStart(8);
  return `${captain.padEnd(14)}${gauge(winRate, 10)} ${percent(winRate, 1)}  ${formatInterval(interval).padStart(12)} ${shares.join("")}${median}`;
}

function percent(share: number, digits: number): string {
  return `${(100 * share).toFixed(digits)}%`.padStart(digits ? 6 : 4);
}

function formatInterval([low, high]: readonly [number, number]): string {
  return `${(100 * low).toFixed(1)}-${(100 * high).toFixed(1)}%`;
}
