import { viewer } from "../devtools/viewer/viewer.ts";
import { readRecording } from "../replay/recording.ts";
import { runAt } from "../replay/take-over.ts";
import type { AutoSave } from "../saves/auto-save.ts";
import { type RecentRecording, Recordings } from "../saves/recordings.ts";
import { exportText, type ImportedSaves, importText } from "../saves/transfer.ts";
import { WriteQueue } from "../saves/write-queue.ts";
import type { Size } from "../screen/screen.ts";
import type { AnyCommand } from "../sim/commands.ts";
import type { Rules } from "../sim/rules.ts";
import type { Scene } from "../ui/scene.ts";
import { SceneStack } from "../ui/scene-stack.ts";
import { messageOf } from "../util/errors.ts";
import type { Host, TileSwitch } from "./host.ts";
import type { Sound } from "./sound.ts";

/** A whole game, ready for any host. Name `Command` if any has data. */
export interface Game<Command extends AnyCommand = string> {
  /** For the window or tab. */
  readonly title: string;
  readonly rules: Rules<unknown, Command>;
  /** The smallest screen that the game can use. With this it gets the whole window, and without it always 80x24. */
  readonly smallest?: Size;
  /**
   * Opens the first scene, with `app.go`. The host waits for a promise, so saves can be loaded first.
   * A `SavedRun` calls it again to load another copy's run, or to replace a run that cannot go on.
   */
  start(app: App): void | Promise<void>;
  /**
   * Continues from a moment of a recording: open a `Play` with `run`. The viewer offers "take over" only if this is
   * set. `setup` has been through `rules.parseSetup`. Under `watchInTerminal`, `start` is never called.
   */
  takeOver?(
    app: App,
    run: { readonly seed: string; readonly setup: unknown; readonly snapshot: Uint8Array },
  ): void;
}

export type AnyGame = Game<AnyCommand>;

/** A running game. It joins the scenes to the saves, the recordings and the host. */
export class App extends SceneStack {
  /** Plays a sound. Undefined in a terminal. */
  readonly sound: ((sound: Sound) => void) | undefined;
  /** Switches between tiles and ASCII. Defined only in a browser that has loaded the game's tile sheet or font. */
  readonly tiles: TileSwitch | undefined;
  /** Leaves the game once its saves are written. Undefined in a browser. */
  readonly quit: (() => void) | undefined;
  /** Lets the player pick a recording and watch it. Defined only in a browser. */
  readonly pickRecording: (() => void) | undefined;
  /** Offers the player a link to this page with the given query, after any `text`. Defined only in a browser. */
  readonly shareLink: ((parameters: Readonly<Record<string, string>>, text?: string) => void) | undefined;
  /** Downloads these saves as one file, including changes that could not be stored. Defined only in a browser. */
  readonly exportSaves: ((saves: readonly AutoSave<object>[]) => void) | undefined;
  /** Lets the player pick such a file. If `use` throws, the player is told why. Defined only in a browser. */
  readonly importSaves: ((use: (saves: ImportedSaves) => void) => void) | undefined;
  /** @internal */
  readonly host: Host;
  /** @internal */
  readonly writes = new WriteQueue();
  /** @internal */
  readonly recordings: Recordings;
  /** @internal */
  readonly game: AnyGame;
  #announcedWarning: string | undefined;
  /** The error of a failed restart. The next frame throws it. */
  #crash: { readonly error: unknown } | undefined;

