export { listDirectory, readRecordingFile, readText } from "./read.ts";
export { dataDirectory } from "./storage.ts";
export { withLock } from "./writing/lock.ts";
