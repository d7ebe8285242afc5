import type { History } from "../devtools/inspector/history.ts";
import { actionFor } from "../input/keys.ts";
import { Recorder } from "../replay/recorder.ts";
import type { RunInBlocks, RunSource } from "../saves/stored-run.ts";
import type { Screen } from "../screen/screen.ts";
import { copyPlain } from "../snapshot/plain.ts";
import { joinBlocks } from "../snapshot/snapshot.ts";
import type { Scene } from "../ui/scene.ts";
import type { App } from "./app.ts";
import { Driver } from "./driver.ts";
import type { AnyOptions } from "./play-options.ts";

const CHECKPOINT_MS = 2000;

/** Drives a run on this machine, with its own clock, checkpoints and the inspector. */
export class LocalDriver extends Driver implements RunSource<unknown> {
  override paused = true;
  readonly waiting = false;
  readonly world = this.recorder.world;
  readonly #firstSetup: unknown;
  #history: History | undefined;
  #checkpointed = { msAgo: 0, over: false };
  #watched: unknown;

  constructor(app: App, options: AnyOptions) {
    // Copied first, in case the game changes the object.
    const firstSetup = options.save || options.inspector ? copyPlain(options.setup) : options.setup;
    super(app, options, new Recorder(options.rules, options.seed, options.setup));
    this.#firstSetup = firstSetup;
  }

  get ignoresResumeKey(): boolean {
    return this.settleTicks !== undefined;
  }

  start(): void {
    const { rules, seed, snapshot, save, inspector } = this.options;
    // Attach before restoring, so that the save handles the error if the snapshot is refused.
    const replacesSave = save?.attach(this, snapshot);
    if (snapshot) this.world.restore(snapshot);
    this.#history = inspector?.watch({
      app: this.app,
      world: this.world,
      replica: () => rules.start(seed, copyPlain(this.#firstSetup)),
      step: () => this.#step(),
      draw: (screen) => this.draw(screen),
      checkpoint: () => this.checkpoint(),
      closed: (rewound) => this.#afterInspecting(rewound),
    });
    if (replacesSave) this.checkpoint();
    this.app.recordings.begin(this.recorder);
  }

  update(ms: number): void {
    if (this.paused) return;
    for (let due = this.clock.advance(ms, this.options.speed ?? 1); due > 0; due--) {
      // A listener can pause the run, for example by opening a dialog.
      if (this.ended || this.paused) return;
      if (this.world.over) this.tickAfterEnd();
      else this.#step();
    }
    if (!(this.options.save ?? this.options.checkpoint)) return;
    // Store an ending or a change of the watched value at once, so that quitting cannot undo it.
    const watched = this.options.saveOnChange?.(this.sim);
    const changed = this.world.over !== this.#checkpointed.over || !Object.is(watched, this.#watched);
    this.#watched = watched;
    this.#checkpointed.msAgo += ms;
    if (changed || this.#checkpointed.msAgo >= CHECKPOINT_MS) this.checkpoint();
  }

  protected override pause(reason: string): void {
    super.pause(reason);
    this.recorder.betweenTicks(() => this.checkpoint());
  }

  override resume(): void {
    if (!this.paused || this.options.save?.claim(this) !== false) super.resume();
  }

  override draw(screen: Screen): void {
    super.draw(screen, !this.#history?.behind);
  }

  override inspect(name: string): boolean {
    const wanted = name === this.options.inspector?.key && actionFor(this.controls.keys, name) === undefined;
    if (wanted && this.#history) this.options.inspector?.open(this.#history);
    return wanted;
  }

  override errorHandler(): Scene["errorHandler"] {
    return this.options.save?.errorHandler(this);
  }

  run(): RunInBlocks<unknown> {
    return { seed: this.options.seed, setup: this.#firstSetup, blocks: this.world.snapshots.blocks() };
  }

  /** Gives a snapshot to the `SavedRun` and to the game's own `checkpoint`. A finished run is given only once. */
  checkpoint(): void {
    const { save, checkpoint } = this.options;
    const { over } = this.world;
    const repeated = over && this.#checkpointed.over;
    this.#checkpointed = { msAgo: 0, over };
    if (repeated || !(save ?? checkpoint)) return;
    const run = this.run();
    if (!over) checkpoint?.(joinBlocks(run.blocks));
    save?.store(this, run);
  }

  protected override tickAfterEnd(): void {
    this.checkpoint();
    super.tickAfterEnd();
  }

  protected override afterRestore(): void {
    if (!this.#history?.seeking) super.afterRestore();
  }

  #step(): void {
    this.age++;
    this.beforeTick();
    if (this.#history) this.#history.record(this.recorder);
    else this.recorder.step();
  }

  #afterInspecting(rewound: boolean): void {
    // Close the dialogs of an ending that has been undone.
    if (rewound && this.ended) for (const _ of this.app.showing.slice(1)) this.app.pop();
    if (rewound) this.afterRestore();
    this.paused = !this.world.over;
  }
}
