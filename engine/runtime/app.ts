import { Viewer } from "../devtools/viewer/viewer.ts";
import { Input } from "../input/input.ts";
import type { Recorder } from "../replay/recorder.ts";
import { readRecording } from "../replay/recording.ts";
import { runAt } from "../replay/take-over.ts";
import type { AutoSave } from "../saves/auto-save.ts";
import { type RecentRecording, RecordingShelf } from "../saves/recordings.ts";
import { exportText, type ImportedSaves, importText } from "../saves/transfer.ts";
import { WriteQueue } from "../saves/write-queue.ts";
import type { Size } from "../screen/screen.ts";
import type { AnyCommand } from "../sim/commands.ts";
import type { Rules } from "../sim/rules.ts";
import { messageOf } from "../util/errors.ts";
import { Display } from "./display.ts";
import type { Host } from "./host.ts";
import type { Scene } from "./scene.ts";
import type { Sound } from "./sound.ts";

/** A whole game, ready for any host. Name `Command` if any has data. */
export interface Game<Command extends AnyCommand = string> {
  /** For the window or tab. */
  readonly title: string;
  readonly rules: Rules<unknown, Command>;
  /** The least screen that it can use. It then gets the whole window. Without this, it is always 80x24. */
  readonly smallest?: Size;
  /**
   * Opens the first scene, with `app.go`. The host waits for a promise, so saves can be loaded first.
   * A `SavedRun` calls it again to load another copy's run, or to replace a run that cannot go on.
   */
  start(app: App): void | Promise<void>;
  /**
   * Carries on from a moment of a recording: open a `Play` with these three. With it the viewer offers to
   * take over. `setup` has been through `rules.parseSetup`. Under `watchInTerminal`, `start` is never called.
   */
  takeOver?(
    app: App,
    run: { readonly seed: string; readonly setup: unknown; readonly snapshot: Uint8Array },
  ): void;
}

export type AnyGame = Game<AnyCommand>;

/** A running game: its stack of scenes, and its way to the host. */
export class App {
  /** @internal */
  readonly host: Host;
  /** @internal */
  readonly display: Display;
  /** @internal */
  readonly input = new Input(this);
  /** @internal */
  readonly writes = new WriteQueue((warning) => this.announce(warning));
  /** @internal The `Play` that has run since the last frame or change of scene. A game's own scene may wrap it. */
  activePlay: Scene | undefined;
  readonly #game: AnyGame;
  readonly #shelf: RecordingShelf;
  #scenes: Scene[] = [];
  readonly #soon = new Set<() => void>();
  #interrupting = false;
  #recorder: Recorder | undefined;
  /** How much of that run the host has already. */
  #shelvedTicks = 0;
  /** Why a restart failed. The next frame throws it. */
  #crash: { readonly error: unknown } | undefined;

  /** @internal */
  constructor(game: AnyGame, host: Host) {
    this.#game = game;
    this.host = host;
    this.display = new Display(host, game.smallest);
    this.#shelf = new RecordingShelf(host, this.writes, game.rules.name);
  }

  /** The player has asked for less motion: still your flashes and idle animation. */
  get calm(): boolean {
    return this.host.calm;
  }

  /** The player has a touch screen: speak of taps and buttons, not of keys. */
  get touch(): boolean {
    return this.host.touch ?? false;
  }

  /** Keys come up as well as down, so a held key walks and two make a diagonal. It can change as a game starts. */
  get hasKeyUp(): boolean {
    return this.host.hasKeyUp ?? false;
  }

  /** Plays a sound. Undefined in a terminal. */
  get sound(): ((sound: Sound) => void) | undefined {
    return this.host.sound;
  }

  /** Leaves the game once its saves are written. Undefined in a browser. */
  get quit(): (() => void) | undefined {
    return this.host.quit;
  }

  /** Lets the player pick a recording and watch it. Defined only in a browser. */
  get pickRecording(): (() => void) | undefined {
    return this.host.pickRecording;
  }

