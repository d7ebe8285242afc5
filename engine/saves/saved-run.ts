import { TICKS_PER_SECOND } from "../sim/clock.ts";
import type { AnyCommand } from "../sim/commands.ts";
import { checkSetup, type Rules } from "../sim/rules.ts";
import type { SceneStack } from "../ui/scene-stack.ts";
import { messageOf } from "../util/errors.ts";
import { AutoSave } from "./auto-save.ts";
import { askAboutConflict } from "./conflict-dialog.ts";
import { migrate } from "./migration/migrate.ts";
import type { SaveFormat } from "./save-format.ts";
import type { SaveContext } from "./storage.ts";
import { packRun, type Run, type RunInBlocks, type RunSource, slotFormat, unpackRun } from "./stored-run.ts";

/** The part of an `App` that a `SavedRun` uses. */
interface RunContext extends SceneStack, SaveContext {
  /** @internal */
  restart(): Promise<void>;
}

/** The options of `SavedRun.open` and `SavedRun.load`. */
export interface SavedRunOptions<Progress extends object> {
  /** Up to 40 lower-case letters, digits and hyphens. The save is SLOT.json, and the default is "run". */
  readonly slot?: string;
  /** The format of the game's own data that outlasts each `Play`. */
  readonly progress?: Omit<SaveFormat<Progress>, "name">;
}

/** Callbacks that replace the engine's own dialog and restart. */
interface Handlers {
  /** Called when another copy takes the save. Nothing more is stored until the game calls `takeOver` again. */
  lost?(): void;
  /** Called when the saved run has thrown an error and been hidden. It must open a scene. */
  restart?(): void;
  /** Called when every change so far has been stored. */
  saved?(): void;
}

/** The save uses these names itself. */
type NoReservedFields = { readonly [Field in "run" | "version" | "holder"]?: never };

/** An error this soon after a resume is blamed on the saved run. */
const BLAME_TICKS = 5 * TICKS_PER_SECOND;
/** Each app's saves by slot and format, so that a restart gets the same ones. */
const loaded = new WeakMap<object, Map<string, unknown>>();

/**
 * A saved run. Give it to `Play` as `save`, and the run is stored during play and deleted when it ends. One copy of
 * the game owns it at a time, and only that copy writes to it.
 */
export class SavedRun<Setup = unknown, Progress extends object = object> {
  /** The save itself: for its `trouble`, `heldElsewhere` and `setAside`, and for an export. */
  readonly file: AutoSave<Progress & { readonly run?: unknown }>;
  readonly #app: RunContext;
  readonly #rules: Rules<Setup, AnyCommand>;
  readonly #hasProgress: boolean;
  /** The value of `file.outsideChanges` when this copy last loaded or took the save. */
  #seen: number;
  /** The `Play` whose run is being saved. Any other stores nothing until it is resumed. */
  #playing: RunSource<Setup> | undefined;
  /** Progress that waits for the end of the tick, to be stored with the run. */
  #nextProgress: Progress | undefined;
  /** Up to this tick, an error is blamed on the saved run. */
  #blamedUntil = -1;
  #handlers: Handlers = {};
  /** The JSON of a stored run that has been rejected, and now counts as absent. */
  #rejectedJson: string | undefined;
  #unpacked: { readonly stored?: unknown; readonly run?: Run<unknown> } = {};

