import { decode, encode, parseSave, type SaveFormat } from "./save-format.ts";
import type { SaveContext } from "./storage.ts";

/** Saved data, one load or save at a time. A damaged or newer file is reported and never overwritten. */
export class SaveFile<T extends object> {
  readonly #app: SaveContext;
  readonly #format: SaveFormat<T>;
  #updated: Promise<void> = Promise.resolve();

  constructor(app: SaveContext, format: SaveFormat<T>) {
    this.#app = app;
    this.#format = format;
  }

  /** The data after every update so far, or undefined if there is none. It rejects with a message for the player. */
  load(): Promise<T | undefined> {
    const read = (): T | undefined => this.#decode(this.#app.host.storage.read(this.#format.name));
    return this.#app.writes.track(this.#updated.then(read, read));
  }

  /** Saves what `change` makes of the latest data, even if another copy of the game wrote that. */
  update(change: (saved: T | undefined) => T): Promise<void> {
    const { name, label = name } = this.#format;
    this.#updated = this.#app.host.storage.update(name, (old) =>
      encode(this.#format, change(this.#decode(old))),
    );
    return this.#app.writes.track(this.#updated, label);
  }

  #decode(text: string | undefined): T | undefined {
    const place = this.#app.host.storage.locate(this.#format.name);
    return text === undefined ? undefined : decode(this.#format, parseSave(text, place), place);
  }
}
