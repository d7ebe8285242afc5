import { messageOf } from "../util/errors.ts";
import { SaveError } from "./save-error.ts";
import { asideName, decode, encode, fieldOf, parseSave, runParser, type SaveFormat } from "./save-format.ts";
import type { SaveContext, Storage } from "./storage.ts";
import type { WriteQueue, Writer } from "./write-queue.ts";

interface Contents<T> {
  readonly data?: T;
  /** The copy of the game that has it open. */
  readonly holder?: string;
}

interface Edit<T> {
  readonly topic?: string;
  apply(contents: Contents<T>): Contents<T>;
}

/**
 * Saved data that looks after itself. A change shows in `value` at once, and is stored in the background
 * on top of whatever is there by then. While that fails, the app shows a warning and it is tried again.
 * What other copies of the game save shows within a second. The fields `version` and `holder` are taken.
 */
export class AutoSave<T extends object> {
  readonly format: SaveFormat<T>;
  /** Where it is kept, in words for the player. */
  readonly place: string;
  readonly #storage: Storage;
  readonly #writes: WriteQueue;
  readonly #writer: Writer;
  readonly #changed: () => void;
  /** The text last read, or null if reading failed. */
  #text: string | undefined | null;
  /** What was in the last text that made sense. */
  #stored: Contents<T> = {};
  /** Its data as JSON, for comparing, since a game may edit the objects in place. */
  #storedJson: string | undefined;
  #outsideChanges = 0;
  /** Those not yet stored, oldest first. */
  #edits: readonly Edit<T>[] = [];
  /** What is stored, with the edits on top. */
  #view: Contents<T> = {};
  #unreadable: unknown;
  /** Between a write's reading and its end, storage may or may not have the edits. */
  #midWrite = false;
  #lost: (() => void) | undefined;
  /** A copy that must be stored before the data is next written. */
  #backup: { readonly name: string; readonly text: string } | undefined;

  /** Loads the data: do so in `start`, not in each scene. `changed` follows each write, and each read that brings news. */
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
      look: () => this.refresh(),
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

  /** Whether the trouble is of a kind that `setAside` ends. */
  get damaged(): boolean {
    return this.#unreadable instanceof SaveError && this.#unreadable.damaged;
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

  /** @internal How often the data has been found changed by another copy, or by hand. */
  get outsideChanges(): number {
    return this.#outsideChanges;
  }

  /** Tries now to store every change so far, and says whether that worked. */
  async flush(): Promise<boolean> {
    await this.#writes.run(this.#writer);
    return this.saved;
  }

  /** Reads afresh now. */
  refresh(): void {
    this.#tell(this.#read());
  }

  /**
   * `change` runs again on newer data until it is stored, so it must do nothing but return the result.
   * It learns whether this copy holds the data. Of changes in a row with one `topic`, only the last counts.
   */
  change(change: (saved: T | undefined, held: boolean) => T | undefined, topic?: string): void {
    const { copy } = this.#storage;
    this.#edit(({ data, holder }) => ({ data: change(data, holder === copy) ?? data, holder }), topic);
  }

  /**
   * Takes the data for this copy, from whichever has it now. `lost` is called if another takes it in turn,
   * or has changed it by the time that this can be stored. Data that is deleted while held is written again.
   */
  hold(lost: () => void): void {
    const { copy } = this.#storage;
    const seen = this.#outsideChanges;
    this.#lost = lost;
    this.#edit(({ data, holder }) => ({ data, holder: seen === this.#outsideChanges ? copy : holder }));
  }

  /** Lets go of the data. Closing the game does so too. */
  release(): void {
    if (!this.#lost) return;
    this.#lost = undefined;
    this.#edit((contents) => (contents.holder === this.#storage.copy ? { data: contents.data } : contents));
  }

  /** Moves damaged data out of the way, unchanged, and says where. What is in memory is stored in its place. */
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

  /** @internal Like `setAside`, for data that loads but is of no use. It stays in place until it is next changed. */
  backUp(): string | undefined {
    const [storage, text] = [this.#storage, this.#text];
    if (!text) return undefined;
    const name = asideName(this.format.name, (name) => ![undefined, text].includes(storage.read(name)));
    this.#backup = { name, text };
    this.#writes.run(this.#writer);
    return storage.locate(name);
  }

  /** Stores `data` if there is none, beneath the edits that are waiting. */
  #writeBack(data: T | undefined): void {
    this.#edits = [{ apply: (contents) => ({ ...contents, data: contents.data ?? data }) }, ...this.#edits];
  }

  #edit(apply: Edit<T>["apply"], topic?: string): void {
    this.#view = apply(this.#view);
    const replaces = topic !== undefined && topic === this.#edits.at(-1)?.topic;
    this.#edits = [...(replaces ? this.#edits.slice(0, -1) : this.#edits), { apply, topic }];
    this.#writes.run(this.#writer);
  }

  /** Returns whether anything is new. */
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

  /** Puts the waiting edits on top of what `text` holds. */
  #accept(text: string | undefined, own = false): void {
    const { data, holder } = this.#stored;
    const ours = holder === this.#storage.copy;
    // Nobody can have taken over what is not there.
    this.#stored = text === undefined ? { holder: ours ? holder : undefined } : this.#decode(text);
    if (text === undefined && ours && data) this.#writeBack(data);
    const json = JSON.stringify(this.#stored.data);
    if (!own && this.#stored.data && json !== this.#storedJson) this.#outsideChanges++;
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
      // Edits that come to nothing need no disk, and so no warning about it.
      const { data, holder } = this.#view;
      if (JSON.stringify(data) === this.#storedJson && (!data || holder === this.#stored.holder))
        [this.#stored, this.#edits] = [this.#view, []];
      else await this.#store();
    } finally {
      this.#midWrite = false;
      // Not from inside the call that made the edit, and not so that a game's error looks like the disk's.
      queueMicrotask(() => this.#tell(true));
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
        text = this.#encode(this.#view);
        if (text !== undefined) this.#check(text);
        return text;
      });
    } catch (error) {
      // A write can fail after its data is in place, and no edit may count twice.
      if (text === undefined || !this.#holds(text)) throw error;
    }
    this.#edits = this.#edits.filter((edit) => !batch.includes(edit));
    this.#accept(text, true);
  }

  /** So that a game's own bug cannot damage the save. */
  #check(text: string): void {
    try {
      runParser(this.format, JSON.parse(text), this.format.version);
    } catch (error) {
      throw new Error(`The game made data that it could not load again (${messageOf(error)}).`);
    }
  }

  #holds(text: string): boolean {
    try {
      return this.#storage.read(this.format.name) === text;
    } catch {
      return false;
    }
  }

  #tell(news: boolean): void {
    const lost = this.#lost;
    if (lost && !this.held) {
      this.#lost = undefined;
      lost();
    }
    if (news) this.#changed();
  }

  #encode({ data, holder }: Contents<T>): string | undefined {
    return data && encode(this.format, { ...data, holder });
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
