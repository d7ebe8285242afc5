import type { Storage } from "../../app/host.ts";
import { SaveError } from "../../app/saves/save-error.ts";
import { asideName } from "../../app/saves/save-format.ts";
import type { OpenTabs } from "./open-tabs.ts";

/** Saves in `localStorage`, under the game's name. Only that is sure to take a write as a tab closes. */
export function browserStorage(game: string, tabs: OpenTabs): Storage {
  const keyFor = (name: string): string => `keelson/${game}/${name}`;
  const locate = (name: string): string => `"${keyFor(name)}" in this browser's storage`;
  const read = (name: string): string | undefined =>
    explained(() => localStorage.getItem(keyFor(name))) ?? undefined;
  const write = (name: string, text: string): void =>
    explained(() => localStorage.setItem(keyFor(name), text));
  return {
    locate,
    read,
    async update(name, change) {
      // With no await between the read and the write, closing the tab cannot lose the save.
      const text = change(read(name));
      if (text !== undefined) write(name, text);
    },
    async setAside(name, wanted) {
      if (!wanted()) return undefined;
      const aside = asideName(name, (name) => read(name) !== undefined);
      const text = read(name) ?? "";
      // Removed first, since nearly full storage has no room for both.
      localStorage.removeItem(keyFor(name));
      try {
        write(aside, text);
      } catch (error) {
        write(name, text);
        throw error;
      }
      return locate(aside);
    },
    copy: tabs.own,
    isRunning: (copy) => tabs.has(copy),
  };
}

export function storageError(error: unknown): SaveError {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  const state = `storage is ${full ? "full. Free some space" : "blocked. Allow it"}`;
  return new SaveError(`This browser's ${state}, or what you do is not kept after you leave.`, {
    reason: `the browser's ${state}`,
    cause: error,
  });
}

function explained<T>(access: () => T): T {
  try {
    return access();
  } catch (error) {
    throw storageError(error);
  }
}
