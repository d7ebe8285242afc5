import { steers } from "../../../input/keys.ts";
import type { TouchButton } from "../../../input/receiver.ts";
import type { App } from "../../../runtime/app.ts";
import { type Scene, THUMBS } from "../../../ui/scene.ts";
import { add, type Page } from "../page.ts";
import { acceptsTap } from "./pointer.ts";

const MENU_BUTTONS: readonly TouchButton[] = [
  { label: "OK", key: "enter" },
  { label: "Back", key: "escape" },
];

/**
 * The top scene's touch buttons, which press ordinary keys. Under a dialog the large ones stay in place, disabled, so
 * that no choice appears beneath a thumb that is still tapping.
 */
export class Buttons {
  readonly #app: App;
  readonly #page: Page;
  readonly #guard: (work: () => void) => void;
  #scene: Scene | undefined;
  #shown: readonly TouchButton[] = [];

  constructor(app: App, page: Page, guard: (work: () => void) => void) {
    this.#app = app;
    this.#page = page;
    this.#guard = guard;
  }

  /** Shows the top scene's buttons. Returns whether the page's layout may have changed. */
  refresh(): boolean {
    const { scene, showing } = this.#app;
    const { main, bar } = this.#page;
    const buttons = scene?.buttons ?? MENU_BUTTONS;
    const same = (a: TouchButton, b?: TouchButton): boolean => a.key === b?.key && a.label === b.label;
    const unchanged =
      buttons.length === this.#shown.length && buttons.every((button, i) => same(button, this.#shown[i]));
    if (scene === this.#scene && unchanged) return false;
    [this.#scene, this.#shown] = [scene, buttons];

    const steered = showing.findLast(({ steering }) => steering);
    const live = steered !== undefined && steered === scene;
    const { classList } = document.body;
    classList.toggle("live", live);
    classList.toggle("covered", steered !== undefined && !live);
    classList.toggle("padded", steers(steered?.steering ?? {}) || classList.contains("classic"));
    main.replaceChildren();
    bar.replaceChildren();
    const thumbs = (steered?.buttons ?? []).slice(0, steered?.thumbs ?? THUMBS.usual);
    main.classList.toggle("many", thumbs.length > THUMBS.usual);
    for (const button of thumbs) this.#add(main, button, true).disabled = !live;
    for (const button of buttons.slice(live ? thumbs.length : 0)) this.#add(bar, button, false);
    return true;
  }

  /** An `instant` button acts on touch. The others act on release, so that sliding off cancels the press. */
  #add(parent: Element, { label, key }: TouchButton, instant: boolean): HTMLButtonElement {
    const app = this.#app;
    const scene = this.#scene;
    const button = add("button", { textContent: label, tabIndex: -1 }, parent);
    let finger: number | undefined;
    const hold = (id: number | undefined): void => {
      finger = id;
      button.classList.toggle("down", id !== undefined);
    };
    const press = (): void =>
      this.#guard(() => {
        if (app.scene === scene && !button.disabled) app.input.pressButton(key);
      });
    const inside = ({ clientX: x, clientY: y }: PointerEvent): boolean => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      return x >= left && x <= right && y >= top && y <= bottom;
    };
    button.onpointerdown = (event) => {
      if (!acceptsTap(app, event) || event.button !== 0) return;
      hold(event.pointerId);
      if (instant) press();
    };
    button.onpointermove = (event) => event.pointerId === finger && !inside(event) && hold(undefined);
    button.onpointerup = (event) => {
      if (event.pointerId !== finger) return;
      hold(undefined);
      if (!instant && inside(event)) press();
    };
    button.onpointercancel = button.onpointerleave = ({ pointerId }) =>
      pointerId === finger && hold(undefined);
    button.oncontextmenu = (event) => event.preventDefault();
    // A screen reader activates a button with no pointer at all.
    button.onclick = (event) => event.detail === 0 && !event.pointerType && press();
    return button;
  }
}
