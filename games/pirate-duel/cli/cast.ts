import { plainText } from "keelson";
import { readRecordingFile } from "keelson/node";
import { saveCast } from "keelson/terminal";
import { UsageError } from "../../command-line.ts";

export function castRecording(path: string, out: string): void {
  // With the name left out, commander would take the next flag for it.
  if (out === "" || out.startsWith("-"))
    throw new UsageError("--cast needs the name of a file to write, as in --cast duel.cast.");
  saveCast(out, readRecordingFile(path));
  console.log(plainText(`Saved ${out}. Watch it with asciinema play.`));
}
