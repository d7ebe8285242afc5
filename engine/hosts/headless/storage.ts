import { asideName } from "../../saves/save-format.ts";
import type { Storage } from "../../saves/storage.ts";

/** For each map of files, whether each game that was started on it still runs. */
const copies = new WeakMap<object, Map<string, () => boolean>>();
let started = 0;

export function memoryStorage(files: Map<string, string>, running: () => boolean): Storage {
  const copy = `headless ${++started}`;
  const neighbors = copies.get(files) ?? new Map<string, () => boolean>();
  copies.set(files, neighbors.set(copy, running));
  return {
    locate: (name) => name,
    read: (name) => files.get(name),
    async update(name, change) {
      const text = change(files.get(name));
      if (text !== undefined) files.set(name, text);
    },
    async setAside(name, wanted) {
      if (!wanted()) return undefined;
      const aside = asideName(name, (name) => files.has(name));
      files.set(aside, files.get(name) ?? "").delete(name);
      return aside;
    },
    copy,
    isRunning: (copy) => neighbors.get(copy)?.() ?? false,
  };
}
