// Shared by the command-line programs: exit codes, one-line errors, and a quiet exit on a closed pipe.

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

/** Runs `command`. An error ends it with exit 2 if it is one of `usageErrors`, otherwise with 1. */
export async function run(command: Command, ...usageErrors: (new () => Error)[]): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // The terminal host handles a hangup itself.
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
      warn(command, cause, `See ${command.name()} --help.`);
    } else {
      const message = messageOf(error);
      // Only a crash report has several lines. Any other line break comes from a name or a path.
      warn(command, ...(message.startsWith("The game crashed") ? message.split("\n") : [message]));
    }
    process.exitCode = [UsageError, CommanderError, ...usageErrors].some((kind) => error instanceof kind)
      ? 2
      : 1;
  }
}

/** Escapes the control characters that `JSON.stringify` leaves as they are. */
export function escapeJson(json: string): string {
  return json.replace(
    /[\x7f-\x9f\u2028\u2029\p{Bidi_Control}]/gu,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function printJson(value: object): void {
  console.log(escapeJson(JSON.stringify(value)));
}

export function warn(command: Command, ...lines: string[]): void {
  process.stderr.write(`${command.name()}: ${lines.map(plainText).join("\n")}\n`);
}
