import { padLabel } from "../input/gamepad-keys.ts";
import { keyLabel } from "../input/keys.ts";
import type { Recorder } from "../replay/recorder.ts";
import { Screen, type Size } from "../screen/screen.ts";
import { Clock, TICKS_PER_SECOND } from "../sim/clock.ts";
import type { AnySimulation } from "../sim/rules.ts";
import type { Scene } from "../ui/scene.ts";
import type { App } from "./app.ts";
import { Controls } from "./controls.ts";
import type { AnyOptions } from "./play-options.ts";

/** How long a run is shown and filmed after its world has finished. */
const TICKS_AFTER_END = TICKS_PER_SECOND;

/** Advances, pauses and records the run of a `Play`. Subclasses decide when ticks happen. */
export abstract class Driver {
  readonly sim: AnySimulation;
  readonly recorder: Recorder;
  readonly controls: Controls;
  readonly seat: number | undefined;
  /** Whether this player has paused. */
  paused = false;
  reason = "";
  protected readonly app: App;
  protected readonly options: AnyOptions;
  protected readonly clock = new Clock();
  /** The `age` that the game's `draw` gets. */
  protected age = 0;
  /** The ticks played so far. Unlike `world.tick`, a restore does not change it. */
  #ticks = 0;
  /** The screen that recorded frames are painted on, if the player's has another size or shows sprites. */
  #film = new Screen(1, 1);
  #ticksAfterEnd = 0;
  #resumedBefore = false;

  constructor(app: App, options: AnyOptions, recorder: Recorder, sim = recorder.sim, seat = options.seat) {
    this.app = app;
    this.options = options;
    this.recorder = recorder;
    this.sim = sim;
    this.seat = seat;
    this.controls = new Controls(options, app.input, seat ?? 0, (name, seat) =>
      sim.world.command(name, seat),
    );
    this.#fitFilm();
    const { world } = recorder;
    world.commandsFrom(seat ?? 0); // throws now if the seat is invalid
    const firstTick = sim.world.tick;
    world.onRestore(() => {
      this.age = world.tick - firstTick;
      this.afterRestore();
    });
  }

  abstract start(): void;
  abstract update(ms: number): void;
  /** Whether the run is held up by something other than this player's pause. */
  abstract readonly waiting: boolean;
  /** Whether the key that ends a pause does nothing else. */
  abstract readonly ignoresResumeKey: boolean;
  /** The default of `PlayOptions.settleTicks`. */
  protected readonly usualSettleTicks: number | undefined;
  /** Opens the inspector if `name` is its key, and returns whether it did. */
  inspect?(name: string): boolean;
  errorHandler?(): Scene["errorHandler"];

  /** Whether the game's `ended` has been called. */
  get ended(): boolean {
    return this.#ticksAfterEnd === TICKS_AFTER_END;
  }

  /** The default text to show while the run is paused or waiting. */
  get notice(): string {
    const { touch, usingGamepad } = this.app;
    const only =
      this.onlyPauseResumes &&
      (usingGamepad ? padLabel(this.controls.keys, "pause") : keyLabel(this.options.keys.pause[0]));
    const press = touch ? "Tap the picture" : `Press ${only || (usingGamepad ? "any button" : "any key")}`;
    return this.age === 0 ? `${press} to begin.` : `Paused${this.reason && `: ${this.reason}`}. ${press}.`;
  }

  /** With several players, one of whom may still be pressing keys, a pause ends only by its own key. */
  get onlyPauseResumes(): boolean {
    const { players, keys } = this.options;
    return players !== undefined && keys.pause?.length > 0 && this.#resumedBefore;
  }

  interrupt(reason: string): void {
    if (this.paused || this.sim.world.over) return;
    this.controls.releaseAll();
    this.pause(reason);
  }

  protected pause(reason: string): void {
    this.paused = true;
    this.reason = reason;
  }

  resume(): void {
    if (this.paused) {
      this.controls.mustWalk = this.settleTicks !== undefined;
      this.controls.settleTicksLeft = this.settleTicks ?? 0;
      this.#resumedBefore = true;
    }
    this.paused = false;
    this.reason = "";
  }

  /** Paints the game's view, and records the frame if one is due. */
  draw(screen: Screen, record = true): void {
    // Refit until the first tick, since a phone's controls shrink the screen only after the scene is made.
    if (this.#ticks === 0) this.#fitFilm();
    const due = record && !this.ended && this.recorder.wantsFrame(this.#ticks);
    const film = sameSize(screen, this.#film) && !screen.spriteWidth ? screen : this.#film;
    // Paint the player's screen last, since a view may remember its latest layout.
    if (due && film !== screen) {
      film.clear();
      this.options.draw(film, this.sim, this.age);
    }
    this.options.draw(screen, this.sim, this.age);
    if (due) this.recorder.frame(this.#ticks, film);
  }

  /** The delay that ending a pause now would start. There is none before a new run's first key. */
  protected get settleTicks(): number | undefined {
    const started = this.#resumedBefore || this.sim.world.tick > 0;
    return started ? (this.options.settleTicks ?? this.usualSettleTicks) : undefined;
  }

  protected beforeTick(): void {
    this.#ticks++;
    this.controls.beforeTick();
    this.options.pilot?.(this.sim);
  }

  /** Animates one tick after the world has finished. The last of these calls the game's `ended`. */
  protected tickAfterEnd(): void {
    this.age++;
    this.#ticks++;
    this.#ticksAfterEnd++;
    this.recorder.tickAfterEnd();
    if (!this.ended) return;
    this.app.recordings.storeCurrent();
    this.options.ended(this.sim, this.recorder.file());
  }

  protected afterRestore(): void {
    // The recording was stored when the run ended, and must be stored again when it next ends.
    if (this.ended) this.app.recordings.begin(this.recorder, { alreadyStored: true });
    this.#ticksAfterEnd = 0;
    this.controls.mustHalt = true;
  }

  #fitFilm(): void {
    const size = this.app.display.filmSize;
    if (sameSize(size, this.#film)) return;
    this.#film = new Screen(size.width, size.height);
    this.recorder.resize(size.width, size.height);
  }
}

function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}