  /** Offers the player a link to this page with the given query, after any `text`. Defined only in a browser. */
  get shareLink(): ((parameters: Readonly<Record<string, string>>, text?: string) => void) | undefined {
    const { shareLink } = this.host;
    return (
      shareLink && ((parameters, text) => this.#report(shareLink(parameters, text), "Cannot share the link"))
    );
  }

  /** Downloads these saves as one file, with whatever could not be stored. Defined only in a browser. */
  get exportSaves(): ((saves: readonly AutoSave<object>[]) => void) | undefined {
    const { exportSaves, storage } = this.host;
    const game = this.#game.rules.name;
    return (
      exportSaves && ((saves) => this.#report(exportSaves(exportText(game, saves, storage)), "Cannot export"))
    );
  }

  /** Lets the player pick such a file. If `use` throws, the player is told why. Defined only in a browser. */
  get importSaves(): ((use: (saves: ImportedSaves) => void) => void) | undefined {
    const { importSaves } = this.host;
    const open = (text: string): ImportedSaves => importText(this.#game.rules.name, text);
    return (
      importSaves &&
      ((use) => importSaves((text) => this.#report(text.then(open).then(use), "Cannot import")))
    );
  }

  /** Set while an `AutoSave` or a recording cannot be stored. It covers the last row but one. */
  get warning(): string | undefined {
    return this.writes.warning;
  }

  /** The latest runs that the host has kept, newest first. */
  recentRecordings(): Promise<RecentRecording[]> {
    return this.writes.track(this.#shelf.list());
  }

  /** Replaces every scene with `scene`. The current one is interrupted, so a run is saved as it is left. */
  go(scene: Scene): void {
    if (scene !== this.scene) this.interrupt("");
    this.shelve();
    this.host.dropLink?.();
    this.#show([scene]);
  }

  /** Opens `scene` over the current one, which is interrupted. */
  push(scene: Scene): void {
    this.interrupt("");
    this.#show([...this.#scenes, scene]);
  }

  /** Closes the top scene. Closing the last one quits. */
  pop(): void {
    const beneath = this.#scenes.slice(0, -1);
    if (beneath.length === 0) return void this.quit?.();
    this.interrupt("");
    this.#show(beneath);
  }

  /** Shows a message along the bottom for a few seconds, or until the scene changes. */
  notify(text: string): void {
    this.display.notify(text);
    this.announce(text);
  }

  /** Says something to a screen reader. */
  announce(text: string): void {
    this.host.announce?.(text);
  }

  /** Opens the recording viewer over the current scene, or says what is wrong with the file. */
  watch(recording: Uint8Array): void {
    try {
      const { rules } = this.#game;
      this.push(new Viewer(this, readRecording(recording, rules.name).film, recording, rules));
    } catch (error) {
      this.notify(messageOf(error));
    }
  }

  /**
   * Runs a recording again up to `tick`, as the viewer counts, and hands it to the game's `takeOver`, or says
   * why not. A negative tick counts back from the last. A world that has finished by then is handed over
   * as it was a tick before it did.
   */
  takeOver(recording: Uint8Array, tick: number): void {
    try {
      if (!this.canTakeOver) throw new Error("This game cannot take over a recording.");
      this.#handOver(runAt(recording, this.#game.rules, tick));
    } catch (error) {
      this.notify(messageOf(error));
    }
  }

  /** Saves a recording for good, and tells the player where. */
  keep(recording: Uint8Array): void {
    this.#report(this.host.keep(recording), "Cannot keep the recording", "a copy of a recording");
  }

  /**
   * Calls `work` once as the game ends, by a quit, a signal or a crash. A terminal waits for its promise, and
   * if that fails, says that `label` was not saved.
   */
  onClose(work: () => unknown, label?: string): void {
    this.writes.onClose(work, label);
  }

  /** @internal Shows a message or dialog at the next frame, so that it outlasts a change of scene. The first ends up on top. */
  showSoon(show: () => void): void {
    this.#soon.add(show);
  }

  /** @internal */
  get canTakeOver(): boolean {
    return this.#game.takeOver !== undefined;
  }

  /** @internal */
  get scene(): Scene | undefined {
    return this.#scenes.at(-1);
  }

  /** @internal The top scene, after any that show around it. */
  get showing(): readonly Scene[] {
    const lowest = this.#scenes.findLastIndex((scene) => !scene.overlay);
    return this.#scenes.slice(Math.max(0, lowest));
  }

  /** @internal */
  async start(): Promise<void> {
    try {
      await this.#game.start(this);
    } catch (error) {
      await this.recover(error);
    }
    if (!this.scene) throw new Error("The game has no scene: call app.go(scene) in its start().");
  }

  /** @internal Closes every scene, and calls the game's `start` again. */
  restart(): Promise<void> {
    this.#show([]);
    const starting = this.writes.track(this.start());
    starting.catch((error) => {
      this.#crash = { error };
    });
    return starting;
  }

  /** @internal Throws `error` unless a scene in sight blames its saved run. The scenes are closed first, as they may throw again. */
  recover(error: unknown): unknown {
    const scenes = [this.activePlay, ...this.showing];
    const blame = scenes.find((scene) => scene?.blameSavedRun)?.blameSavedRun;
    if (!blame) throw error;
    this.#show([]);
    return blame(error);
  }

  /** @internal */
  frame(ms: number): void {
    if (this.#crash) throw this.#crash.error;
    this.display.update(ms);
    this.activePlay = undefined;
    if (this.scene) {
      for (const show of [...this.#soon].reverse()) show();
      this.#soon.clear();
    }
    this.input.update(ms);
    this.writes.frame(ms);
    try {
      if (!this.display.cramped) this.scene?.update?.(ms);
    } catch (error) {
      this.recover(error);
    }
    this.paint();
    this.display.present();
  }

  /** @internal */
  paint(): void {
    try {
      this.display.paint(this.showing, this.warning);
    } catch (error) {
      this.recover(error);
      this.paint();
    }
  }

  /** @internal The host's window is now this many cells, and has lost its picture. */
  resize(window: Size, finger?: Size): void {
    this.display.resize(window, finger);
    this.input.losePointer();
    if (this.display.cramped) this.interrupt("the window was too small");
  }

  /** @internal There is a `reason` when it is the window's doing, and not the game's. */
  interrupt(reason: string): void {
    if (reason) this.input.loseKeys();
    // A scene may close itself when it is interrupted, which would interrupt it again.
    if (this.#interrupting) return;
    this.#interrupting = true;
    try {
      this.scene?.interrupt?.(reason);
    } finally {
      this.#interrupting = false;
    }
  }

  /** @internal Names the run in progress, whose recording must survive a quit or a crash. The host may have it so far. */
  record(recorder: Recorder, shelved = false): void {
    this.shelve();
    this.#recorder = recorder;
    if (shelved) this.#shelvedTicks = recorder.ticks;
  }

  /** @internal The recording of the run in progress. */
  currentRecording(): Uint8Array | undefined {
    return this.#recorder?.file();
  }

  /** @internal Hands the host a run that has ended or been left, or that may yet go on. */
  shelve(mayGoOn = false): void {
    const [recorder, shelvedTicks] = [this.#recorder, this.#shelvedTicks];
    if (!recorder?.ticks) return;
    recorder.betweenTicks(() => recorder.ticks !== shelvedTicks && this.#shelf.add(recorder.file()));
    this.#shelvedTicks = mayGoOn ? recorder.ticks : 0;
    if (!mayGoOn) this.#recorder = undefined;
  }

  /** @internal The game is about to end, and not by a crash. Whatever is under way is saved. */
  close(): void {
    const close = (): void => {
      this.shelve();
      this.writes.close();
    };
    this.interrupt("");
    if (this.#recorder) this.#recorder.betweenTicks(close);
    else close();
  }

  #handOver(run: ReturnType<typeof runAt>): void {
    const [scene, recorder] = [this.scene, this.#recorder];
    try {
      this.#game.takeOver?.(this, run);
    } catch (error) {
      // A Play that was made but never shown has taken the place of the run that goes on, and shelved it.
      if (this.scene === scene && recorder && this.#recorder !== recorder) this.record(recorder, true);
      throw new Error(`Cannot take over: ${messageOf(error)}`);
    }
  }

  #report(work: Promise<unknown>, failure: string, label?: string): void {
    this.writes.track(work, label).then(
      (news) => typeof news === "string" && this.notify(news),
      (error) => this.notify(`${failure}: ${messageOf(error)}`),
    );
  }

  #show(scenes: Scene[]): void {
    this.display.notify("");
    this.#scenes = scenes;
    this.activePlay = undefined;
    this.input.sceneChanged();
  }
}
