import type { AnyCommand } from "../core/commands.ts";
import type { World } from "../core/world.ts";
import type { PlayOptions } from "./play-options.ts";

const EVERY_MS = 2000;

type Options<Setup> = Pick<PlayOptions<Setup, never, unknown, never>, "seed" | "save" | "checkpoint">;

/** Hands a run's snapshots to whatever keeps them: a `SavedRun`, or the game's own `checkpoint`. */
export class Checkpoints<Setup> {
  readonly #options: Options<Setup>;
  readonly #world: World<unknown, AnyCommand>;
  /** As it was at the start, in case the game changes the object. */
  readonly #setup: Setup;
  #ms = 0;
  #ended = false;
  #watched: unknown;

  constructor(options: Options<Setup>, setup: Setup, world: World<unknown, AnyCommand>) {
    this.#options = options;
    this.#setup = setup;
    this.#world = world;
  }

  /** `ms` of play have passed. An end, or a change of `watched`, is stored at once, so that quitting undoes neither. */
  update(ms: number, watched: unknown): void {
    const changed = this.#world.over !== this.#ended || !Object.is(watched, this.#watched);
    this.#watched = watched;
    this.#ms += ms;
    if (changed || this.#ms >= EVERY_MS) this.take();
  }

  take(): void {
    const { seed, save, checkpoint } = this.#options;
    const { over } = this.#world;
    this.#ms = 0;
    if (over && this.#ended) return;
    this.#ended = over;
    const snapshot = this.#world.snapshot();
    if (!over) checkpoint?.(snapshot);
    save?.store(this.#world, { seed, setup: this.#setup, snapshot });
  }
}
