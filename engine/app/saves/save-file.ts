import { messageOf } from "../core/errors.ts";
import type { App } from "./app.ts";

/** How one kind of saved data is stored: as JSON with a `version` field. */
export interface SaveFormat<T extends object> {
  /** Its name in the host's storage, such as "settings.json". */
  readonly name: string;
  /** The version that this release writes. */
  readonly version: number;
  /** Checks data of this version or an older one, brings it up to date, and throws if it is bad. */
  parse(data: unknown, version: number): T;
}

/** Saved data. A damaged or newer file is reported and never overwritten. */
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
    return this.#inTurn(async () => this.#decode(await this.#app.host.storage.read(this.#format.name)));
  }

  /** Saves what `change` makes of the latest data, even if another copy of the game wrote that. */
  update(change: (saved: T | undefined) => T): Promise<void> {
    const { name, version } = this.#format;
    const rewrite = (old: string | undefined): string =>
      `${JSON.stringify({ version, ...change(this.#decode(old)) }, null, 2)}\n`;
    return this.#inTurn(() => this.#app.host.storage.update(name, rewrite));
  }

  /** Keeps loads and saves in the order they were asked for. */
  #inTurn<R>(work: () => Promise<R>): Promise<R> {
    const result = this.#queue.then(work, work);
    this.#queue = result;
    return this.#app.chore(result);
  }

  #decode(text: string | undefined): T | undefined {
    if (text === undefined) return undefined;
    const place = this.#app.host.storage.locate(this.#format.name);
    const damaged = (cause: string): Error =>
      new Error(`${place} is damaged (${cause}). It is left as it is: mend it or move it away.`);
    let data: unknown;
    try {
      data = JSON.parse(text.replace(/^\uFEFF/, ""));
    } catch {
      throw damaged("not JSON");
    }
    const version = typeof data === "object" && data !== null && "version" in data ? data.version : undefined;
    if (typeof version !== "number" || !Number.isInteger(version) || version < 1) throw damaged("no version");
    if (version > this.#format.version) {
      throw new Error(
        `${place} is from a newer version of the game. It is left as it is: update the game to use it.`,
      );
    }
    try {
      return this.#format.parse(data, version);
    } catch (error) {
      throw damaged(messageOf(error));
    }
  }
}
