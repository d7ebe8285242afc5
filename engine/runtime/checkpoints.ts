import type { Recorder } from "../replay/recorder.ts";
import type { Run } from "../saves/stored-run.ts";
import type { AnyCommand } from "../sim/commands.ts";
import type { World } from "../sim/world.ts";
import type { PlayOptions } from "./play-options.ts";

const EVERY_MS = 2000;

type Options<Setup> = Pick<PlayOptions<Setup, never, unknown, never>, "seed" | "save" | "checkpoint">;

/** Hands a run's snapshots to whatever keeps them: a `SavedRun`, or the game's own `checkpoint`. */
export class Checkpoints<Setup> {
  readonly world: World<unknown, AnyCommand>;
  readonly recorder: Pick<Recorder, "betweenTicks">;
  readonly #options: Options<Setup>;
  /** As it was at the start, in case the game changes the object. */
  readonly #setup: Setup;
  #ms = 0;
  #ended = false;
  #watched: unknown;

  constructor(
    options: Options<Setup>,
    setup: Setup,
    world: World<unknown, AnyCommand>,
    recorder: Pick<Recorder, "betweenTicks">,
  ) {
    this.#options = options;
    this.#setup = setup;
    this.world = world;
    this.recorder = recorder;
  }

  /** `ms` of play have passed. An end, or a change of `watched`, is stored at once, so that quitting undoes neither. */
  update(ms: number, watched: unknown): void {
    const changed = this.world.over !== this.#ended || !Object.is(watched, this.#watched);
    this.#watched = watched;
    this.#ms += ms;
    if (changed || this.#ms >= EVERY_MS) this.take();
  }

  /** The run as it is now. Call it between ticks. */
  run(): Run<Setup> {
    return { seed: this.#options.seed, setup: this.#setup, snapshot: this.world.snapshot() };
  }

  take(): void {
    const { save, checkpoint } = this.#options;
    const { over } = this.world;
    this.#ms = 0;
    if (over && this.#ended) return;
    this.#ended = over;
    const run = this.run();
    if (!over) checkpoint?.(run.snapshot);
    save?.store(this, run);
  }
}
