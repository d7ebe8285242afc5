import { messageOf } from "../../core/errors.ts";
import { reasonFor } from "./save-error.ts";

const ROUND_MS = 1000;
/** A write that takes this long is as good as failing. */
const SLOW_ROUNDS = 3;
const SLOW = "It is taking too long: the disk is slow or busy.";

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
  /** Each with what it saves, if anything. */
  readonly #chores = new Map<Promise<unknown>, string | undefined>();
  /** Chores that failed while the game was closing, too late for it to tell the player. */
  #late: [label: string, error: unknown][] | undefined;
  readonly #farewells: [work: () => unknown, label?: string][] = [];
  #msSinceRound = 0;
  #announced: string | undefined;

  constructor(announce: (warning: string) => void) {
    this.#announce = announce;
  }

  /** One line about what cannot be saved, if anything. */
  get warning(): string | undefined {
    const duty = this.#duties.find((duty) => this.failure(duty) !== undefined);
    return duty && `Cannot save ${duty.label}: ${reasonFor(this.#errors.get(duty))}.`;
  }

  /** A line for each thing that is not saved, for when the game has ended. */
  get losses(): string[] {
    const duties = this.#duties.filter((duty) => duty.waiting());
    const chores = [...this.#chores.values()].filter((label) => label !== undefined);
    return [
      ...duties.map((duty) => [duty.label, this.#errors.get(duty) ?? SLOW]),
      ...chores.map((label) => [label, SLOW]),
      ...(this.#late ?? []),
    ].map(([label, error]) => `Not saved: ${label}. ${messageOf(error)}`);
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

  onClose(work: () => unknown, label?: string): void {
    this.#farewells.push([work, label]);
  }

  /** Starts each duty's last try. */
  close(): void {
    this.#late ??= [];
    for (const [work, label] of this.#farewells.splice(0))
      this.chore(new Promise((resolve) => resolve(work())), label);
    for (const duty of this.#duties) {
      duty.close?.();
      this.run(duty);
    }
  }

  /** Work that must finish before the program exits, and that gets one try. `label` says what it saves. */
  chore<T>(work: Promise<T>, label?: string): Promise<T> {
    this.#chores.set(work, label);
    work.then(
      () => this.#chores.delete(work),
      (error) => {
        this.#chores.delete(work);
        if (label !== undefined) this.#late?.push([label, error]);
      },
    );
    return work;
  }

  /** Waits for every chore, and any that those start. */
  async settle(): Promise<void> {
    do {
      await Promise.allSettled(this.#chores.keys());
      await new Promise((resolve) => setTimeout(resolve));
    } while (this.#chores.size > 0);
  }

  async #write(duty: Duty): Promise<void> {
    let slow: ReturnType<typeof setInterval> | undefined;
    try {
      while (duty.waiting()) {
        const writing = duty.write();
        // Counted in rounds, so that the time for which a page was frozen counts as one.
        let rounds = 0;
        slow = setInterval(() => ++rounds >= SLOW_ROUNDS && this.#errors.set(duty, SLOW), ROUND_MS);
        if (writing) await writing;
        clearInterval(slow);
        this.#errors.delete(duty);
      }
    } catch (error) {
      clearInterval(slow);
      this.#errors.set(duty, error);
    }
    this.#busy.delete(duty);
  }
}
