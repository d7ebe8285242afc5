import { messageOf } from "keelson";
import { readRecordingFile } from "keelson/node";
import { playInTerminal, watchInTerminal } from "keelson/terminal";
import { crypt } from "./game.ts";

const [file] = process.argv.slice(2);
try {
  if (file?.startsWith("-"))
    console.log("With no argument this plays the crypt. With a .keel file it replays that.");
  else if (file) await watchInTerminal(crypt(), readRecordingFile(file));
  else await playInTerminal(crypt());
} catch (error) {
  console.error(messageOf(error));
  // A crash has the game's own error as its cause, and that says where.
  if (error instanceof Error && error.message.startsWith("The game crashed")) console.error(error.cause);
  process.exitCode = 1;
}
