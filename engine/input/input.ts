import type { Cell, Screen, Size } from "../screen/screen.ts";
import { padKeysIn } from "./gamepad-keys.ts";
import { Gamepads } from "./gamepads.ts";
import { type Key, keyOf, nameOf } from "./keys.ts";
import { type PointerReport, PointerTracker } from "./pointer.ts";
import { type Press, PressGuard } from "./press-guard.ts";
import type { InputReceiver } from "./receiver.ts";
import { editFor, insert } from "./text-editing.ts";

/** After this many ignored presses in a row, the player is told why nothing happens. */
const IGNORED_BEFORE_ADVICE = 3;

interface InputContext {
  readonly scene: InputReceiver | undefined;
  readonly display: { readonly screen: Screen; readonly tooSmall: boolean; mouse: Cell | undefined };
  paint(): void;
  recover(error: unknown): unknown;
  notify(text: string): void;
  interrupt(reason: string): void;
}

/** Passes keys, gamepads, pasted text and the pointer from a host to the top scene. */
export class Input {
  readonly guard = new PressGuard();
  readonly gamepads = new Gamepads({
    press: (key) => this.gamepadsMuted || this.press(key),
    release: (key) => this.release(key),
    pluggedIn: () => {
      this.usingGamepad = true;
    },
    unplugged: () => {
      this.usingGamepad = false;
      this.#app.interrupt("a gamepad was unplugged");
    },
  });
  /** Whether the latest press was on a gamepad. */
  usingGamepad = false;
  /** While this is set, what is pressed on a gamepad is not for the game. */
  gamepadsMuted = false;
  readonly #app: InputContext;
  readonly #pointer = new PointerTracker();
  /** The keys that are down, by id. Only hosts that report releases fill it. */
  readonly #held = new Map<string, Key>();
  /** The top scene, as the guard last knew it. */
  #scene: InputReceiver | undefined;
  #ignored = 0;

  constructor(app: InputContext) {
    this.#app = app;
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
    this.#followScene(false);
    this.guard.update(ms);
  }

  /** Whether a host with no key-up should wait to see if this press is the first repeat of a held key. */
  mayBeUnwantedRepeat(pressed: Key): boolean {
    const key = this.#named(pressed);
    this.#followScene(false);
    if (this.#editFor(key) || this.guard.blocks({ key })) return false;
    return this.guard.isLeftOver({ key }) || this.#actsOnce(key);
  }

  press(pressed: Key): void {
    if (pressed.id !== undefined) this.#held.set(pressed.id, pressed);
    this.usingGamepad = pressed.pad !== undefined;
    const key = this.#named(pressed);
    const edit = this.#editFor(key);
    if (edit) this.#type(edit);
    else if (this.#accepts({ key }) && !(key.repeat && this.#actsOnce(key)))
      this.#dispatch((scene) => scene.key(key));
  }

  release(key: Key): void {
    if (key.id !== undefined) this.#held.delete(key.id);
    this.#app.scene?.release?.(this.#named(key));
  }

  /** Presses and releases the key of a touch button, whose tap has been through `acceptsTap`. */
  pressButton(name: string): void {
    const key = { ...keyOf(name), id: "button" };
    this.#dispatch(this.#editFor(key) ?? ((scene) => scene.key(key)));
    this.release(key);
  }

  unknownKey(): void {
    this.#dispatch((scene) => scene.unknownKey?.());
  }

  /** Pasted text goes to the scene's field, if it has one. It is never treated as keys. */
  paste(text: string): void {
    this.#type(({ field }) => field && insert(field, text));
  }

  /** Call it with what a host's own text input now holds. */
  changeField(value: string, caret: number): void {
    this.#type(({ field }) => field?.change(value, caret));
  }

  /** Whether to act on a tap or click. Taps within `near` of each other are on the same spot. */
  acceptsTap({ x, y }: Cell, { width, height }: Size): boolean {
    this.usingGamepad = false;
    return this.#accepts({
      spot: { x: x - width, y: y - height, width: 2 * width + 1, height: 2 * height + 1 },
    });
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

  #accepts(press: Press): boolean {
    this.#followScene(false);
    const accepted = this.guard.accepts(press);
    if (accepted) this.#ignored = 0;
    else if (!press.key?.repeat && ++this.#ignored === IGNORED_BEFORE_ADVICE)
      this.#app.notify("Stop pressing for a moment, and then choose.");
    return accepted;
  }

  /** Typing is never ignored, and counts as a press of some other key. */
  #type(edit: (scene: InputReceiver) => void): void {
    this.#accepts({});
    this.#dispatch(edit);
  }

  #actsOnce(key: Key): boolean {
    return this.#app.scene?.once?.(key) ?? (key.name === "enter" || key.name === "escape");
  }

  #editFor(key: Key): (() => void) | undefined {
    const field = this.#app.scene?.field;
    return field && editFor(field, key);
  }

  #followScene(byPlayer: boolean): void {
    const { scene } = this.#app;
    if (scene === this.#scene) return;
    if (byPlayer) this.guard.changedByPlayer(this.#scene?.steering, scene);
    else this.guard.changedByItself(this.#scene?.steering, scene);
    this.#scene = scene;
  }

  #named(key: Key): Key {
    const { scene } = this.#app;
    if (key.pad !== undefined)
      return { ...key, button: key.name, name: (scene && padKeysIn(scene).get(key.name)) ?? key.name };
    const { steering, buttons = [] } = scene ?? {};
    const offered = (name?: string): boolean => buttons.some((button) => button.key === name);
    if (offered(key.name)) return key;
    // On AZERTY the row of digits types them only with Shift.
    const digit = /\d/.exec(key.place ?? "")?.[0];
    return { ...key, name: digit && offered(digit) ? digit : nameOf(key, steering) };
  }

  #dispatch<T>(act: (scene: InputReceiver) => T): T | undefined {
    const { scene, display } = this.#app;
    if (!scene || display.tooSmall) return undefined;
    const enterDoes = (): string | undefined => scene.buttons?.find(({ key }) => key === "enter")?.label;
    this.#followScene(false);
    try {
      const [before, result] = [enterDoes(), act(scene)];
      if (this.#app.scene === scene && enterDoes() !== before) this.guard.blockLatest();
      return result;
    } catch (error) {
      return void this.#app.recover(error);
    } finally {
      this.#followScene(true);
    }
  }
}
