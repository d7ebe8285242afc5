import { Input } from "../input/input.ts";
import type { Size } from "../screen/screen.ts";
import { Display, type UiHost } from "./display.ts";
import type { Scene } from "./scene.ts";

/** The part of an `App` that widgets use: the open scenes, their display and their input. */
export abstract class SceneStack {
  /** @internal */
  readonly display: Display;
  /** @internal */
  readonly input: Input = new Input(this);
  /** @internal The `Play` that has run since the last frame or change of scene. A game's own scene may wrap it. */
  activePlay: Scene | undefined;
  abstract readonly warning: string | undefined;
  readonly #host: UiHost;
  readonly #queued = new Set<() => void>();
  #scenes: Scene[] = [];
  #interrupting = false;

  /** @internal */
  constructor(host: UiHost, smallest: Size | undefined) {
    this.#host = host;
    this.display = new Display(host, smallest);
  }

  /** Whether the player has a touch screen. If so, hints should name taps and buttons instead of keys. */
  get touch(): boolean {
    return this.#host.touch ?? false;
  }

  /** Whether the player's latest press was on a gamepad. If so, hints should name buttons: see `padLabel`. */
  get usingGamepad(): boolean {
    return this.input.usingGamepad;
  }

  /** The numbers of the gamepads that are plugged in, from 0. Each keeps its number until it is unplugged. */
  get gamepads(): readonly number[] {
    return this.input.gamepads.numbers;
  }

  /**
   * Ignores a quick second press of the key, spot or button that is being handled. Call it when a press changes what
   * the next one would do. A change of scene does this by itself.
   */
  ignoreDoublePress(): void {
    this.input.guard.blockLatest();
  }

  /** Opens `scene` over the current one, which is interrupted. */
  push(scene: Scene): void {
    this.interrupt("");
    this.setScenes([...this.#scenes, scene]);
  }

  /** Closes the top scene. Closing the last one quits. */
  pop(): void {
    const beneath = this.#scenes.slice(0, -1);
    if (beneath.length === 0) return void this.#host.quit?.();
    this.interrupt("");
    this.setScenes(beneath);
  }

  /** Shows a message along the bottom for a few seconds, or until the scene changes. */
  notify(text: string): void {
    this.display.notify(text);
    this.announce(text);
  }

  /** Says something to a screen reader. */
  announce(text: string): void {
    this.#host.announce?.(text);
  }

  /** @internal Calls `show` at the next frame, after any change of scene. The first one queued ends up on top. */
  showNextFrame(show: () => void): void {
    this.#queued.add(show);
  }

  /** @internal */
  get scene(): Scene | undefined {
    return this.#scenes.at(-1);
  }

  /** @internal The visible scenes, with the top one last. */
  get showing(): readonly Scene[] {
    const lowest = this.#scenes.findLastIndex((scene) => !scene.overlay);
    return this.#scenes.slice(Math.max(0, lowest));
  }

  /** @internal Rethrows `error` unless a visible scene handles it. The scenes close first, as they may throw again. */
  recover(error: unknown): unknown {
    const handler = [this.activePlay, ...this.showing].find((scene) => scene?.errorHandler)?.errorHandler;
    if (!handler) throw error;
    this.setScenes([]);
    return handler(error);
  }

  /** @internal */
  paint(): void {
    try {
      this.display.paint(this.showing, this.warning, this.usingGamepad);
    } catch (error) {
      this.recover(error);
      this.paint();
    }
  }

  /** @internal Hosts call this with the window's new size in cells. The next frame is drawn in full. */
  resize(window: Size, finger?: Size): void {
    this.display.resize(window, finger);
    this.input.losePointer();
    if (this.display.tooSmall) this.interrupt("the window was too small");
  }

  /** @internal `reason` is empty when the game itself changes the scene. */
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

  /** @internal */
  protected beginFrame(ms: number): void {
    this.display.update(ms);
    this.activePlay = undefined;
    if (this.scene) {
      for (const show of [...this.#queued].reverse()) show();
      this.#queued.clear();
    }
    this.input.update(ms);
  }

  /** @internal */
  protected setScenes(scenes: Scene[]): void {
    this.display.notify("");
    this.#scenes = scenes;
    this.activePlay = undefined;
  }
}
