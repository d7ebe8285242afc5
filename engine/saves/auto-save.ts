import { messageOf } from "../util/errors.ts";
import { SaveError } from "./save-error.ts";
import { asideName, decode, encode, fieldOf, parseSave, runParser, type SaveFormat } from "./save-format.ts";
import type { SaveContext, Storage } from "./storage.ts";
import type { WriteQueue, Writer } from "./write-queue.ts";

interface Contents<T> {
  readonly data?: T;
  /** The id of the running copy of the game that owns the data. */
  readonly holder?: string;
}

interface Edit<T> {
  readonly topic?: string;
  apply(contents: Contents<T>): Contents<T>;
}

/**
 * Data that saves itself. A change shows in `value` at once, and is applied to the stored data in the background.
 * While that fails, the app shows a warning and retries. Changes from other copies of the game show within a second.
 * The field names `version` and `holder` are reserved.
 */
export class AutoSave<T extends object> {
  readonly format: SaveFormat<T>;
  /** Where it is kept, in words for the player. */
  readonly place: string;
  /** @internal How many times another copy of the game, or a person, has changed the stored data. */
  outsideChanges = 0;
  readonly #storage: Storage;
  readonly #writes: WriteQueue;
  readonly #writer: Writer;
  readonly #changed: () => void;
  /** The text last read, or null if reading failed. */
  #text: string | undefined | null;
  /** The contents of the last valid text. */
  #stored: Contents<T> = {};
  /** The stored data as JSON. Comparisons use this, since a game may edit the objects in place. */
  #storedJson: string | undefined;
  /** The edits that are not yet stored, oldest first. */
  #edits: readonly Edit<T>[] = [];
  /** What is stored, with the edits on top. */
  #view: Contents<T> = {};
  #unreadable: unknown;
  /** True during a write, when storage may or may not have the edits. */
  #midWrite = false;
  #lost: (() => void) | undefined;
  /** A copy that must be stored before the data is next written. */
  #backup: { readonly name: string; readonly text: string } | undefined;

  /** Loads the data, so make it in `start`, not in each scene. `changed` is called after each write or outside change. */
  constructor(app: SaveContext, format: SaveFormat<T>, changed: () => void = () => {}) {
    this.format = format;
    this.#storage = app.host.storage;
    this.place = this.#storage.locate(format.name);
    this.#writes = app.writes;
    this.#changed = changed;
    this.#writer = {
      label: format.label ?? format.name,
      waiting: () => !this.saved,
      write: () => this.#write(),
      refresh: () => this.refresh(),
      close: () => this.release(),
    };
    this.#read();
    app.writes.add(this.#writer);
  }

  /** The data with every change so far, stored or not. Undefined if there is none. */
  get value(): T | undefined {
    return this.#view.data;
  }

  /** Whether storage has every change so far. */
  get saved(): boolean {
    return this.#edits.length === 0 && !this.#backup;
  }

  /** Why the data cannot be loaded, or its changes stored, in words for the player. */
  get trouble(): string | undefined {
    return this.#unreadable ? messageOf(this.#unreadable) : this.#writes.failure(this.#writer);
  }

  /** False while what is stored cannot be loaded. It is then never written over. */
  get readable(): boolean {
    return this.#unreadable === undefined;
  }

  /** Whether the stored data is damaged, so that `setAside` would help. */
  get damaged(): boolean {
    return this.#unreadable instanceof SaveError && this.#unreadable.damaged;
  }

  /** @internal What is wrong with the stored data, in a few words. */
  get damage(): string | undefined {
    const error = this.#unreadable;
    if (!(error instanceof SaveError)) return undefined;
    return typeof error.cause === "string" ? error.cause : error.reason;
  }

  /** Whether another copy of the game holds the data, and is still running. */
  get heldElsewhere(): boolean {
    const { holder } = this.#view;
    return holder !== undefined && holder !== this.#storage.copy && this.#storage.isRunning(holder);
  }

  /** @internal Whether this copy holds the data, or is about to. */
  get held(): boolean {
    return this.#view.holder === this.#storage.copy;
  }

  /** Tries now to store every change so far, and returns whether that worked. */
  async flush(): Promise<boolean> {
    await this.#writes.run(this.#writer);
    return this.saved;
  }

  /** Reads the stored data again now. */
  refresh(): void {
    this.#notify(this.#read());
  }

  /**
   * `change` must be pure, since it runs again on newer data until it is stored. `held` says whether this copy holds
   * the data. Of consecutive changes with the same `topic`, only the last is applied.
   */
  change(change: (saved: T | undefined, held: boolean) => T | undefined, topic?: string): void {
    const { copy } = this.#storage;
    this.#edit(({ data, holder }) => ({ data: change(data, holder === copy) ?? data, holder }), topic);
  }

  /**
   * Makes this copy the holder. `lost` is called if another copy takes the data, or changes it before this is stored.
   * If the data is deleted while it is held, this copy writes it again.
   */
  hold(lost: () => void): void {
    const { copy } = this.#storage;
    const seen = this.outsideChanges;
    this.#lost = lost;
    this.#edit(({ data, holder }) => ({ data, holder: seen === this.outsideChanges ? copy : holder }));
  }

