import { fork } from "node:child_process";
import { once } from "node:events";
import { built, ENVIRONMENT } from "../child.ts";
import type { Benchmark } from "./benchmark.ts";
import type { Benchmarks, Lap } from "./runner.ts";
import { median, ratioOf, type Spread } from "./spread.ts";
import { type Stats, statsOf } from "./timing.ts";

type FactsOf<Kind extends keyof Benchmarks> =
  ReturnType<Benchmarks[Kind]> extends Benchmark<infer Facts> ? Facts : never;

/** What one variant of a benchmark measured. Times are nanoseconds for one unit of its work. */
export interface Timing<Kind extends keyof Benchmarks> {
  /** The median over the laps. */
  readonly ns: number;
  /** Its time over that of the first variant. */
  readonly overFirst: Spread;
  /** Of every call in every lap. */
  readonly distribution: Stats;
  /** One for each heat. */
  readonly facts: readonly FactsOf<Kind>[];
}

/**
 * Runs one benchmark for each list of arguments. They take turns, one lap each, so that machine noise
 * affects all equally. Each heat repeats this in new processes, since JIT output varies.
 */
export async function compare<Kind extends keyof Benchmarks>(
  kind: Kind,
  variants: readonly Parameters<Benchmarks[Kind]>[],
  { heats, laps }: { readonly heats: number; readonly laps: number },
): Promise<Timing<Kind>[]> {
  const results = variants.map(() => ({ laps: [] as Lap[], facts: [] as FactsOf<Kind>[] }));
  for (let heat = 0; heat < heats; heat++) {
    const runners = variants.map((args) => startRunner(JSON.stringify([kind, args])));
    try {
      await Promise.all(runners.map((runner) => runner.ask()));
      for (let lap = 0; lap < laps; lap++)
        for (const [index, runner] of runners.entries()) results[index].laps.push(await runner.ask("lap"));
      const facts = await Promise.all(runners.map((runner) => runner.ask<FactsOf<Kind>>("facts")));
      for (const [index, result] of results.entries()) result.facts.push(facts[index]);
    } finally {
      for (const runner of runners) runner.stop();
    }
  }
  const means = results.map(({ laps }) => laps.map(({ mean }) => mean));
  return Promise.all(
    results.map(async ({ laps, facts }, index) => ({
      ns: median(means[index]),
      overFirst: ratioOf(means[index], means[0]),
      distribution: await statsOf(laps.flatMap(({ samples }) => samples)),
      facts,
    })),
  );
}

function startRunner(spec: string): { ask<Answer>(order?: "lap" | "facts"): Promise<Answer>; stop(): void } {
  const child = fork(built("bench/runner.js"), [spec], {
    execArgv: ["--expose-gc"],
    env: ENVIRONMENT,
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  let errors = "";
  child.stderr?.on("data", (text) => {
    errors += text;
  });
  const died = once(child, "close").then(([code, signal]) => {
    throw new Error(`The process that ran ${spec} ended with ${signal ?? code}.\n${errors}`);
  });

  /** Sends `order` and waits for the answer. With no order, it waits until the process is ready. */
  async function ask<Answer>(order?: "lap" | "facts"): Promise<Answer> {
    if (order) child.send(order, () => {}); // `died` reports a dead process.
    const [answer] = await Promise.race([once(child, "message"), died]);
    return answer;
  }

  return { ask, stop: () => child.kill() };
}
