export { keepSave, type PilotOptions, upgradeTest } from "./kept-saves.ts";
export { listDirectory, readRecordingFile, readText } from "./read.ts";
export { dataDirectory } from "./storage.ts";
export { withLock } from "./writing/lock.ts";
