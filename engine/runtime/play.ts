import type { Inspection } from "../devtools/inspector/inspector.ts";
import { DIRECTIONS } from "../grid/direction.ts";
import { actionFor, directionOf, type Key, type KeyMap } from "../input/keys.ts";
import type { Pointer } from "../input/pointer.ts";
import { Settling } from "../input/settling.ts";
import { Steering } from "../input/steering.ts";
import type { NetSession } from "../net/session.ts";
import { LINGER_TICKS } from "../replay/film.ts";
import { Recorder } from "../replay/recorder.ts";
import type { Screen } from "../screen/screen.ts";
import { wrap } from "../screen/text.ts";
import { GOLD } from "../screen/widgets.ts";
import { Clock } from "../sim/clock.ts";
import type { AnyCommand } from "../sim/commands.ts";
import type { Simulation } from "../sim/rules.ts";
import type { App } from "./app.ts";
import { Checkpoints } from "./checkpoints.ts";
import { Filming } from "./filming.ts";
import { buttonsOf, checkOptions, type PlayOptions } from "./play-options.ts";
import { LOST_FOCUS, type Scene, THUMBS, type TouchButton } from "./scene.ts";

/** The scene in which a simulation runs: it keeps time, steers, pauses and records. */
export class Play<Setup, Command extends AnyCommand, Sim, Action extends string> implements Scene {
  /** What `rules.start` returned. */
  readonly sim: Sim & Simulation<Command>;
  /** @internal */
  readonly steering: KeyMap;
  /** @internal */
  readonly buttons: readonly TouchButton[];
  /** @internal */
  readonly thumbs: number;
  readonly #app: App;
  readonly #options: PlayOptions<Setup, Command, Sim, Action>;
  readonly #clock = new Clock();
  readonly #recorder: Recorder;
  readonly #session: NetSession<Setup, Command, Sim> | undefined;
  readonly #seat: number | undefined;
  readonly #steering: Steering;
  readonly #settling: Settling;
  readonly #filming: Filming;
  readonly #checkpoints: Checkpoints<Setup> | undefined;
  readonly #inspection: Inspection | undefined;
  /** By this player. */
  #paused: boolean;
  #reason = "";
  #age = 0;
  #lingered = 0;
  /** A snapshot may have been made with a key held, whose release will never come. */
  #mustHalt = false;

