import { type ChildProcess, fork } from "node:child_process";
import { built, ENVIRONMENT } from "../child.ts";
import type { Lane } from "./lane.ts";
import type { Lanes } from "./runner.ts";

type FactsOf<Kind extends keyof Lanes> = ReturnType<Lanes[Kind]> extends Lane<infer Facts> ? Facts : never;

export interface Finish<Facts> {
  /** Nanoseconds for one piece of the work, in each lap of each heat. */
  readonly laps: number[];
  /** One for each heat. */
  readonly facts: Facts[];
}

/**
 * Runs a lane for each list of arguments. They take turns lap by lap, so that a slow spell of the machine
 * hits all alike. Each heat has new processes, as the compiler does not make the same code every time.
 */
export async function race<Kind extends keyof Lanes>(
  kind: Kind,
  entrants: readonly Parameters<Lanes[Kind]>[],
  { heats, laps }: { readonly heats: number; readonly laps: number },
): Promise<Finish<FactsOf<Kind>>[]> {
  const finishes = entrants.map((): Finish<FactsOf<Kind>> => ({ laps: [], facts: [] }));
  for (let heat = 0; heat < heats; heat++) {
    const runners = entrants.map((args) => new Runner(JSON.stringify([kind, args])));
    try {
      await Promise.all(runners.map((runner) => runner.ask()));
      for (let lap = 0; lap < laps; lap++)
        for (const [lane, runner] of runners.entries()) finishes[lane].laps.push(await runner.ask("lap"));
      const facts = await Promise.all(runners.map((runner) => runner.ask<FactsOf<Kind>>("facts")));
      for (const [lane, finish] of finishes.entries()) finish.facts.push(facts[lane]);
    } finally {
      for (const runner of runners) runner.stop();
    }
  }
  return finishes;
}

class Runner {
  readonly #child: ChildProcess;
  readonly #died: Promise<never>;

  constructor(lane: string) {
    const child = fork(built("bench/runner.js"), [lane], {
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
        reject(new Error(`The process that ran ${lane} ended with ${signal ?? code}.\n${errors}`)),
      );
    });
  }

  /** With no order, waits for the lane to be ready. */
  ask<Answer>(order?: "lap" | "facts"): Promise<Answer> {
    const answer = new Promise<Answer>((resolve) => this.#child.once("message", resolve));
    if (order) this.#child.send(order, () => {}); // if it has died, its end says more
    return Promise.race([answer, this.#died]);
  }

  stop(): void {
    this.#child.kill();
  }
}