  /** @internal */
  constructor(game: AnyGame, host: Host) {
    super(host, game.smallest);
    this.game = game;
    this.host = host;
    this.recordings = new Recordings(host.recent, this.writes, game.rules.name);
    this.sound = host.sound;
    this.tiles = host.tiles;
    this.quit = host.quit;
    const { page, storage } = host;
    if (!page) return;
    const open = (text: string): ImportedSaves => importText(game.rules.name, text);
    this.pickRecording = page.pickRecording;
    this.shareLink = (query, text) => this.#report(page.shareLink(query, text), "Cannot share the link");
    this.exportSaves = (saves) =>
      this.#report(page.exportSaves(exportText(game.rules.name, storage, saves)), "Cannot export");
    this.importSaves = (use) =>
      page.importSaves((text) => this.#report(text.then(open).then(use), "Cannot import"));
  }

  /** Whether the player has asked for less motion. If so, leave out flashes and idle animation. */
  get calm(): boolean {
    return this.host.calm;
  }

  /** Whether the host reports key releases, so that a held key walks. It can change as a game starts. */
  get hasKeyUp(): boolean {
    return this.host.hasKeyUp ?? false;
  }

  /** Set while an `AutoSave` or a recording cannot be stored. It is drawn over the last row but one. */
  get warning(): string | undefined {
    return this.writes.warning;
  }

  /** The latest runs that the host has kept, newest first. */
  recentRecordings(): Promise<RecentRecording[]> {
    return this.writes.track(this.recordings.list());
  }

  /** Replaces every scene with `scene`. The current one is interrupted, so a run is saved as it is left. */
  go(scene: Scene): void {
    if (scene !== this.scene) this.interrupt("");
    this.recordings.storeCurrent();
    this.host.page?.hideSharedLink();
    this.setScenes([scene]);
  }

  /** Opens the recording viewer over the current scene, or tells the player what is wrong with the file. */
  watch(recording: Uint8Array): void {
    try {
      this.push(viewer(this, readRecording(recording, this.game.rules.name).film, recording));
    } catch (error) {
      this.notify(messageOf(error));
    }
  }

  /**
   * Replays a recording up to the viewer's `tick` and calls the game's `takeOver`, or tells the player why not.
   * A negative tick counts back from the last. If the world has finished by then, it stops one tick before that.
   * If the recording began at the latest take-over, the count goes on into the recording that was taken over.
   */
  takeOver(recording: Uint8Array, tick: number): void {
    try {
      if (!this.game.takeOver) throw new Error("This game cannot take over a recording.");
      this.#handOver(runAt(recording, this.game.rules, tick));
    } catch (error) {
      this.notify(messageOf(error));
    }
  }

  /** Saves a recording permanently, and tells the player where. */
  keep(recording: Uint8Array): void {
    this.ignoreDoublePress();
    this.#report(this.host.keep(recording), "Cannot keep the recording", "a copy of a recording");
  }

  /**
   * Calls `work` once as the game ends, by a quit, a signal or a crash. A terminal waits for its promise, and
   * if that fails, says that `label` was not saved.
   */
  onClose(work: () => unknown, label?: string): void {
    this.writes.onClose(work, label);
  }

  /** @internal */
  async start(): Promise<void> {
    try {
      await this.game.start(this);
    } catch (error) {
      await this.recover(error);
    }
    if (!this.scene) throw new Error("The game has no scene: call app.go(scene) in its start().");
  }

  /** @internal Closes every scene, and calls the game's `start` again. */
  restart(): Promise<void> {
    this.setScenes([]);
    const starting = this.writes.track(this.start());
    starting.catch((error) => {
      this.#crash = { error };
    });
    return starting;
  }

  /** @internal */
  frame(ms: number): void {
    if (this.#crash) throw this.#crash.error;
    this.beginFrame(ms);
    this.writes.frame(ms);
    const { warning } = this;
    if (warning && warning !== this.#announcedWarning) this.announce(warning);
    this.#announcedWarning = warning;
    try {
      if (!this.display.tooSmall) this.scene?.update?.(ms);
    } catch (error) {
      this.recover(error);
    }
    this.paint();
    this.display.present();
  }

  /** @internal */
  currentRecording(): Uint8Array | undefined {
    return this.recordings.current?.file();
  }

  /** @internal Saves whatever is in progress. Hosts call it when the game ends, unless it crashed. */
  close(): void {
    const close = (): void => {
      this.recordings.storeCurrent();
      this.writes.close();
    };
    this.interrupt("");
    if (this.recordings.current) this.recordings.current.betweenTicks(close);
    else close();
  }

  #handOver(run: ReturnType<typeof runAt>): void {
    const [scene, recorder] = [this.scene, this.recordings.current];
    try {
      this.game.takeOver?.(this, run);
    } catch (error) {
      // If the game made a Play before it threw, go back to recording the run that is still on screen.
      if (this.scene === scene && recorder && this.recordings.current !== recorder)
        this.recordings.begin(recorder, { alreadyStored: true });
      throw new Error(`Cannot take over: ${messageOf(error)}`);
    }
  }

  #report(work: Promise<unknown>, failure: string, label?: string): void {
    this.writes.track(work, label).then(
      (message) => typeof message === "string" && this.notify(message),
      (error) => this.notify(`${failure}: ${messageOf(error)}`),
    );
  }
}
