export { dataDirectory } from "./data-directory.ts";
export { listDirectory, readRecordingFile, readText } from "./read.ts";
export { withLock } from "./writing/lock.ts";
