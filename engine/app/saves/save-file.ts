import type { App } from "../app.ts";
import { decode, encode, parseJson, type SaveFormat } from "./save-format.ts";

/** Saved data, one load or save at a time. A damaged or newer file is reported and never overwritten. */
export class SaveFile<T extends object> {
  readonly #app: App;
  readonly #format: SaveFormat<T>;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(app: App, format: SaveFormat<T>) {
    this.#app = app;
    this.#format = format;
  }

  /** The data, or undefined if there is none yet. It rejects with a message for the player. */
  load(): Promise<T | undefined> {
    return this.#inTurn(async () => this.#decode(this.#app.host.storage.read(this.#format.name)));
  }

  /** Saves what `change` makes of the latest data, even if another copy of the game wrote that. */
  update(change: (saved: T | undefined) => T): Promise<void> {
    const { name, label = name } = this.#format;
    const rewrite = (old: string | undefined): string => encode(this.#format, change(this.#decode(old)));
    return this.#inTurn(() => this.#app.host.storage.update(name, rewrite), label);
  }

  /** Keeps loads and saves in the order they were asked for. */
  #inTurn<R>(work: () => Promise<R>, label?: string): Promise<R> {
    const result = this.#queue.then(work, work);
    this.#queue = result;
    return this.#app.writes.track(result, label);
  }

  #decode(text: string | undefined): T | undefined {
    const place = this.#app.host.storage.locate(this.#format.name);
    return text === undefined ? undefined : decode(this.#format, parseJson(text, place), place);
  }
}
