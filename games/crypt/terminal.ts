import { inspect } from "node:util";
import { messageOf, plainText } from "keelson";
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
  const message = messageOf(error);
  // A crash has the game's own error as its cause, and that says where.
  const crashed = error instanceof Error && message.startsWith("The game crashed");
  const lines = crashed ? `${message}\n${inspect(error.cause)}`.split("\n") : [message];
  for (const line of lines) console.error(plainText(line));
  process.exitCode = 1;
}
