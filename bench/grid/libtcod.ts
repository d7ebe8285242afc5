// Compiles and drives libtcod.c.

import { spawn, spawnSync } from "node:child_process";
import { createInterface } from "node:readline";
import { type Cave, type GridJob, RADIUS } from "./workload.ts";

/** Compiles `source` to `program`. Returns false if there is no C compiler, or no libtcod of version 1.16 or later. */
export function compileLibtcod(source: string, program: string): boolean {
  return spawnSync("cc", ["-O2", source, "-o", program, "-ltcod"]).status === 0;
}

export interface Libtcod {
  /** Does the job from every spot, `rounds` times. The trip through the pipes is timed too, so make it long. */
  call(): Promise<unknown>;
  /** The cells seen, the sum of all distances, or the steps of the path, from every spot. */
  total(): Promise<number>;
  stop(): void;
}

/** The program also stops when this process does. */
export function startLibtcod(
  program: string,
  job: GridJob,
  { map, open, spots }: Cave,
  rounds: number,
): Libtcod {
  const child = spawn(program, [job, `${RADIUS}`, `${rounds}`], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const numbers = [map.width, map.height, ...open, spots.length, ...spots.flatMap(({ x, y }) => [x, y])];
  child.stdin.write(`${numbers.join(" ")}\n`);
  async function ask(order: "c" | "t"): Promise<number> {
    child.stdin.write(order);
    const { done, value } = await lines.next();
    if (done) throw new Error(`${program} has stopped.`);
    return Number(value);
  }
  return { call: () => ask("c"), total: () => ask("t"), stop: () => child.stdin.end() };
}
