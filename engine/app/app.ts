import type { AnyCommand } from "../core/commands.ts";
import { messageOf } from "../core/errors.ts";
import type { Rules } from "../core/rules.ts";
import type { Recorder } from "../replay/recorder.ts";
import { type Color, Screen } from "../screen/screen.ts";
import { clip, glyphs, wrap } from "../screen/text.ts";
import { GOLD } from "../screen/widgets.ts";
import type { Host } from "./host.ts";
import type { Key } from "./input/keys.ts";
import type { AutoSave } from "./saves/auto-save.ts";
import { type RecentRecording, RecordingShelf } from "./saves/recordings.ts";
import { exportText, type ImportedSaves, importText } from "./saves/transfer.ts";
import { Upkeep } from "./saves/upkeep.ts";
import type { Scene } from "./scene.ts";
import { Viewer } from "./viewer.ts";

/** A whole game, ready for any host. Its screen is 80 by 24 cells. Name `Command` if any has data. */
export interface Game<Command extends AnyCommand = string> {
  /** For the window or tab. */
  readonly title: string;
  readonly rules: Rules<unknown, Command>;
  /** Opens the first scene, with `app.go`. The host waits for a promise, so saves can be loaded first. */
  start(app: App): void | Promise<void>;
}

export type AnyGame = Game<AnyCommand>;

export const COLUMNS = 80;
export const ROWS = 24;
const NOTICE_MS = 6000;
const WARNING_RED = 0xaf0000;

/** A running game: its stack of scenes, and its way to the host. */
export class App {
  /** @internal */
  readonly host: Host;
  /** @internal */
  readonly screen = new Screen(COLUMNS, ROWS);
  /** @internal */
  readonly upkeep = new Upkeep((warning) => this.announce(warning));
  readonly #shown = new Screen(COLUMNS, ROWS);
  readonly #game: AnyGame;
  readonly #shelf: RecordingShelf;
  #scenes: Scene[] = [];
  #recorder: Recorder | undefined;
  /** How much of that run the host has already. */
  #shelvedTicks = 0;
  #notice = { lines: [""], ms: 0 };

  /** @internal */
  constructor(game: AnyGame, host: Host) {
    this.#game = game;
    this.host = host;
    this.#shelf = new RecordingShelf(host, this.upkeep, game.rules.name);
  }

  /** The player has asked for less motion: still your flashes and idle animation. */
  get calm(): boolean {
    return this.host.calm;
  }

  /** Leaves the game once its saves are written. Undefined in a browser. */
  get quit(): (() => void) | undefined {
    return this.host.quit;
  }

  /** Lets the player pick a recording and watch it. Defined only in a browser. */
  get pickRecording(): (() => void) | undefined {
    return this.host.pickRecording;
  }

