import { RECENT_RECORDINGS, type RecentStore } from "../../saves/recordings.ts";
import { openStore } from "./database.ts";

interface Entry {
  readonly time: number;
  readonly file: Uint8Array;
}

/** The latest recordings. Their keys count up, so their order does not depend on the clock. */
export function recentRecordings(game: string): RecentStore {
  const transact = openStore(`keelson/${game}`, "recent", { autoIncrement: true });
  return {
    async store(file) {
      const key = await transact((store) => {
        const added = store.add({ time: Date.now(), file } satisfies Entry);
        // A tab that is closing runs no further callback, so commit without waiting for one.
        store.transaction.commit();
        return added;
      });
      const older = IDBKeyRange.upperBound(Number(key) - RECENT_RECORDINGS);
      await transact((store) => store.delete(older)).catch(() => {});
    },
    async list() {
      const entries: Entry[] = await transact((store) => store.getAll());
      return entries.reverse().map(({ time, file }) => ({ time: new Date(time), read: () => file }));
    },
  };
}
