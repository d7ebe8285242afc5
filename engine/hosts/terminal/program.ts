import { inspect } from "node:util";
import type { AnyGame } from "../../runtime/app.ts";
import { plainText } from "../../screen/text.ts";
import { messageOf } from "../../util/errors.ts";
import { readRecordingFile } from "../node/read.ts";
import { playInTerminal } from "./session.ts";
import { watchInTerminal } from "./watch.ts";

/**
 * A whole program for a game: it plays it, or shows the recording that the command line names. It prints any error,
 * and sets the exit code.
 */
export async function runTerminalProgram(game: AnyGame): Promise<void> {
  const [file] = process.argv.slice(2);
  try {
    if (file?.startsWith("-"))
      console.log(plainText(`With no argument this plays ${game.title}. With a .keel file it replays that.`));
    else if (file) await watchInTerminal(game, readRecordingFile(file));
    else await playInTerminal(game);
  } catch (error) {
    const message = messageOf(error);
    // A crash has the game's own error as its cause, and that says where.
    const crashed = error instanceof Error && message.startsWith("The game crashed");
    const lines = crashed ? `${message}\n${inspect(error.cause)}`.split("\n") : [message];
    for (const line of lines) console.error(plainText(line));
    process.exitCode = 1;
  }
}
