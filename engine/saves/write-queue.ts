import { messageOf } from "../util/errors.ts";
import { reasonFor } from "./save-error.ts";

const ROUND_MS = 1000;
/** A write that lasts this many rounds is reported as failing. */
const SLOW_ROUNDS = 3;
const SLOW = "It is taking too long: the disk is slow or busy.";

/** Something with data to store. The queue retries until it succeeds. */
export interface Writer {
  /** Its name for the player, such as "the voyage". */
  readonly label: string;
  waiting(): boolean;
  /** Stores some or all of the pending data. Returns no promise if it has already finished. */
  write(): Promise<void> | undefined;
  /** Reads what other copies of the game have stored. */
  refresh?(): void;
  close?(): void;
}

/** Runs a game's writes, retries those that fail, and reports what is not saved. */
export class WriteQueue {
  readonly #writers: Writer[] = [];
  readonly #busy = new Set<Writer>();
  readonly #tries = new Map<Writer, Promise<void>>();
  readonly #errors = new Map<Writer, unknown>();
  /** Pending tasks, each with the label of what it saves, if anything. */
  readonly #tasks = new Map<Promise<unknown>, string | undefined>();
  /** Tasks that failed while the game was closing, too late for it to tell the player. */
  #late: [label: string, error: unknown][] | undefined;
  readonly #closeHooks: [work: () => unknown, label?: string][] = [];
  #msSinceRound = 0;

  /** One line about what cannot be saved, if anything. */
  get warning(): string | undefined {
    const writer = this.#writers.find((writer) => this.failure(writer) !== undefined);
    return writer && `Cannot save ${writer.label}: ${reasonFor(this.#errors.get(writer))}.`;
  }

  /** A line for each thing that is not saved, for when the game has ended. */
  get losses(): string[] {
    const writers = this.#writers.filter((writer) => writer.waiting());
    const tasks = [...this.#tasks.values()].filter((label) => label !== undefined);
    return [
      ...writers.map((writer) => [writer.label, this.#errors.get(writer) ?? SLOW]),
      ...tasks.map((label) => [label, SLOW]),
      ...(this.#late ?? []),
    ].map(([label, error]) => `Not saved: ${label}. ${messageOf(error)}`);
  }

  /** If several writers are failing, the warning names the one added last. */
  add(writer: Writer): void {
    this.#writers.unshift(writer);
  }

  /** Why the last try failed, if there is still something to write. */
  failure(writer: Writer): string | undefined {
    return this.#errors.has(writer) && writer.waiting() ? messageOf(this.#errors.get(writer)) : undefined;
  }

  /** Starts a write unless one is in progress. It resolves when the write has succeeded or failed. */
  run(writer: Writer): Promise<void> | undefined {
    if (writer.waiting() && !this.#busy.has(writer)) {
      this.#busy.add(writer);
      this.#tries.set(writer, this.track(this.#write(writer)));
    }
    return this.#tries.get(writer);
  }

  frame(ms: number): void {
    this.#msSinceRound += ms;
    if (this.#msSinceRound >= ROUND_MS) this.round();
  }

  /** Reads every save again, and retries failed writes. */
  round(): void {
    this.#msSinceRound = 0;
    for (const writer of this.#writers) {
      writer.refresh?.();
      if (!writer.waiting()) this.#errors.delete(writer);
      this.run(writer);
    }
  }

  onClose(work: () => unknown, label?: string): void {
    this.#closeHooks.push([work, label]);
  }

  /** Runs the close hooks, and starts each writer's last attempt. */
  close(): void {
    this.#late ??= [];
    for (const [work, label] of this.#closeHooks.splice(0))
      this.track(new Promise((resolve) => resolve(work())), label);
    for (const writer of this.#writers) {
      writer.close?.();
      this.run(writer);
    }
  }

  /** Registers work that must finish before the program exits. It is not retried. `label` says what it saves. */
  track<T>(work: Promise<T>, label?: string): Promise<T> {
    this.#tasks.set(work, label);
    work.then(
      () => this.#tasks.delete(work),
      (error) => {
        this.#tasks.delete(work);
        if (label !== undefined) this.#late?.push([label, error]);
      },
    );
    return work;
  }

  /** Waits for every task, and any that those start. */
  async settle(): Promise<void> {
    do {
      await Promise.allSettled(this.#tasks.keys());
      await new Promise((resolve) => setTimeout(resolve));
    } while (this.#tasks.size > 0);
  }

  async #write(writer: Writer): Promise<void> {
    let slow: ReturnType<typeof setInterval> | undefined;
    try {
      while (writer.waiting()) {
        const writing = writer.write();
        // Count intervals and not time, so that a page that was frozen does not report a slow disk.
        let rounds = 0;
        slow = setInterval(() => ++rounds >= SLOW_ROUNDS && this.#errors.set(writer, SLOW), ROUND_MS);
        if (writing) await writing;
        clearInterval(slow);
        this.#errors.delete(writer);
      }
    } catch (error) {
      clearInterval(slow);
      this.#errors.set(writer, error);
    }
    this.#busy.delete(writer);
  }
}
