import { availableParallelism, cpus } from "node:os";
import { program, run } from "../games/command-line.ts";
import { race } from "./combat/race.ts";
import { frame } from "./frame.ts";
import { grid } from "./grid.ts";
import { net } from "./net.ts";
import { pageBytes, sim, simMemory, vampire } from "./programs.ts";
import { type Results, report } from "./report.ts";

function stage<T>(name: string, work: () => T): T {
  if (process.stderr.isTTY) console.error(`Measuring ${name}...`);
  return work();
}

await run(
  program(
    "bench",
    "Keelson beside its peers. The full run takes about ten minutes.",
    "\n  npm run --silent bench -- --quick --json",
  )
    .option("--quick", "one short pass, in under 45 seconds")
    .option("--json", "print the raw figures")
    .action(async ({ quick = false, json }: { quick?: boolean; json?: boolean }) => {
      const results: Results = {
        machine: `${cpus()[0]?.model}, ${availableParallelism()} cores, ${process.platform}, Node ${process.version}`,
        quick,
        combat: stage("combat", () => race(quick)),
        frame: stage("a duel's frame", () => frame({ width: 80, height: 24 })),
        largeFrame: stage("a large window's frame", () => frame({ width: 200, height: 55 })),
        net: stage("a match", () => net(quick)),
        pageBytes: pageBytes(),
        grid: await stage("sight and flow fields", () => grid(quick)),
        sim: stage("whole duels", () => sim(quick)),
        simMemory: quick ? [] : await stage("memory", simMemory),
        vampire: stage("start-up", () => vampire(quick)),
      };
      console.log(json ? JSON.stringify(results) : report(results));
    }),
);
