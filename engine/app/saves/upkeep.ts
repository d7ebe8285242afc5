import { messageOf } from "../../core/errors.ts";
import { reasonFor } from "./save-error.ts";

const ROUND_MS = 1000;

/** Something that has to reach storage, however many tries that takes. */
export interface Duty {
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
export class Upkeep {
  readonly #announce: (warning: string) => void;
  readonly #duties: Duty[] = [];
  readonly #busy = new Set<Duty>();
  readonly #errors = new Map<Duty, unknown>();
  readonly #chores = new Set<Promise<unknown>>();
  #msSinceRound = 0;
  #announced: string | undefined;

  constructor(announce: (warning: string) => void) {
    this.#announce = announce;
  }

  /** One line about what cannot be saved, if anything. */
  get warning(): string | undefined {
    const [duty] = this.#failing();
    return duty && `Cannot save ${duty.label}: ${reasonFor(this.#errors.get(duty))}.`;
  }

  /** A line for each thing that is not saved, for when the game has ended. */
  get losses(): string[] {
    return this.#failing().map((duty) => `Not saved: ${duty.label}. ${this.failure(duty)}`);
  }

  /** A warning names the latest duty to be added, of those that are failing. */
  add(duty: Duty): void {
    this.#duties.unshift(duty);
  }

  /** Why the last try failed, if there is still something to write. */
  failure(duty: Duty): string | undefined {
    return this.#errors.has(duty) && duty.waiting() ? messageOf(this.#errors.get(duty)) : undefined;
  }

  /** Starts writing what is waiting, unless that is under way. */
  run(duty: Duty): void {
    if (!duty.waiting() || this.#busy.has(duty)) return;
    this.#busy.add(duty);
    this.chore(this.#write(duty));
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
    for (const duty of this.#duties) {
      duty.look?.();
      if (!duty.waiting()) this.#errors.delete(duty);
      this.run(duty);
    }
  }

  /** Starts each duty's last try. */
  close(): void {
    for (const duty of this.#duties) {
      duty.close?.();
      this.run(duty);
    }
  }

  /** Work that must finish before the program exits. */
  chore<T>(work: Promise<T>): Promise<T> {
    const done = (): boolean => this.#chores.delete(work);
    this.#chores.add(work);
    work.then(done, done);
    return work;
  }

  /** Waits for every chore, and any that those start. */
  async settle(): Promise<void> {
    do {
      await Promise.allSettled(this.#chores);
      await new Promise((resolve) => setTimeout(resolve));
    } while (this.#chores.size > 0);
  }

  #failing(): Duty[] {
    return this.#errors.size === 0 ? [] : this.#duties.filter((duty) => this.failure(duty) !== undefined);
  }

  async #write(duty: Duty): Promise<void> {
    try {
      while (duty.waiting()) {
        const writing = duty.write();
        if (writing) await writing;
        this.#errors.delete(duty);
      }
    } catch (error) {
      this.#errors.set(duty, error);
    }
    this.#busy.delete(duty);
  }
}