  /** Starts the simulation, which then waits for the first key. Throws if the snapshot is refused. */
  constructor(app: App, options: PlayOptions<Setup, Command, Sim, Action>) {
    const { rules, seed, setup, snapshot, session, inspector, keys, thumbs = THUMBS.usual } = options;
    checkOptions(app, options);
    this.thumbs = thumbs;
    this.#session = session;
    this.#seat = session?.seat ?? options.seat;
    this.#paused = !session;
    this.#app = app;
    this.#options = options;
    this.#steering = new Steering((move) => this.#give(move));
    this.#settling = new Settling(options.settleTicks ?? (session && 0));
    // Copied now, in case the game changes the object later.
    const firstSetup = options.save || inspector ? copyOf(setup) : setup;
    const recorder = session?.recorder ?? new Recorder(rules, seed, setup);
    this.#recorder = recorder;
    this.#filming = new Filming(app.display, recorder);
    this.sim = session?.sim ?? recorder.sim;
    this.steering = keys;
    this.buttons = buttonsOf(options);
    const { world } = recorder;
    world.commandsFrom(this.#seat ?? 0); // throws now for a seat that cannot be
    const firstTick = this.sim.world.tick;
    world.onRestore(() => {
      this.#age = world.tick - firstTick;
      if (!this.#inspection?.history.travelling) this.#afterRestore();
    });
    this.#checkpoints =
      (options.checkpoint ?? options.save) && new Checkpoints(options, firstSetup, world, recorder);
    // Before the restore, so that the save hears of a snapshot that is refused.
    app.activePlay = this;
    const replaces = this.#checkpoints && options.save?.attach(this.#checkpoints, snapshot);
    if (snapshot) world.restore(snapshot);
    this.#inspection = inspector?.watch({
      app,
      world,
      twin: () => rules.start(seed, copyOf(firstSetup)),
      step: () => this.#step(),
      draw: (screen) => this.#drawRun(screen),
      checkpoint: () => this.#checkpoints?.take(),
      closed: (rewound) => this.#afterInspecting(rewound),
    });
    if (replaces) this.#checkpoints?.take();
    app.record(this.#recorder);
    if (!session || !(app.host.hidden || app.display.cramped)) return;
    // No frame will come to tell the other side.
    this.interrupt("the game began out of sight");
    session.update(0);
  }

  /** @internal */
  get blameSavedRun(): Scene["blameSavedRun"] {
    return this.#checkpoints && this.#options.save?.onErrorIn(this.#checkpoints);
  }

  /** Gives a command from the player's seat and carries on, as a key does. It is for menus. */
  command(command: Command): void {
    this.#haltOnce();
    this.sim.world.command(command, this.#seat);
    this.resume();
  }

  /** Carries on after a pause. If another copy has saved a newer run meanwhile, it asks the player instead. */
  resume(): void {
    if (this.#paused && this.#checkpoints && this.#options.save?.claim(this.#checkpoints) === false) return;
    if (this.#paused) this.#settling.resume(this.sim.world.tick);
    this.#paused = false;
    this.#reason = "";
    this.#session?.resume();
  }

  interrupt(reason: string): void {
    if (this.#paused || this.sim.world.over) return;
    this.#steering.releaseAll();
    // Two windows side by side cannot both have the focus.
    if (this.#session && reason === LOST_FOCUS) return;
    this.#session?.pause();
    this.#paused = true;
    this.#reason = reason;
    this.#recorder.betweenTicks(() => this.#checkpoints?.take());
  }

  key(key: Key): void {
    if (this.#inspects(key) || this.sim.world.over) return;
    const action = actionFor(this.#options.keys, key.name);
    const direction = directionOf(this.#options.keys, key.name);
    if (action === "pause" && !this.#paused) {
      this.interrupt("");
      return;
    }
    const gives = this.#gives(action);
    const forAct = action !== undefined && action !== "pause" && !gives;
    if (this.#paused && !forAct && (this.#session || this.#settling.follows(this.sim.world.tick))) {
      this.resume();
      return;
    }
    // Whoever may start walking must be able to stop.
    if (this.#deaf && gives && !direction && action !== "halt") return;
    this.#haltOnce();
    if (!direction) this.#steering.otherKey();
    if (direction) {
      // First, so that the newer key wins.
      this.#walkOn(key);
      this.#steering.press(key, direction, this.#options.keepWalking ?? false);
    } else if (action !== undefined && action !== "pause" && !this.#give(action)) {
      this.#options.act?.(action);
      return;
    }
    this.resume();
  }

  /** @internal An ending is when a look back is most wanted. */
  keyFromDialog(key: Key): void {
    if (this.#ended) this.#inspects(key);
  }

  release(key: Key): void {
    this.#steering.release(key);
  }

  once({ name }: Key): boolean {
    const action = actionFor<string>(this.#options.keys, name);
    if (action === undefined || action === "pause") return true;
    // An action that opens a scene needs no more: the key that brought a scene never repeats into it.
    return !this.#gives(action) && (name === "enter" || name === "escape");
  }

  point(pointer: Pointer): void {
    if (this.#paused || this.#deaf) return;
    if (!this.sim.world.over && !pointer.taken) this.#options.point?.(pointer);
  }

  update(ms: number): void {
    this.#app.activePlay = this;
    const session = this.#session;
    const { world } = this.sim;
    // A snapshot can be of a run that is over, and then no key will come to begin it.
    if (world.over) this.#paused = false;
    if (session) {
      session.update(ms, () => this.#beforeTick());
      // It stands still on the brink of an ending, and must not go back.
      this.#age = Math.max(this.#age, world.tick);
      if (session.state !== "ended") return;
    }
    if (this.#paused) return;
    for (let due = this.#clock.advance(ms, this.#options.speed ?? 1); due > 0; due--) {
      // A listener can pause the run, as by opening a dialog.
      if (this.#ended || this.#paused) return;
      if (world.over) this.#linger();
      else this.#step();
    }
    this.#checkpoints?.update(ms, this.#options.saveOnChange?.(this.sim));
  }

  draw(screen: Screen): void {
    this.#app.activePlay = this;
    this.#drawRun(screen);
    if (!(this.#paused || this.#held) || this.#app.scene !== this) return;
    const whole = { x: 0, y: 0, width: screen.width, height: screen.height };
    // Beneath the view's own targets, so that a click on "Quit" does not also carry on.
    if (this.#paused) screen.targets.unshift({ area: whole, press: () => this.resume() });
    if (this.#options.drawPause) this.#options.drawPause(screen, this.sim, this.#reason);
    else this.#drawPause(screen, this.#reason);
  }

  /** Whether the game has been told of the end. */
  get #ended(): boolean {
    return this.#lingered === LINGER_TICKS;
  }

  /** Whether a session stands still before its end. */
  get #held(): boolean {
    const state = this.#session?.state ?? "running";
    return state !== "running" && state !== "ended";
  }

  /** Whether the player can walk, but not act. */
  get #deaf(): boolean {
    return this.#settling.active || this.#held;
  }

  /** Opens the inspector, if this is its key and the game has no use for it. */
  #inspects({ name }: Key): boolean {
    const wanted = name === this.#options.inspector?.key && actionFor(this.#options.keys, name) === undefined;
    if (wanted) this.#inspection?.open();
    return wanted;
  }

  #afterInspecting(rewound: boolean): void {
    if (rewound) {
      // The ending's dialogs no longer hold.
      for (let over = this.#ended ? this.#app.showing.length - 1 : 0; over > 0; over--) this.#app.pop();
      this.#afterRestore();
    }
    this.#paused = !this.sim.world.over;
  }

  #afterRestore(): void {
    // A run that has ended was handed to the host, and must be again when it next ends.
    if (this.#ended) this.#app.record(this.#recorder, true);
    this.#lingered = 0;
    this.#mustHalt = true;
  }

  #step(): void {
    const recorder = this.#recorder;
    this.#age++;
    this.#beforeTick();
    if (this.#inspection) this.#inspection.history.record(recorder);
    else recorder.step();
  }

  #beforeTick(): void {
    this.#filming.ticks++;
    this.#haltOnce();
    if (!this.#settling.active) this.#walkOn();
    this.#steering.tick();
    this.#options.pilot?.(this.sim);
    this.#settling.tick();
  }

  #linger(): void {
    this.#checkpoints?.take();
    this.#age++;
    this.#filming.ticks++;
    this.#lingered++;
    if (!this.#ended) return;
    this.#app.shelve();
    this.#options.ended(this.sim, this.#recorder.file());
  }

  #drawRun(screen: Screen): void {
    // A look at the past is no part of the film.
    const rolling = !this.#inspection?.history.behind && !this.#ended;
    this.#filming.draw(screen, rolling, (screen) => this.#options.draw(screen, this.sim, this.#age));
  }

  #drawPause(screen: Screen, reason: string): void {
    const press = this.#app.touch ? "Tap the picture" : "Press any key";
    const own = this.#age === 0 ? `${press} to begin.` : `Paused${reason && `: ${reason}`}. ${press}.`;
    const session = this.#session;
    const text = session && (session.fault || !this.#paused) ? session.notice("the other player") : own;
    for (const [row, line] of wrap(text, screen.width - 2).entries())
      screen.center(2 + row, ` ${line} `, 0x000000, GOLD);
  }

  #haltOnce(): void {
    if (this.#mustHalt) this.#steering.releaseAll();
    this.#mustHalt = false;
  }

  /** Sets off in the directions that have stayed down since the pause ended. `newer` is being pressed now. */
  #walkOn(newer?: Key): void {
    if (!this.#settling.takeOwedWalk()) return;
    for (const key of this.#app.input.held) {
      const direction = directionOf(this.#options.keys, key.name);
      if (direction && key.id !== newer?.id) this.#steering.press(key, direction, false);
    }
  }

  /** Whether an action is a move or a command. */
  #gives(action: string | undefined): boolean {
    return [...DIRECTIONS, ...this.#options.rules.commands].some((command) => command === action);
  }

  /** Gives the command with this name, if the rules have one. */
  #give(name: string): boolean {
    const command = this.#options.rules.commands.find((command) => command === name);
    if (command !== undefined) this.sim.world.command(command, this.#seat);
    return command !== undefined;
  }
}

/** A set-up as a recording gives it back. */
function copyOf<Setup>(setup: Setup): Setup {
  return JSON.parse(JSON.stringify({ setup })).setup;
}