  private constructor(
    app: RunContext,
    rules: Rules<Setup, AnyCommand>,
    slot: string,
    progress?: Omit<SaveFormat<Progress>, "name">,
  ) {
    const changed = (): void => void (this.file.saved && this.file.held && this.#handlers.saved?.());
    this.file = new AutoSave(app, slotFormat(slot, progress, rules.version), changed);
    this.#app = app;
    this.#rules = rules;
    this.#hasProgress = progress !== undefined;
    this.#seen = this.file.outsideChanges;
  }

  /** Call it in `start`. If the save is damaged, or `rules` cannot migrate or restore it, it is set aside and the player is told. */
  static async open<Setup, Command extends AnyCommand, Progress extends object = object>(
    app: RunContext,
    rules: Rules<Setup, Command>,
    options?: SavedRunOptions<Progress>,
  ): Promise<SavedRun<Setup, Progress>> {
    const save = SavedRun.load(app, rules, options);
    // If it cannot be moved, the first write shows a warning.
    const place = save.file.damaged && (await save.file.setAside().catch(() => ""));
    if (place) save.#report("It is damaged.", place);
    try {
      const run = save.#readRun();
      if (run) rules.start(run.seed, run.setup).world.restore(run.snapshot);
    } catch (error) {
      save.#reject(messageOf(error));
    }
    return save;
  }

  /** Like `open`, but it checks nothing and sets nothing aside: the game tells the player of `file.trouble` itself. */
  static load<Setup, Command extends AnyCommand, Progress extends object = object>(
    app: RunContext,
    rules: Rules<Setup, Command>,
    { slot = "run", progress }: SavedRunOptions<Progress> = {},
  ): SavedRun<Setup, Progress> {
    const saves = loaded.get(app) ?? new Map<string, unknown>();
    const key = `${slot} ${progress?.version}`;
    if (!saves.has(key)) loaded.set(app, saves.set(key, new SavedRun(app, rules, slot, progress)));
    return saves.get(key) as SavedRun<Setup, Progress>;
  }

  /** The run to continue, if there is one. Spread it into the options of a `Play`. */
  get run(): Run<Setup> | undefined {
    try {
      return this.#readRun();
    } catch {
      return undefined;
    }
  }

  /** The game's own data, in a save that has a format for it. */
  get progress(): Progress | undefined {
    if (this.#nextProgress) return this.#nextProgress;
    if (!this.#hasProgress || !this.file.value) return undefined;
    const { run: _, ...progress } = this.file.value;
    return progress as Progress;
  }

  /** Makes this copy the owner of the save as it is now. `handlers` last until `release`. */
  takeOver(handlers: Handlers = {}): void {
    if (this.#seen !== this.file.outsideChanges) this.#playing = undefined;
    this.#handlers = handlers;
    this.#seen = this.file.outsideChanges;
    this.file.hold(() => this.#lose());
  }

  /**
   * Stores the game's own data. The same write deletes the run or, with `keepRun`, stores it as it is now. If another
   * copy owns the save, or has changed it since it was loaded, nothing is stored and the player is asked.
   */
  setProgress(progress: Progress & NoReservedFields, { keepRun = false } = {}): void {
    if (!this.#own({ replacing: true })) {
      if (!this.#handlers.lost) this.#app.showNextFrame(this.#askToGoOn);
      return;
    }
    if (!keepRun) this.#playing = undefined;
    this.#nextProgress = progress;
    this.#betweenTicks(() => {
      // Take the save again, in case the listener released it, for example by quitting.
      this.#own({ replacing: true });
      if (this.#playing) this.#write(packRun(this.#playing.run(), this.#rules.version));
      else this.#write(keepRun ? this.file.value?.run : undefined);
    });
  }

  /** Lets another copy take the save without asking the player. Closing the game does so too. */
  release(): void {
    const [playing, handlers] = [this.#playing, this.#handlers];
    // A listener may just have left the scene, whose last checkpoint comes at the end of the tick.
    this.#betweenTicks(() => {
      if (this.#playing !== playing || this.#handlers !== handlers) return;
      this.#handlers = {};
      this.#playing = undefined;
      this.file.release();
    });
  }

  /** @internal Called by each new `Play`. Returns whether its run is new and must replace the stored one at once. */
  attach(play: RunSource<Setup>, snapshot: Uint8Array | undefined): boolean {
    const stored = this.run?.snapshot;
    const resumes = stored?.length === snapshot?.length && stored?.every((byte, i) => byte === snapshot?.[i]);
    if (resumes) this.#seen = this.file.outsideChanges;
    this.#playing = play;
    this.#blamedUntil = resumes ? Infinity : -1;
    return !snapshot && this.#hasData;
  }

  /** @internal A handler for an error thrown now, or undefined if the saved run is not the likely cause. */
  errorHandler(play: RunSource<Setup>): ((error: unknown) => unknown) | undefined {
    if (play !== this.#playing || play.world.tick > this.#blamedUntil) return undefined;
    return (error) => {
      console.error(error);
      this.#playing = this.#nextProgress = undefined;
      this.#reject(messageOf(error));
      return this.#handlers.restart ? this.#handlers.restart() : this.#app.restart();
    };
  }

  /** @internal Called before play resumes. If that would overwrite a newer run, it asks the player and returns false. */
  claim(play: RunSource<Setup>): boolean {
    this.file.refresh();
    const isNew = play.world.tick === 0;
    const owns = this.#own({ replacing: isNew });
    if (owns) this.#playing = play;
    else if (!this.#handlers.lost) this.#ask(isNew ? play : undefined);
    return owns;
  }

  /** @internal */
  store(play: RunSource<Setup>, run: RunInBlocks<Setup>): void {
    const { tick, over } = play.world;
    // Only `claim` takes the save from another copy, so a step in the inspector does not.
    if (play !== this.#playing || this.file.heldElsewhere || !this.#own({ replacing: tick === 0 })) return;
    // A save with progress loses little by dropping its run, so there the blame has no time limit.
    if (!this.#hasProgress) this.#blamedUntil = Math.min(this.#blamedUntil, tick + BLAME_TICKS);
    // In a save with progress, a finished run stays until the game has stored its result.
    this.#write(over && !this.#hasProgress ? undefined : packRun(run, this.#rules.version));
  }

  get #storedRun(): unknown {
    const run = this.file.value?.run;
    return this.#rejectedJson !== undefined && JSON.stringify(run) === this.#rejectedJson ? undefined : run;
  }

  /** Throws if the run is damaged, a migration fails, or the rules refuse its set-up. */
  #readRun(): Run<Setup> | undefined {
    const stored = this.#storedRun;
    if (stored !== this.#unpacked.stored)
      this.#unpacked = {
        stored,
        run: stored === undefined ? undefined : migrate(this.#rules, unpackRun(stored)),
      };
    const { run } = this.#unpacked;
    return run && { ...run, setup: checkSetup(this.#rules, structuredClone(run.setup)) };
  }

  get #hasData(): boolean {
    return this.progress !== undefined || this.#storedRun !== undefined;
  }

  /**
   * Takes the save if that is safe, and returns whether this copy has it. Continuing a run is safe if the save is
   * unchanged since it was loaded. Replacing a save that has data also requires that no other copy has it open.
   */
  #own({ replacing }: { replacing: boolean }): boolean {
    const { held, heldElsewhere, outsideChanges } = this.file;
    const changed = this.#seen !== outsideChanges;
    const free = replacing ? !this.#hasData || !(changed || heldElsewhere) : !changed;
    if (!held && free && !this.#handlers.lost) this.takeOver();
    return this.file.held;
  }

  #betweenTicks(work: () => void): void {
    if (this.#playing) this.#playing.recorder.betweenTicks(work);
    else work();
  }

  /** `progress` may have a `run` of its own, since an imported save is given whole to `setProgress`. */
  #write(run: unknown): void {
    const data = { run, ...(this.progress as Progress) };
    this.#nextProgress = undefined;
    this.file.change((_, held) => (held ? data : undefined), "run");
  }

  #lose(): void {
    const playing = this.#playing !== undefined;
    this.#playing = undefined;
    if (this.#handlers.lost) this.#handlers.lost();
    else if (playing) this.#app.interrupt("another copy has the saved run");
  }

  readonly #askToGoOn = (): void => this.#ask();

  #ask(newRun?: RunSource<Setup>): void {
    const loadLatest = (): void => {
      this.#playing = undefined;
      this.file.refresh();
      this.takeOver();
      void this.#app.restart();
    };
    const replace = (): void => {
      this.takeOver();
      this.#playing = newRun;
      newRun?.checkpoint();
    };
    askAboutConflict(this.#app, loadLatest, newRun && replace);
  }

  /** Hides the run and backs it up. It stays in the slot until the next write, in case the fault is the game's. */
  #reject(reason: string): void {
    this.#rejectedJson = JSON.stringify(this.file.value?.run);
    this.#report(reason, this.file.backUp());
  }

  #report(reason: string, place: string | undefined): void {
    const text = `The saved run cannot go on${place ? `, and is kept as ${place}` : ""}. ${reason}`;
    this.#app.showNextFrame(() => this.#app.notify(text));
  }
}
