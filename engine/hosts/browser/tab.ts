import { type AnyGame, App } from "../../runtime/app.ts";
import type { Size } from "../../screen/screen.ts";
import { LOST_FOCUS } from "../../ui/scene.ts";
import { messageOf } from "../../util/errors.ts";
import { Canvas } from "./canvas.ts";
import { FINGER_PIXELS, gridFor } from "./grid.ts";
import { Buttons } from "./input/buttons.ts";
import { Field } from "./input/field.ts";
import { listenToKeys } from "./input/keyboard.ts";
import { listenToPad } from "./input/pad.ts";
import { listenToPointer } from "./input/pointer.ts";
import { Page } from "./page.ts";
import { recentRecordings } from "./recent-recordings.ts";
import { Speaker } from "./speaker.ts";
import { BrowserStorage } from "./storage.ts";
import { Address, download, readRecordingUpload, readSavesUpload } from "./transfer.ts";

/** One game in a browser tab. */
export class Tab {
  readonly #app: App;
  readonly #page: Page;
  readonly #smallest: Size | undefined;
  readonly #canvas = new Canvas();
  readonly #storage: BrowserStorage;
  readonly #buttons: Buttons;
  readonly #field: Field;
  /** The stage and the pixel ratio that the canvas was last made for. */
  #fitted = "";
  #crashed = false;

  constructor(game: AnyGame) {
    const page = new Page(game.title, !game.smallest);
    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
    const [speaker, address] = [new Speaker(), new Address()];
    this.#page = page;
    this.#smallest = game.smallest;
    this.#storage = new BrowserStorage(game.rules.name);
    page.stage.append(this.#canvas.element);
    this.#app = new App(game, {
      storage: this.#storage,
      recent: recentRecordings(game.rules.name),
      hasKeyUp: true,
      get calm() {
        return reducedMotion.matches;
      },
      get touch() {
        return page.touch;
      },
      now: () => performance.now(),
      draw: (screen, changed) => this.#canvas.paint(screen, changed),
      sound: (sound) => void speaker.play(sound),
      announce: (text) => page.announce(text),
      keep: async (recording) => download(game.rules.name, "keel", recording.slice()),
      page: {
        isHidden: () => document.hidden,
        // Any file, since iOS greys out those with an extension that it does not know.
        pickRecording: () => page.pick("", (file) => this.#watch(file)),
        exportSaves: async (text) => download(`${game.rules.name}-saves`, "json", text),
        importSaves: (use) => page.pick(".json", (file) => use(readSavesUpload(file))),
        shareLink: (parameters, text) => address.share(parameters, text),
        clearLink: () => address.clear(),
      },
    });
    this.#buttons = new Buttons(this.#app, page, this.#handleInput);
    this.#field = new Field(this.#app, page, this.#handleInput);
  }

  async run(): Promise<void> {
    const app = this.#app;
    await this.#storage.open(() => this.#guard(() => app.writes.round()));
    this.#followSize();
    await this.#guard(() => app.start());
    this.#listenToPlayer();
    this.#listenToDrops();
    this.#listenToLifecycle();
    this.#page.stage.focus();

    let last: number | undefined;
    const frame = (now: number): void => {
      void this.#guard(() => {
        app.frame(now - (last ?? now));
        last = now;
        this.#followScene();
        requestAnimationFrame(frame);
      });
    };
    requestAnimationFrame(frame);
  }

  /** Runs game code. The first error stops the game, and offers the recording so far. */
  async #guard(work: () => unknown): Promise<void> {
    if (this.#crashed) return;
    try {
      await work();
    } catch (error) {
      this.#crashed = true;
      this.#app.writes.close();
      const recording = this.#app.currentRecording();
      this.#page.showCrash(messageOf(error), recording && (() => this.#app.host.keep(recording)));
      console.error(error);
    }
  }

  /** Handles an input and updates the page at once, since the next key may come before the next frame. */
  readonly #handleInput = (work: () => void): void =>
    void this.#guard(() => {
      work();
      this.#followScene();
    });

  #followScene(): void {
    this.#field.refresh();
    if (this.#buttons.refresh()) this.#fit();
  }

  #listenToPlayer(): void {
    const app = this.#app;
    listenToKeys(app.input, this.#page.field, this.#handleInput);
    listenToPad(app, this.#page.pad, this.#handleInput);
    listenToPointer(app, this.#canvas, (report) =>
      this.#handleInput(() => {
        const { scene } = app;
        if (app.input.point(report) && app.scene === scene) this.#field.focus();
      }),
    );
  }

  #listenToLifecycle(): void {
    const app = this.#app;
    addEventListener("blur", () => this.#guard(() => app.interrupt(LOST_FOCUS)));
    // A phone may kill a hidden tab without another event, so this is the last reliable chance to save.
    document.addEventListener("visibilitychange", () =>
      this.#guard(() => {
        app.interrupt("the tab was hidden");
        app.writes.round();
      }),
    );
    // A page in the back/forward cache may return, or may be discarded without another event.
    addEventListener("pagehide", ({ persisted }) =>
      this.#guard(() => {
        if (!persisted) return app.close();
        app.interrupt("the page was left");
        app.recordings.storeCurrent({ mayResume: true });
        app.writes.round();
      }),
    );
    // A separate listener, so that the promises which the first one started have settled.
    addEventListener("pagehide", () => this.#storage.keepLastWrites());
  }

  #listenToDrops(): void {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      const file = event.dataTransfer?.files[0];
      if (file) this.#watch(file);
    });
  }

  #watch(file: File): void {
    readRecordingUpload(file).then(
      (bytes) => this.#app.watch(bytes),
      (error) => this.#app.notify(messageOf(error)),
    );
  }

  #followSize(): void {
    const refit = (): void => void this.#guard(() => this.#fit());
    const repaint = (): void => {
      this.#fitted = "";
      refit();
    };
    // Moving to a denser monitor changes the ratio without changing any size.
    const followRatio = (): void => {
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, {
        once: true,
      });
      refit();
    };
    this.#page.followTouch(refit);
    followRatio();
    new ResizeObserver(refit).observe(this.#page.stage);
    // Not every browser fires an event when it discards a hidden tab's canvas.
    this.#canvas.element.addEventListener("contextrestored", repaint);
    document.addEventListener("visibilitychange", () => document.hidden || repaint());
    matchMedia("(orientation: portrait)").addEventListener("change", () =>
      this.#guard(() => this.#app.touch && this.#app.interrupt("the screen was turned")),
    );
  }

  #fit(): void {
    const app = this.#app;
    const stage = this.#page.stage.getBoundingClientRect();
    const ratio = devicePixelRatio;
    const fitted = JSON.stringify([stage, ratio, app.touch]);
    if (fitted === this.#fitted) return;
    this.#fitted = fitted;
    const { cell, size } = gridFor(
      { width: stage.width * ratio, height: stage.height * ratio },
      ratio,
      this.#smallest,
    );
    const fingers = (pixels: number): number => Math.ceil((FINGER_PIXELS * ratio) / pixels - 1e-6);
    app.resize(size, app.touch ? { width: fingers(cell.width), height: fingers(cell.height) } : undefined);
    this.#canvas.fit({ cell, size: app.display.screen }, stage);
    // Draw now, or the canvas would be blank until the next frame.
    app.paint();
    app.display.present();
  }
}
