import { closeSync, openSync, readSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { readRecording } from "../../replay/recording.ts";
import { fileError } from "../node/file-errors.ts";
import { newProcessTag } from "../node/writing/process-tags.ts";
import { makeDirectory, type WriteLock, writeFile } from "../node/writing/safe-write.ts";
import { runNow } from "../node/writing/waits.ts";
import { castLines, isOwnCast } from "./cast.ts";

/** Enough for a header with the longest title, and the first event. */
const SAMPLE_BYTES = 1024;

/**
 * Saves a recording of any Keelson game as an asciicast, which `asciinema play` shows. It needs no terminal and no
 * rules. The write is atomic, and refuses to replace any file but a cast that Keelson made.
 */
export function saveCast(path: string, recording: Uint8Array): void {
  const lines = castLines(readRecording(recording));
  // Take no lock: a long cast would hold it for too long, and it reads nothing from the directory.
  const lock: WriteLock = {
    shared: false,
    tempPathIn: (directory) => join(directory, `keelson-${newProcessTag()}.part`),
    confirm: () => refuseOtherFiles(path),
  };
  try {
    refuseOtherFiles(path);
    runNow(makeDirectory(dirname(resolve(path))));
    runNow(writeFile(path, lines, lock));
  } catch (error) {
    throw fileError("save", path, error);
  }
}

function refuseOtherFiles(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats ? !stats.isFile() : /[/\\]$/.test(path)) throw new Error("that is not a file. Name one");
  if (stats?.size && !isOwnCast(sample(path, 0), sample(path, Math.max(0, stats.size - SAMPLE_BYTES))))
    throw new Error(
      "it exists and is not an asciicast that Keelson made, so it would be lost. Choose another name",
    );
}

function sample(path: string, position: number): string {
  const bytes = Buffer.alloc(SAMPLE_BYTES);
  const file = openSync(path, "r");
  try {
    return bytes.toString("latin1", 0, readSync(file, bytes, { position }));
  } finally {
    closeSync(file);
  }
}
