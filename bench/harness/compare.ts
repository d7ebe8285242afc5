import { fork } from "node:child_process";
import { once } from "node:events";
import { built, ENVIRONMENT } from "../child.ts";
import type { Benchmark } from "./benchmark.ts";
import type { Benchmarks } from "./runner.ts";

type FactsOf<Kind extends keyof Benchmarks> =
  ReturnType<Benchmarks[Kind]> extends Benchmark<infer Facts> ? Facts : never;

export interface Samples<Facts> {
  /** Nanoseconds for one piece of the work, in each lap of each heat. */
  readonly laps: number[];
  /** One for each heat. */
  readonly facts: Facts[];
}

/**
 * Runs one benchmark for each list of arguments. They take turns, one lap (timed sample) each, so that
 * machine noise affects all equally. Each heat repeats this in new processes, since JIT output varies.
 */
export async function compare<Kind extends keyof Benchmarks>(
  kind: Kind,
  variants: readonly Parameters<Benchmarks[Kind]>[],
  { heats, laps }: { readonly heats: number; readonly laps: number },
): Promise<Samples<FactsOf<Kind>>[]> {
  const samples = variants.map((): Samples<FactsOf<Kind>> => ({ laps: [], facts: [] }));
  for (let heat = 0; heat < heats; heat++) {
    const runners = variants.map((args) => startRunner(JSON.stringify([kind, args])));
    try {
      await Promise.all(runners.map((runner) => runner.ask()));
      for (let lap = 0; lap < laps; lap++)
        for (const [index, runner] of runners.entries()) samples[index].laps.push(await runner.ask("lap"));
      const facts = await Promise.all(runners.map((runner) => runner.ask<FactsOf<Kind>>("facts")));
      for (const [index, sample] of samples.entries()) sample.facts.push(facts[index]);
    } finally {
      for (const runner of runners) runner.stop();
    }
  }
  return samples;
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
