import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { time } from "./harness/timing.ts";

// Loading extra certificates slows Node's start by more than a whole vampire fight takes.
const { NODE_EXTRA_CA_CERTS, NO_COLOR, ...inherited } = process.env;
export const ENVIRONMENT = inherited;

/** A path under dist/. */
export function built(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

/** Runs Node to its end, and times it. */
export async function node(...args: string[]): Promise<{ output: string; seconds: number }> {
  let output = "";
  const { avg } = await time(() => {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      encoding: "utf8",
      env: ENVIRONMENT,
    });
    if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stderr}`);
    output = stdout;
  });
  return { output, seconds: avg / 1e9 };
}
