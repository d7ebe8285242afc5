export { dataDirectory } from "./data-directory.ts";
export { withLock } from "./lock.ts";
export { listDirectory, readText } from "./read.ts";
export { readRecordingFile } from "./recordings.ts";
