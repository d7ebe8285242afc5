import type { Host } from "../../runtime/host.ts";
import { RECENT_RECORDINGS } from "../../saves/recordings.ts";
import { openStore } from "./database.ts";

interface Entry {
  readonly time: number;
  readonly file: Uint8Array;
}

/** The latest recordings. Their keys count up, so their order does not depend on the clock. */
export function browserShelf(game: string): Required<Pick<Host, "shelve" | "shelved">> {
  const transact = openStore(`keelson/${game}`, "recent", { autoIncrement: true });
  return {
    async shelve(file) {
      const key = await transact((store) => {
        const added = store.add({ time: Date.now(), file } satisfies Entry);
        // A tab that is closing runs no further callback, so commit without waiting for one.
        store.transaction.commit();
        return added;
      });
      const older = IDBKeyRange.upperBound(Number(key) - RECENT_RECORDINGS);
      await transact((store) => store.delete(older)).catch(() => {});
    },
    async shelved() {
      const entries: Entry[] = await transact((store) => store.getAll());
      return entries.reverse().map(({ time, file }) => ({ time: new Date(time), read: () => file }));
    },
  };
}
