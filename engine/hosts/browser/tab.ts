import { type AnyGame, App } from "../../app/app.ts";
import { keyOf } from "../../app/input/keys.ts";
import { messageOf } from "../../core/errors.ts";
import { Canvas } from "./canvas.ts";
import { readKey } from "./keyboard.ts";
import { OpenTabs } from "./open-tabs.ts";
import { Page } from "./page.ts";
import { browserShelf } from "./shelf.ts";
import { browserStorage } from "./storage.ts";
import { TouchControls } from "./touch.ts";
import { download, readRecordingUpload, readSavesUpload, shareLink } from "./transfer.ts";

/** The keys that still go to the scene while a text field has the focus. */
const FIELD_EXITS = ["enter", "escape", "up", "down"];

/** One game in a browser tab. */
export class Tab {
  readonly #app: App;
  readonly #page: Page;
  readonly #canvas = new Canvas();
  readonly #tabs = new OpenTabs();
  readonly #touch: TouchControls;
  #crashed = false;

  constructor(game: AnyGame) {
    const page = new Page(game.title);
    const stillness = matchMedia("(prefers-reduced-motion: reduce)");
    this.#page = page;
    page.stage.append(this.#canvas.element);
    this.#app = new App(game, {
      storage: browserStorage(game.rules.name, this.#tabs),
      ...browserShelf(game.rules.name),
      get calm() {
        return stillness.matches;
      },
      draw: (screen, changed) => this.#canvas.paint(screen, changed),
      announce: (text) => page.announce(text),
      keep: async (recording) => download(game.rules.name, "keel", recording.slice()),
      pickRecording: () => page.pick(".keel", (file) => this.#watch(file)),
      exportSaves: async (text) => download(`${game.rules.name}-saves`, "json", text),
      importSaves: (use) => page.pick(".json", (file) => use(readSavesUpload(file))),
      shareLink,
    });
    this.#touch = new TouchControls(this.#app, page);
  }

  async run(): Promise<void> {
    const app = this.#app;
    await this.#tabs.join();
    await this.#guard(() => app.start());
    this.#listenToKeys();
    this.#listenToDrops();
    this.#listenToLife();
    this.#followSize();
    this.#canvas.element.onclick = (event) => {
      const { x, y } = this.#canvas.cellAt(event);
      void this.#guard(() => app.click(x, y));
    };
    this.#page.stage.focus();

    let last: number | undefined;
    const frame = (now: number): void => {
      void this.#guard(() => {
        app.frame(now - (last ?? now));
        last = now;
        this.#touch.refresh();
        this.#syncField();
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
      this.#app.upkeep.close();
      const recording = this.#app.salvage();
      this.#page.showCrash(messageOf(error), recording && (() => this.#app.host.keep(recording)));
      console.error(error);
    }
  }

  #listenToKeys(): void {
    const app = this.#app;
    const { field } = this.#page;
    addEventListener("keydown", (event) => {
      const key = readKey(event);
      if (!key || this.#crashed || (event.target === field && !FIELD_EXITS.includes(key.name))) return;
      event.preventDefault();
      // A held Enter must not run through screen after screen.
      if (event.repeat && (key.name === "enter" || key.name === "escape")) return;
      void this.#guard(() => app.press(key));
      this.#syncField();
    });
    // Whatever is held with it by now, a key that comes up is released.
    addEventListener("keyup", ({ code, key }) =>
      app.scene?.release?.({ ...keyOf(key), id: code || key.toLowerCase() }),
    );
    field.oninput = () => app.scene?.field?.change(field.value);
  }

  #syncField(): void {
    const { field, stage } = this.#page;
    const wanted = this.#app.scene?.field;
    if (wanted && field.value !== wanted.value) field.value = wanted.value;
    if (field.hidden === !wanted) return;
    field.hidden = !wanted;
    field.placeholder = wanted?.label ?? "";
    // A phone's keyboard would cover the game, so there the player taps the field first.
    if (!wanted) stage.focus();
    else if (!document.body.classList.contains("touch")) field.focus();
  }

  #listenToLife(): void {
    const app = this.#app;
    addEventListener("blur", () => this.#guard(() => app.interrupt("the window lost focus")));
    // A phone may end a hidden tab with no further word, so this is the last sure chance to save.
    document.addEventListener("visibilitychange", () =>
      this.#guard(() => {
        app.interrupt("the tab was hidden");
        app.upkeep.round();
      }),
    );
    // A page that the browser keeps for its Back button may come back, or be dropped with no further word.
    addEventListener("pagehide", ({ persisted }) =>
      this.#guard(() => {
        if (!persisted) return app.close();
        app.interrupt("the page was left");
        app.shelve(true);
      }),
    );
    addEventListener("storage", () => this.#guard(() => app.upkeep.round()));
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
    const { stage } = this.#page;
    const { element } = this.#canvas;
    const fit = (): void => {
      const { left, top, width, height } = stage.getBoundingClientRect();
      this.#canvas.fit(width, height);
      // Centred on a whole device pixel, or the browser would resample every glyph.
      const ratio = devicePixelRatio;
      const offset = (start: number, room: number, pixels: number): string =>
        `${Math.ceil((start + room / 2) * ratio - pixels / 2) / ratio - start}px`;
      element.style.left = offset(left, width, element.width);
      element.style.top = offset(top, height, element.height);
      this.#app.repaint();
    };
    // Moving to a denser monitor changes the ratio without changing any size.
    const followRatio = (): void => {
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, {
        once: true,
      });
      fit();
    };
    new ResizeObserver(fit).observe(stage);
    followRatio();
  }
}
