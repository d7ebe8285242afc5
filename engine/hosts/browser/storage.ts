import { asideName } from "../../saves/save-format.ts";
import type { Storage } from "../../saves/storage.ts";
import { openStore, storageError, type Transact } from "./database.ts";
import { applyLastWrites, keepLastWrite, moveOldSaves, type Save, type Saves } from "./local-storage.ts";
import { OpenTabs } from "./open-tabs.ts";

const REFRESH_MS = 1000;
const MOST_LOAD_MS = 5000;

interface Update {
  readonly name: string;
  readonly revision: string;
  change(old: string | undefined): string | undefined;
}

/** Saves in IndexedDB. Each change is one transaction. `read` answers from a copy in memory, which is kept fresh. */
export class BrowserStorage implements Storage {
  readonly #tabs = new OpenTabs();
  readonly copy = this.#tabs.own;
  readonly #game: string;
  readonly #transact: Transact;
  /** Tells other tabs of each write. */
  readonly #channel: BroadcastChannel;
  /** The updates that are not yet stored, oldest first. */
  readonly #updates = new Set<Update>();
  /** The saves whose last write went to localStorage. This page must not write them again. */
  readonly #closed = new Set<string>();
  #saves: Saves | undefined;
  #loadError: unknown = storageError("not answering. Close the game's other tabs");
  #moved = false;
  #writes = 0;

  constructor(game: string) {
    this.#game = game;
    this.#transact = openStore(`keelson/${game}/saves`, "saves", { keyPath: "name" });
    this.#channel = new BroadcastChannel(`keelson/${game}`);
  }

  /** Loads the saves. From then on `refreshed` is called each second, and when another tab has written. */
  async open(refreshed: () => void): Promise<void> {
    const load = async (): Promise<void> => {
      await this.#tabs.refresh();
      await this.#change(() => {}).catch((error) => {
        this.#loadError = error;
      });
    };
    const refresh = (): Promise<void> => load().then(refreshed);
    await Promise.race([load(), new Promise((late) => setTimeout(late, MOST_LOAD_MS))]);
    setInterval(refresh, REFRESH_MS);
    this.#channel.onmessage = refresh;
    addEventListener("storage", refresh);
    // If Back restores a page whose last writes went to localStorage, reload it so that they do not apply twice.
    addEventListener("pageshow", () => this.#closed.size > 0 && location.reload());
  }

  locate(name: string): string {
    return `"keelson/${this.#game}/${name}" in this browser's storage`;
  }

  read(name: string): string | undefined {
    if (!this.#saves) throw this.#loadError;
    return this.#saves.get(name)?.text;
  }

  async update(name: string, change: Update["change"]): Promise<void> {
    const update = { name, change, revision: `${this.copy} ${++this.#writes}` };
    // Ask for persistent storage only at the first write, since Firefox prompts the player.
    if (this.#writes === 1) navigator.storage?.persist?.().catch(() => {});
    this.#updates.add(update);
    await this.#change((saves) => {
      if (this.#closed.has(name)) throw new Error("The page is closing.");
      const text = change(saves.get(name)?.text);
      if (text !== undefined) saves.set(name, { name, text, revision: update.revision });
    }).finally(() => this.#updates.delete(update));
  }

  setAside(name: string, wanted: () => boolean): Promise<string | undefined> {
    return this.#change((saves) => {
      const save = saves.get(name);
      if (!save || !wanted()) return undefined;
      const aside = asideName(name, (name) => saves.has(name));
      saves.set(aside, { ...save, name: aside }).delete(name);
      return this.locate(aside);
    });
  }

  isRunning(copy: string): boolean {
    return this.#tabs.has(copy);
  }

  /** Copies pending updates to localStorage as the page closes, since a transaction may not finish. */
  keepLastWrites(): void {
    for (const name of new Set(Array.from(this.#updates, ({ name }) => name))) {
      const updates = [...this.#updates].filter((update) => update.name === name);
      const old = this.#saves?.get(name);
      // An update whose transaction is committing may still land, and this text includes it.
      const basedOn = [old?.revision ?? "", ...updates.map(({ revision }) => revision)];
      try {
        const text = updates.reduce((text, { change }) => change(text) ?? text, this.read(name));
        if (text === undefined || this.#closed.has(name)) continue;
        if (keepLastWrite(this.#game, { name, text, revision: this.copy }, basedOn)) this.#closed.add(name);
      } catch {
        // A save that cannot be read is never written over.
      }
    }
  }

  /** Applies what is waiting in localStorage, and then runs `work` on all the saves, in one transaction. */
  async #change<T>(work: (saves: Saves) => T): Promise<T> {
    const { saves, keys, result, changed } = await this.#transact(async (store) => {
      const stored: Save[] = await store.getAll();
      const saves: Saves = new Map(stored.map((save) => [save.name, save]));
      const keys = [
        ...(this.#moved ? [] : moveOldSaves(this.#game, saves)),
        ...applyLastWrites(this.#game, saves),
      ];
      // Set before the commit, so that those saves open even while the database is full.
      this.#saves = new Map(saves);
      const result = work(saves);
      const requests = [
        ...stored.filter(({ name }) => !saves.has(name)).map(({ name }) => store.delete(name)),
        ...[...saves.values()].filter((save) => !stored.includes(save)).map((save) => store.put(save)),
      ];
      await Promise.all(requests);
      return { saves, keys, result, changed: requests.length > 0 };
    });
    this.#saves = saves;
    this.#moved = true;
    for (const key of keys) localStorage.removeItem(key);
    if (changed) this.#channel.postMessage("changed");
    return result;
  }
}
