import type { AnyCommand } from "../core/commands.ts";
import type { World } from "../core/world.ts";
import type { PlayOptions } from "./play-options.ts";

const EVERY_MS = 2000;

type Options<Setup> = Pick<
  PlayOptions<Setup, never, unknown, never>,
  "seed" | "setup" | "save" | "checkpoint"
>;

/** Hands a run's snapshots to whatever keeps them: a `SavedRun`, or the game's own `checkpoint`. */
export class Checkpoints<Setup> {
  readonly #options: Options<Setup>;
  readonly #world: World<unknown, AnyCommand>;
  /** As it was at the start, in case the game changes the object. */
  readonly #setup: Setup;
  #ms = 0;
  #ended = false;

  constructor(options: Options<Setup>, setup: Setup, world: World<unknown, AnyCommand>) {
    this.#options = options;
    this.#setup = setup;
    this.#world = world;
  }

  /** `ms` of play have passed. An end is stored at once, so that quitting in its last second undoes nothing. */
  update(ms: number): void {
    this.#ms += ms;
    if (this.#ms >= EVERY_MS || this.#world.over !== this.#ended) this.take();
  }

  /** One that comes of `looking` does not take the saved run from another copy: only play does. */
  take(looking = false): void {
    const { seed } = this.#options;
    const save = looking && this.#options.save?.othersAtStake ? undefined : this.#options.save;
    const { over } = this.#world;
    this.#ms = 0;
    if (over && !this.#ended) save?.keep();
    this.#ended = over;
    if (over) return;
    const snapshot = this.#world.snapshot();
    this.#options.checkpoint?.(snapshot);
    save?.keep({ seed, setup: this.#setup, snapshot });
  }
}
