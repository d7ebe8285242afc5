// What both programs promise: exit codes, one-line errors, and a quiet end on a closed pipe.

import { Command, CommanderError } from "commander";
import { messageOf, plainText } from "keelson";
import { version } from "../package.json";

/** The program was called wrongly. */
export class UsageError extends Error {}

export function program(name: string, description: string, examples: string): Command {
  return new Command(name)
    .description(description)
    .version(version)
    .addHelpText("after", `\nExamples:${examples}`)
    .exitOverride()
    .configureOutput({ outputError() {} });
}

/** Runs `command`. An error ends it with exit 2 if it is one of `misuses`, otherwise with 1. */
export async function run(command: Command, ...misuses: (new () => Error)[]): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A terminal that hangs up is the terminal host's business.
    if (process.stdout.isTTY) return;
    if (error.code !== "EPIPE") warn(command, `Cannot write the output: ${error.message}.`);
    process.exit(error.code === "EPIPE" ? 0 : 1);
  });
  process.stderr.on("error", () => {});
  try {
    await command.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      if (error.exitCode === 0) return;
      const cause = error.message.replace(/^error: /, "").replace(/\s+/g, " ");
      warn(command, `${cause}\nSee ${command.name()} --help.`);
    } else {
      warn(command, messageOf(error));
    }
    process.exitCode = [UsageError, CommanderError, ...misuses].some((kind) => error instanceof kind) ? 2 : 1;
  }
}

export function warn(command: Command, message: string): void {
  process.stderr.write(`${command.name()}: ${message.split("\n").map(plainText).join("\n")}\n`);
}
