import type { Host } from "../../app/host.ts";
import { RECENT_RECORDINGS } from "../../app/saves/recordings.ts";
import { storageError } from "./storage.ts";

const STORE = "recent";

interface Entry {
  readonly time: number;
  readonly file: Uint8Array;
}

/** The latest recordings, in IndexedDB, where they take no room from the saves in `localStorage`. */
export function browserShelf(game: string): Required<Pick<Host, "shelve" | "shelved">> {
  // Opened at once, because a tab that is closing has no time to.
  let opening = open(game);
  opening.catch(() => {});
  const transact = async <T>(
    mode: IDBTransactionMode,
    work: (store: IDBObjectStore) => IDBRequest<T>,
  ): Promise<T> => {
    try {
      const transaction = (await opening).transaction(STORE, mode);
      const request = work(transaction.objectStore(STORE));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
        transaction.commit();
      });
    } catch (error) {
      // Clearing a site's data closes its database.
      opening.then((database) => database.close()).catch(() => {});
      opening = open(game);
      opening.catch(() => {});
      throw storageError(error);
    }
  };
  return {
    async shelve(file) {
      const entry: Entry = { time: Date.now(), file };
      // Keys count up, one for each recording.
      const key = Number(await transact("readwrite", (store) => store.add(entry)));
      const older = IDBKeyRange.upperBound(key - RECENT_RECORDINGS);
      await transact("readwrite", (store) => store.delete(older)).catch(() => {});
    },
    async shelved() {
      const entries: Entry[] = await transact("readonly", (store) => store.getAll());
      return entries.reverse().map(({ time, file }) => ({ time: new Date(time), read: () => file }));
    },
  };
}

function open(game: string): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(`keelson/${game}`, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { autoIncrement: true });
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}
