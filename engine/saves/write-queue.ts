import { messageOf } from "../util/errors.ts";
import { reasonFor } from "./save-error.ts";

const ROUND_MS = 1000;
/** A write that takes this long is as good as failing. */
const SLOW_ROUNDS = 3;
const SLOW = "It is taking too long: the disk is slow or busy.";

/** Something that has to reach storage, however many tries that takes. */
export interface Writer {
  /** What it is to the player, such as "the voyage". */
  readonly label: string;
  waiting(): boolean;
  /** Stores some or all of what is waiting. With no promise, it is done already. */
  write(): Promise<void> | undefined;
  /** Picks up what other copies of the game have stored. */
  look?(): void;
  /** The game is ending. */
  close?(): void;
}

/** A game's work on its storage: it tries again until each write succeeds, and knows what has not. */
export class WriteQueue {
  readonly #announce: (warning: string) => void;
  readonly #writers: Writer[] = [];
  readonly #busy = new Set<Writer>();
  /** Each writer's latest try. */
  readonly #tries = new Map<Writer, Promise<void>>();
  readonly #errors = new Map<Writer, unknown>();
  /** Each with what it saves, if anything. */
  readonly #tasks = new Map<Promise<unknown>, string | undefined>();
  /** Tasks that failed while the game was closing, too late for it to tell the player. */
  #late: [label: string, error: unknown][] | undefined;
  readonly #closeHooks: [work: () => unknown, label?: string][] = [];
  #msSinceRound = 0;
  #announced: string | undefined;

  constructor(announce: (warning: string) => void) {
    this.#announce = announce;
  }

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

  /** A warning names the latest writer to be added, of those that are failing. */
  add(writer: Writer): void {
    this.#writers.unshift(writer);
  }

  /** Why the last try failed, if there is still something to write. */
  failure(writer: Writer): string | undefined {
    return this.#errors.has(writer) && writer.waiting() ? messageOf(this.#errors.get(writer)) : undefined;
  }

  /** Starts writing what is waiting, unless that is under way. It resolves when that has worked or failed. */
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
    const { warning } = this;
    if (warning && warning !== this.#announced) this.#announce(warning);
    this.#announced = warning;
  }

  /** Reads every save afresh, and tries again where a write has failed. */
  round(): void {
    this.#msSinceRound = 0;
    for (const writer of this.#writers) {
      writer.look?.();
      if (!writer.waiting()) this.#errors.delete(writer);
      this.run(writer);
    }
  }

  onClose(work: () => unknown, label?: string): void {
    this.#closeHooks.push([work, label]);
  }

  /** Starts each writer's last try. */
  close(): void {
    this.#late ??= [];
    for (const [work, label] of this.#closeHooks.splice(0))
      this.track(new Promise((resolve) => resolve(work())), label);
    for (const writer of this.#writers) {
      writer.close?.();
      this.run(writer);
    }
  }

  /** Work that must finish before the program exits, and that gets one try. `label` says what it saves. */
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
        // Counted in rounds, so that the time for which a page was frozen counts as one.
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
