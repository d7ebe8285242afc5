import { openRecording } from "../replay/recording.ts";
import type { Host, Shelved } from "../runtime/host.ts";
import { messageOf } from "../util/errors.ts";
import type { WriteQueue, Writer } from "./write-queue.ts";

export const RECENT_RECORDINGS = 20;

/** A run that the host has kept, or the reason why it cannot be read. */
export type RecentRecording = { readonly time: Date } & (
  | {
      readonly error?: undefined;
      /** For `app.watch` and `app.keep`. */
      readonly file: Uint8Array;
      readonly ticks: number;
      /** As it is in the file, unchecked. */
      readonly setup: unknown;
    }
  | { readonly error: string }
);

/** The latest recordings, and those that are still on their way to the host. */
export class RecordingShelf implements Writer {
  readonly label = "a recording";
  readonly #host: Host;
  readonly #writes: WriteQueue;
  readonly #game: string;
  /** Oldest first. */
  #waiting: Shelved[] = [];

  constructor(host: Host, writes: WriteQueue, game: string) {
    this.#host = host;
    this.#writes = writes;
    this.#game = game;
    writes.add(this);
  }

  add(recording: Uint8Array): void {
    if (!this.#host.shelve) return;
    this.#waiting = [...this.#waiting, { time: new Date(), read: () => recording }].slice(-RECENT_RECORDINGS);
    this.#writes.run(this);
  }

  waiting(): boolean {
    return this.#waiting.length > 0;
  }

  write(): Promise<void> | undefined {
    const [oldest] = this.#waiting;
    const done = (): undefined => {
      this.#waiting = this.#waiting.filter((other) => other !== oldest);
    };
    return this.#host.shelve?.(oldest.read())?.then(done) ?? done();
  }

  async list(): Promise<RecentRecording[]> {
    const stored = await (this.#host.shelved?.() ?? Promise.resolve([])).catch((error) => {
      // Storage that takes nothing may give nothing either, and those in memory can still be watched.
      if (this.waiting()) return [];
      throw error;
    });
    return [...this.#waiting.toReversed(), ...stored].slice(0, RECENT_RECORDINGS).map(({ time, read }) => {
      try {
        const file = read();
        const { ticks, setup } = openRecording(file, this.#game).header;
        return { time, file, ticks, setup };
      } catch (error) {
        return { time, error: messageOf(error) };
      }
    });
  }
}
