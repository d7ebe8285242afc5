import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import { SaveError } from "../../saves/save-error.ts";

type Store = IDBPObjectStore<unknown, [string], string, "readwrite">;

/** Runs `work` in one transaction, and resolves when that is on the disk. */
export type Transact = <T>(work: (store: Store) => Promise<T>) => Promise<T>;

/** An IndexedDB database with one store. It is opened at once, because a tab that is closing has no time to. */
export function openStore(name: string, store: string, keys: IDBObjectStoreParameters): Transact {
  const open = (): Promise<IDBPDatabase> => {
    const opening = Promise.resolve().then(() =>
      openDB(name, 1, { upgrade: (database) => database.createObjectStore(store, keys), blocking: close }),
    );
    opening.catch(() => {});
    return opening;
  };
  const close = (): void => void database.then((old) => old.close()).catch(() => {});
  let database = open();
  return async (work) => {
    try {
      const transaction = (await database).transaction(store, "readwrite", { durability: "strict" });
      const [result] = await Promise.all([work(transaction.store), transaction.done]);
      return result;
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      const full = error.name === "QuotaExceededError";
      // Clearing a site's data closes its database.
      if (!full) {
        close();
        database = open();
      }
      throw storageError(full ? "full. Free some space" : "blocked. Allow it", error);
    }
  };
}

export function storageError(state: string, cause?: unknown): SaveError {
  return new SaveError(`This browser's storage is ${state}, or what you do is not kept after you leave.`, {
    reason: `the browser's storage is ${state}`,
    cause,
  });
}
