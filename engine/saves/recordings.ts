import type { Recorder } from "../replay/recorder.ts";
import { openRecording } from "../replay/recording.ts";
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

export interface StoredRecording {
  readonly time: Date;
  read(): Uint8Array;
}

/** Where a host keeps the latest few recordings. */
export interface RecentStore {
  /** Returns no promise if it has already finished. */
  store(recording: Uint8Array): Promise<void> | undefined;
  /** Newest first. */
  list(): Promise<StoredRecording[]>;
}

/** Tracks the recording of the run in progress, and queues finished ones for the host to store. */
export class Recordings implements Writer {
  readonly label = "a recording";
  current: Recorder | undefined;
  readonly #recent: RecentStore | undefined;
  readonly #writes: WriteQueue;
  readonly #game: string;
  /** How many ticks of `current` have been stored already. */
  #storedTicks = 0;
  /** Oldest first. */
  #waiting: StoredRecording[] = [];

  constructor(recent: RecentStore | undefined, writes: WriteQueue, game: string) {
    this.#recent = recent;
    this.#writes = writes;
    this.#game = game;
    writes.add(this);
  }

  /** Stores the current recording, and makes `recorder` the current one. */
  begin(recorder: Recorder, { alreadyStored = false } = {}): void {
    this.storeCurrent();
    this.current = recorder;
    if (alreadyStored) this.#storedTicks = recorder.ticks;
  }

  /** Stores the current recording if it has new ticks. It stays current only if the run `mayResume`. */
  storeCurrent({ mayResume = false } = {}): void {
    const [recorder, storedTicks] = [this.current, this.#storedTicks];
    if (!recorder?.ticks) return;
    recorder.betweenTicks(() => {
      if (recorder.ticks === storedTicks || !this.#recent) return;
      const file = recorder.file();
      this.#waiting = [...this.#waiting, { time: new Date(), read: () => file }].slice(-RECENT_RECORDINGS);
      this.#writes.run(this);
    });
    this.#storedTicks = mayResume ? recorder.ticks : 0;
    if (!mayResume) this.current = undefined;
  }

  waiting(): boolean {
    return this.#waiting.length > 0;
  }

  write(): Promise<void> | undefined {
    const [oldest] = this.#waiting;
    const done = (): undefined => {
      this.#waiting = this.#waiting.filter((other) => other !== oldest);
    };
    return this.#recent?.store(oldest.read())?.then(done) ?? done();
  }

  async list(): Promise<RecentRecording[]> {
    const stored = await (this.#recent?.list() ?? Promise.resolve([])).catch((error) => {
      // If writes are failing, reads may fail too. The recordings in memory can still be watched.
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
