import { type ChildProcess, fork } from "node:child_process";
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
    const runners = variants.map((args) => new Runner(JSON.stringify([kind, args])));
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

class Runner {
  readonly #child: ChildProcess;
  readonly #died: Promise<never>;

  constructor(spec: string) {
    const child = fork(built("bench/runner.js"), [spec], {
      execArgv: ["--expose-gc"],
      env: ENVIRONMENT,
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    let errors = "";
    child.stderr?.on("data", (text) => {
      errors += text;
    });
    this.#child = child;
    this.#died = new Promise((_, reject) => {
      child.on("error", reject);
      child.on("close", (code, signal) =>
        reject(new Error(`The process that ran ${spec} ended with ${signal ?? code}.\n${errors}`)),
      );
    });
  }

  /** Sends `order` and waits for the answer. With no order, it waits until the process is ready. */
  ask<Answer>(order?: "lap" | "facts"): Promise<Answer> {
    const answer = new Promise<Answer>((resolve) => this.#child.once("message", resolve));
    if (order) this.#child.send(order, () => {}); // `#died` reports a dead process.
    return Promise.race([answer, this.#died]);
  }

  stop(): void {
    this.#child.kill();
  }
}
