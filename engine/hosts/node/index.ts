export { dataDirectory } from "./data-directory.ts";
export { listDirectory, readText } from "./read.ts";
export { readRecordingFile } from "./recordings.ts";
export { withLock } from "./writing/lock.ts";
