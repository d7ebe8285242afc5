import { isMove, type Key, type KeyMap, keyFor } from "../input/keys.ts";
import type { Pointer, TouchButton } from "../input/receiver.ts";
import type { Screen } from "../screen/screen.ts";
import { wrap } from "../screen/text.ts";
import { GOLD } from "../screen/widgets.ts";
import type { AnyCommand } from "../sim/commands.ts";
import type { Simulation } from "../sim/rules.ts";
import { type Scene, THUMBS } from "../ui/scene.ts";
import type { App } from "./app.ts";
import type { Driver } from "./driver.ts";
import { LocalDriver } from "./local-driver.ts";
import { NetworkDriver } from "./network-driver.ts";
import { checkOptions, type PlayOptions } from "./play-options.ts";

/** The scene in which a simulation runs: it keeps time, steers, pauses and records. */
export class Play<
  Setup,
  Command extends AnyCommand,
  Sim,
  Action extends string,
  OwnAction extends string = never,
> implements Scene
{
  /** What `rules.start` returned. */
  readonly sim: Sim & Simulation<Command>;
  /** @internal */
  readonly thumbs: number;
  readonly #app: App;
  readonly #options: PlayOptions<Setup, Command, Sim, Action, OwnAction>;
  readonly #driver: Driver;

  /** Starts the simulation, which then waits for the first key. Throws if the snapshot is refused. */
  constructor(app: App, options: PlayOptions<Setup, Command, Sim, Action, OwnAction>) {
    const { session, thumbs = THUMBS.usual } = options;
    checkOptions(app, options);
    this.#app = app;
    this.#options = options;
    this.#driver = session ? new NetworkDriver(app, options, session) : new LocalDriver(app, options);
    this.sim = this.#driver.sim as Sim & Simulation<Command>;
    this.thumbs = thumbs;
    app.activePlay = this;
    this.#driver.start();
  }

  /** @internal */
  get steering(): KeyMap {
    return this.#driver.controls.keys;
  }

  /** @internal */
  get buttons(): TouchButton[] {
    const { keys, buttons = [], inspector } = this.#options;
    const own = buttons.map(([label, action]) => ({ label, key: keyFor(keys, action) }));
    return inspector ? [...own, { label: "Inspect", key: inspector.key }] : own;
  }

  /** @internal */
  get errorHandler(): Scene["errorHandler"] {
    return this.#driver.errorHandler?.();
  }

  /** Gives a command and resumes, as a key does. Use it for a choice in a menu. With `players`, name the `seat`. */
  command(command: Command, seat: number | undefined = this.#driver.seat): void {
    this.#driver.controls.haltIfRestored();
    this.sim.world.command(command, seat);
    this.resume();
  }

  /** Ends a pause. If another copy has saved a newer run meanwhile, it asks the player instead. */
  resume(): void {
    this.#driver.resume();
  }

  interrupt(reason: string): void {
    this.#driver.interrupt(reason);
  }

  key(key: Key): void {
    const driver = this.#driver;
    if (driver.inspect?.(key.name) || this.sim.world.over) return;
    const { seat, action } = driver.controls.bindingOf(key);
    if (action === "pause" && !driver.paused) return void this.interrupt("");
    const isCommand = driver.controls.isCommand(action);
    const forAct = action !== undefined && action !== "pause" && !isCommand;
    if (driver.paused && !forAct) {
      // Unlike a key, a stick goes on repeating after another button has paused.
      if ((key.repeat && key.button) || (driver.onlyPauseResumes && action !== "pause")) return;
      if (driver.ignoresResumeKey) return void this.resume();
    }
    if (this.#onlyWalking && isCommand && !isMove(action)) return;
    driver.controls.press(key);
    if (forAct) this.#options.act?.(action as Action, seat);
    else this.resume();
  }

  /** @internal Lets the inspector open from the dialog of an ending. */
  keyFromDialog(key: Key): void {
    if (this.#driver.ended) this.#driver.inspect?.(key.name);
  }

  release(key: Key): void {
    this.#driver.controls.release(key);
  }

  once(key: Key): boolean {
    const [{ name }, { action }] = [key, this.#driver.controls.bindingOf(key)];
    if (action === undefined || action === "pause") return true;
    // Other keys may repeat: `Input` already drops the repeats of a key that opened a scene.
    return !this.#driver.controls.isCommand(action) && (name === "enter" || name === "escape");
  }

  point(pointer: Pointer): void {
    if (this.#driver.paused || this.#onlyWalking) return;
    if (!this.sim.world.over && !pointer.taken) this.#options.point?.(pointer);
  }

  update(ms: number): void {
    this.#app.activePlay = this;
    // A snapshot can be of a finished run, which must end without waiting for a key.
    if (this.sim.world.over) this.#driver.paused = false;
    this.#driver.update(ms);
  }

  draw(screen: Screen): void {
    const driver = this.#driver;
    this.#app.activePlay = this;
    driver.draw(screen);
    if (!(driver.paused || driver.waiting) || this.#app.scene !== this) return;
    const whole = { x: 0, y: 0, width: screen.width, height: screen.height };
    // It goes beneath the view's own targets, so that a click on "Quit" does not also resume.
    if (driver.paused) screen.targets.unshift({ area: whole, press: () => this.resume() });
    if (this.#options.drawPause) return void this.#options.drawPause(screen, this.sim, driver.reason);
    for (const [row, line] of wrap(driver.notice, screen.width - 2).entries())
      screen.center(2 + row, ` ${line} `, 0x000000, GOLD);
  }

  get #onlyWalking(): boolean {
    return this.#driver.controls.settleTicksLeft > 0 || this.#driver.waiting;
  }
}
