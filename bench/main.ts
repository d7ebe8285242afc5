import { program, run } from "../games/command-line.ts";
import { report } from "./report/report.ts";
import { measure } from "./results.ts";

await run(
  program(
    "bench",
    "Keelson beside its peers, and what a game pays for. It takes about a minute.",
    "\n  npm run bench -- --full\n  npm run --silent bench -- --json",
  )
    .option("--full", "more and longer heats, for about 13 minutes")
    .option("--json", "print the raw figures")
    .action(async ({ full = false, json }: { full?: boolean; json?: boolean }) => {
      const results = await measure(full);
      console.log(json ? JSON.stringify(results) : report(results));
    }),
);