  /** Offers the player a link to this page with the given query. Defined only in a browser. */
  get shareLink(): ((parameters: Readonly<Record<string, string>>) => void) | undefined {
    const { shareLink } = this.host;
    return shareLink && ((parameters) => this.#report(shareLink(parameters), "Cannot share the link"));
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
    return this.upkeep.warning;
  }

  /** The latest runs that the host has kept, newest first. */
  recentRecordings(): Promise<RecentRecording[]> {
    return this.upkeep.chore(this.#shelf.list());
  }

  /** Replaces every scene with `scene`. */
  go(scene: Scene): void {
    this.shelve();
    this.#notice.ms = 0;
    this.#scenes = [scene];
  }

  /** Opens `scene` over the current one, which is interrupted. */
  push(scene: Scene): void {
    this.#notice.ms = 0;
    this.interrupt("");
    this.#scenes.push(scene);
  }

  /** Closes the top scene. Closing the last one quits. */
  pop(): void {
    this.#notice.ms = 0;
    if (this.#scenes.length > 1) this.#scenes.pop();
    else this.quit?.();
  }

  /** Shows a message along the bottom for a few seconds, or until the scene changes. */
  notify(text: string): void {
    this.#notice = { lines: wrap(text, COLUMNS - 2).slice(0, 4), ms: NOTICE_MS };
    this.announce(text);
  }

  /** Says something to a screen reader. */
  announce(text: string): void {
    this.host.announce?.(text);
  }

  /** Opens the recording viewer over the current scene, or says what is wrong with the file. */
  watch(recording: Uint8Array): void {
    try {
      this.push(new Viewer(recording, this.#game.rules, () => this.pop()));
    } catch (error) {
      this.notify(messageOf(error));
    }
  }

  /** Saves a recording for good, and tells the player where. */
  keep(recording: Uint8Array): void {
    this.#report(this.host.keep(recording), "Cannot keep the recording", "a copy of a recording");
  }

  /** @internal */
  get scene(): Scene | undefined {
    return this.#scenes.at(-1);
  }

  /** @internal */
  async start(): Promise<void> {
    await this.#game.start(this);
    if (!this.scene) throw new Error("The game has no scene: call app.go(scene) in its start().");
  }

  /** @internal */
  frame(ms: number): void {
    this.#notice.ms -= ms;
    this.upkeep.frame(ms);
    this.scene?.update?.(ms);
    this.#paint();
    const changed = this.#shown.catchUp(this.screen);
    if (changed.length > 0) this.host.draw(this.#shown, changed);
  }

  /** @internal Draws every cell again, for a host that has lost its picture. */
  repaint(): void {
    this.host.draw(this.#shown, [...this.#shown.glyphs.keys()]);
  }

  /** @internal */
  press(key: Key): void {
    const field = this.scene?.field;
    if (field && key.text) field.change(field.value + key.text);
    else if (field && key.name === "backspace") field.change(glyphs(field.value).slice(0, -1).join(""));
    else this.scene?.key(key);
  }

  /** @internal */
  click(x: number, y: number): void {
    // The scene may have changed since the last frame, and its targets with it.
    this.#paint();
    this.screen.targets
      .findLast(
        ({ area }) => x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height,
      )
      ?.press();
  }

  /** @internal */
  interrupt(reason: string): void {
    this.scene?.interrupt?.(reason);
  }

  /** @internal Names the run in progress, whose recording must survive a quit or a crash. */
  record(recorder: Recorder): void {
    this.shelve();
    this.#recorder = recorder;
  }

  /** @internal The recording of the run in progress. */
  salvage(): Uint8Array | undefined {
    return this.#recorder?.file();
  }

  /** @internal Hands the host a run that has ended or been left, or that may yet go on. */
  shelve(mayGoOn = false): void {
    if (!this.#recorder?.ticks) return;
    if (this.#recorder.ticks !== this.#shelvedTicks) this.#shelf.add(this.#recorder.file());
    this.#shelvedTicks = mayGoOn ? this.#recorder.ticks : 0;
    if (!mayGoOn) this.#recorder = undefined;
  }

  /** @internal The game is about to end, and not by a crash. Whatever is under way is saved. */
  close(): void {
    this.interrupt("");
    this.shelve();
    this.upkeep.close();
  }

  #report(work: Promise<unknown>, failure: string, label?: string): void {
    this.upkeep.chore(work, label).then(
      (news) => typeof news === "string" && this.notify(news),
      (error) => this.notify(`${failure}: ${messageOf(error)}`),
    );
  }

  #paint(): void {
    const { screen } = this;
    screen.clear();
    const lowest = this.#scenes.findLastIndex((scene) => !scene.overlay);
    for (const scene of this.#scenes.slice(Math.max(0, lowest))) {
      screen.targets.length = 0;
      scene.draw(screen);
    }
    // One row up, since the last one usually lists the keys.
    let top = ROWS - 1;
    const banner = (lines: readonly string[], fg: Color, bg: Color): void => {
      top -= lines.length;
      screen.fill({ x: 0, y: top, width: COLUMNS, height: lines.length }, bg);
      for (const [row, line] of lines.entries()) screen.text(1, top + row, line, fg);
    };
    if (this.warning) banner([clip(this.warning, COLUMNS - 1)], 0xffffff, WARNING_RED);
    if (this.#notice.ms > 0) banner(this.#notice.lines, 0x000000, GOLD);
  }
}
