import type { AnyCommand } from "../core/commands.ts";
import type { World } from "../core/world.ts";
import type { Attachment } from "./saves/saved-run.ts";

const EVERY_MS = 2000;

interface Options<Setup> {
  readonly seed: string;
  readonly setup: Setup;
  readonly saving?: Attachment<Setup>;
  checkpoint?(snapshot: Uint8Array): void;
  /** A value whose change is stored at once. */
  watched(): unknown;
}

/** Hands a run's snapshots to whatever keeps them: a `SavedRun`, or the game's own `checkpoint`. */
export class Checkpoints<Setup> {
  readonly #world: World<unknown, AnyCommand>;
  readonly #options: Options<Setup>;
  #ms = 0;
  #ended = false;
  #watched: unknown;

  constructor(world: World<unknown, AnyCommand>, options: Options<Setup>) {
    this.#world = world;
    this.#options = options;
  }

  /** `ms` of play have passed. An end is stored at once, so that quitting in its last second undoes nothing. */
  update(ms: number): void {
    this.#ms += ms;
    const changed = this.#world.over !== this.#ended || !Object.is(this.#options.watched(), this.#watched);
    if (changed || this.#ms >= EVERY_MS) this.take();
  }

  take(): void {
    const { seed, setup, saving, checkpoint, watched } = this.#options;
    const { over } = this.#world;
    const endedAlready = over && this.#ended;
    [this.#ms, this.#ended, this.#watched] = [0, over, watched()];
    if (endedAlready) return;
    const snapshot = this.#world.snapshot();
    if (!over) checkpoint?.(snapshot);
    saving?.store({ seed, setup, snapshot }, over);
  }
}
