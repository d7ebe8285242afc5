import type { Cell, Screen, Size } from "../screen/screen.ts";
import { type Key, keyOf, nameOf, TOUCH_BUTTON } from "./keys.ts";
import { type PointerReport, PointerTracker } from "./pointer.ts";
import type { InputReceiver } from "./receiver.ts";
import { TapGuard } from "./tap-guard.ts";
import { editFor, insert } from "./text-editing.ts";

/** A key counts as being mashed for this long after it is pressed. */
export const KEY_REST_MS = 400;

interface InputContext {
  readonly scene: InputReceiver | undefined;
  readonly display: { readonly screen: Screen; readonly tooSmall: boolean; mouse: Cell | undefined };
  paint(): void;
  recover(error: unknown): unknown;
}

/** Passes keys, pasted text and the pointer from a host to the top scene. */
export class Input {
  readonly #app: InputContext;
  readonly #pointer = new PointerTracker();
  /** The sum of the frames' times, in milliseconds. */
  #now = 0;
  /** The latest few keys, with the time of each. */
  readonly #pressed: [name: string, at: number][] = [];
  /** The keys that are down, by id. Only hosts that report releases fill it. */
  readonly #held = new Map<string, Key>();
  /** The key that opened the top scene. */
  #opener: string | undefined;
  #dispatching = false;
  readonly #taps = new TapGuard();

  constructor(app: InputContext) {
    this.#app = app;
  }

  get mashed(): string[] {
    return this.#pressed.filter(([, at]) => this.#now - at < KEY_REST_MS).map(([name]) => name);
  }

  /** The keys that are down, the latest last. */
  get held(): Key[] {
    return [...this.#held.values()].map((key) => this.#named(key));
  }

  /** Forgets the held keys, since the window will not receive their releases. */
  loseKeys(): void {
    this.#held.clear();
  }

  update(ms: number): void {
    this.#now += ms;
  }

  sceneChanged(): void {
    if (!this.#dispatching) this.#taps.sceneAppeared(this.#now);
    else this.#taps.sceneOpened(this.#now, this.#app.scene?.overlay ?? false);
  }

  /** Whether the repeats of a held key are to be dropped. */
  actsOnce(pressed: Key): boolean {
    const { scene } = this.#app;
    if (scene?.field && editFor(scene.field, pressed)) return false;
    const key = this.#named(pressed);
    return (
      key.name === this.#opener || (scene?.once?.(key) ?? (key.name === "enter" || key.name === "escape"))
    );
  }

  press(pressed: Key): void {
    if (pressed.id !== undefined) this.#held.set(pressed.id, pressed);
    if (pressed.repeat && this.actsOnce(pressed)) return;
    const key = this.#named(pressed);
    this.#pressed.push([key.name, this.#now]);
    if (this.#pressed.length > 16) this.#pressed.shift();
    this.#dispatch((scene) => {
      const edit = scene.field && editFor(scene.field, key);
      if (edit) edit();
      else scene.key(key);
      this.#opener = this.#app.scene === scene ? undefined : key.name;
    });
  }

  release(key: Key): void {
    if (key.id !== undefined) this.#held.delete(key.id);
    this.#app.scene?.release?.(this.#named(key));
  }

  pressButton(name: string): void {
    const key = { ...keyOf(name), id: TOUCH_BUTTON };
    this.press(key);
    this.release(key);
  }

  unknownKey(): void {
    this.#dispatch((scene) => scene.unknownKey?.());
  }

  /** Pasted text goes to the scene's field, if it has one. It is never treated as keys. */
  paste(text: string): void {
    this.#dispatch(({ field }) => field && insert(field, text));
  }

  /** Whether to accept a tap or click at `spot`. See `TapGuard`. */
  acceptsTap(spot: Cell, near: Size): boolean {
    return this.#taps.allows(spot, near, this.#now, this.#app.scene?.steering !== undefined);
  }

  /** Returns whether a target was pressed. */
  point(report: PointerReport): boolean {
    const app = this.#app;
    app.display.mouse = report.finger ? undefined : { x: report.x, y: report.y };
    // The scene may have changed since the last frame, and its targets with it.
    if (report.type !== "move") app.paint();
    return this.#dispatch((scene) => this.#pointer.handle(report, scene, app.display.screen)) ?? false;
  }

  /** Call it when the pointer leaves the screen, or the screen changes size. */
  losePointer(): void {
    this.#app.display.mouse = undefined;
    this.#pointer.cancel();
  }

  #named(key: Key): Key {
    const { steering, buttons = [] } = this.#app.scene ?? {};
    const offered = (name?: string): boolean => buttons.some((button) => button.key === name);
    if (offered(key.name)) return key;
    // On AZERTY the row of digits types them only with Shift.
    const digit = /\d/.exec(key.place ?? "")?.[0];
    return { ...key, name: digit && offered(digit) ? digit : nameOf(key, steering) };
  }

  #dispatch<T>(act: (scene: InputReceiver) => T): T | undefined {
    const { scene, display } = this.#app;
    if (!scene || display.tooSmall) return undefined;
    this.#dispatching = true;
    try {
      return act(scene);
    } catch (error) {
      return void this.#app.recover(error);
    } finally {
      this.#dispatching = false;
    }
  }
}
