import type { Storage } from "../../app/host.ts";

/** Saves in `localStorage`, under the game's name. */
export function browserStorage(game: string): Storage {
  const keyFor = (name: string): string => `keelson/${game}/${name}`;
  const read = (name: string): string | undefined =>
    explained(() => localStorage.getItem(keyFor(name))) ?? undefined;
  return {
    locate: (name) => `"${keyFor(name)}" in this browser's storage`,
    read: async (name) => read(name),
    async update(name, change) {
      // With no await between the read and the write, closing the tab cannot lose the save.
      const text = change(read(name));
      explained(() => localStorage.setItem(keyFor(name), text));
    },
  };
}

function explained<T>(access: () => T): T {
  try {
    return access();
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    throw new Error(
      `This browser's storage is ${full ? "full" : "blocked"}, so nothing is kept after you leave.`,
    );
  }
}
