/** One piece of a tick's work. */
export type System = () => void;

const PHASES = ["start", "update", "move", "attack", "resolve", "end"] as const;

/**
 * The parts of a tick, in order. In `start`, reloads and weapon changes finish. In `update`, commands are
 * obeyed and minds decide. Steps are taken in `move`, and attacks are rolled in `attack`. `resolve` is for
 * what follows from those, such as traps and poison, and `end` for judging the result.
 */
export type Phase = (typeof PHASES)[number];

interface Entry {
  readonly system: System;
  readonly phase: number;
  /** The engine chose this place, and gives it up if the game chooses another. */
  readonly byDefault: boolean;
}

/** A world's systems, ordered by phase and then by when they were added. */
export class Schedule {
  #entries: Entry[] = [];
  #ordered: readonly System[] | undefined;

  /** A change makes a new list, so a system that is added during a tick first runs in the next. */
  get systems(): readonly System[] {
    this.#ordered ??= this.#entries.sort((a, b) => a.phase - b.phase).map(({ system }) => system);
    return this.#ordered;
  }

  add(phase: Phase, system: System): void {
    this.#push(phase, system, false);
    this.#entries = this.#entries.filter((entry) => !entry.byDefault || entry.system !== system);
  }

  /** Like `add`, but a later `add` of the same system moves it. */
  addByDefault(phase: Phase, system: System): void {
    this.#push(phase, system, true);
  }

  #push(phase: Phase, system: System, byDefault: boolean): void {
    assertPhase(phase);
    if (typeof system !== "function") throw new TypeError("A system must be a function.");
    this.#entries.push({ system, phase: PHASES.indexOf(phase), byDefault });
    this.#ordered = undefined;
  }
}

export function assertPhase(phase: unknown): asserts phase is Phase {
  if (PHASES.some((known) => known === phase)) return;
  const given = typeof phase === "string" ? `There is no phase "${phase}"` : "A phase is needed";
  throw new RangeError(`${given}: choose from ${PHASES.join(", ")}.`);
}