  /** Stops holding the data. Closing the game does so too. */
  release(): void {
    if (!this.#lost) return;
    this.#lost = undefined;
    this.#edit((contents) => (contents.holder === this.#storage.copy ? { data: contents.data } : contents));
  }

  /** Renames the damaged save, and returns its new place. The data in memory is stored in its place. */
  async setAside(): Promise<string> {
    const { data } = this.#stored;
    // Another copy may have set it aside already, and saved a good one.
    const stillDamaged = (): boolean => {
      this.#read();
      return this.damaged;
    };
    const place = await this.#writes.track(this.#storage.setAside(this.format.name, stillDamaged));
    if (place === undefined) throw new Error(`${this.place} is not damaged now, so it stays.`);
    this.#writeBack(data);
    this.refresh();
    this.#writes.run(this.#writer);
    return place;
  }

  /** @internal Stores a copy of data that loads but is unusable, and returns its place. The original stays. */
  backUp(): string | undefined {
    const [storage, text] = [this.#storage, this.#text];
    if (!text) return undefined;
    const name = asideName(this.format.name, (name) => ![undefined, text].includes(storage.read(name)));
    this.#backup = { name, text };
    this.#writes.run(this.#writer);
    return storage.locate(name);
  }

  /** Queues a first edit that stores `data` if storage has none. */
  #writeBack(data: T | undefined): void {
    this.#edits = [{ apply: (contents) => ({ ...contents, data: contents.data ?? data }) }, ...this.#edits];
  }

  #edit(apply: Edit<T>["apply"], topic?: string): void {
    this.#view = apply(this.#view);
    const replaces = topic !== undefined && topic === this.#edits.at(-1)?.topic;
    this.#edits = [...(replaces ? this.#edits.slice(0, -1) : this.#edits), { apply, topic }];
    this.#writes.run(this.#writer);
  }

  /** Returns whether the stored text has changed. */
  #read(): boolean {
    if (this.#midWrite) return false;
    const known = this.#text;
    this.#text = null;
    try {
      this.#text = this.#storage.read(this.format.name);
      if (this.#text === known) return false;
      this.#accept(this.#text);
    } catch (error) {
      this.#unreadable = error;
    }
    return this.#text !== known;
  }

  /** Loads `text`, and applies the pending edits on top. */
  #accept(text: string | undefined, own = false): void {
    const { data, holder } = this.#stored;
    const ours = holder === this.#storage.copy;
    // If the save was deleted, no other copy can have taken it, so this one stays the holder.
    this.#stored = text === undefined ? { holder: ours ? holder : undefined } : this.#decode(text);
    if (text === undefined && ours && data) this.#writeBack(data);
    const json = JSON.stringify(this.#stored.data);
    if (!own && this.#stored.data && json !== this.#storedJson) this.outsideChanges++;
    this.#storedJson = json;
    this.#view = this.#edits.reduce((view, edit) => edit.apply(view), this.#stored);
    this.#text = text;
    this.#unreadable = undefined;
  }

  async #write(): Promise<void> {
    try {
      const backup = this.#backup;
      if (backup) await this.#storage.update(backup.name, () => backup.text);
      if (backup === this.#backup) this.#backup = undefined;
      this.#read();
      if (this.#unreadable) throw this.#unreadable;
      // Skip the write if the edits change nothing, so that a failing disk causes no warning.
      const { data, holder } = this.#view;
      if (JSON.stringify(data) === this.#storedJson && (!data || holder === this.#stored.holder))
        [this.#stored, this.#edits] = [this.#view, []];
      else await this.#store();
    } finally {
      this.#midWrite = false;
      // Call the game later, so that it is not re-entered and its errors are not reported as disk errors.
      queueMicrotask(() => this.#notify(true));
    }
  }

  async #store(): Promise<void> {
    let batch = this.#edits;
    let text: string | undefined;
    try {
      await this.#storage.update(this.format.name, (old) => {
        if (old !== this.#text) this.#accept(old);
        batch = this.#edits;
        this.#midWrite = true;
        const { data, holder } = this.#view;
        text = data && encode(this.format, { ...data, holder });
        if (text !== undefined) this.#check(text);
        return text;
      });
    } catch (error) {
      // A write can fail after its data is in place, and no edit may count twice.
      if (text === undefined || !this.#isStored(text)) throw error;
    }
    this.#edits = this.#edits.filter((edit) => !batch.includes(edit));
    this.#accept(text, true);
  }

  /** Parses the text before it is written, so that a bug in the game cannot damage the save. */
  #check(text: string): void {
    try {
      runParser(this.format, JSON.parse(text), this.format.version);
    } catch (error) {
      throw new Error(`The game made data that it could not load again (${messageOf(error)}).`);
    }
  }

  #isStored(text: string): boolean {
    try {
      return this.#storage.read(this.format.name) === text;
    } catch {
      return false;
    }
  }

  #notify(changed: boolean): void {
    const lost = this.#lost;
    if (lost && !this.held) {
      this.#lost = undefined;
      lost();
    }
    if (changed) this.#changed();
  }

  #decode(text: string): Contents<T> {
    const json = parseSave(text, this.place);
    const holder = fieldOf(json, "holder");
    return {
      data: decode(this.format, json, this.place),
      holder: typeof holder === "string" ? holder : undefined,
    };
  }
}
