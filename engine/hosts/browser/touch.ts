import type { App } from "../../app/app.ts";
import { type Key, keyOf, MOVE_KEYS } from "../../app/input/keys.ts";
import type { TouchButton } from "../../app/scene.ts";
import { DIRECTIONS } from "../../grid/direction.ts";
import { add, type Page } from "./page.ts";

const MENU_BUTTONS: readonly TouchButton[] = [
  { label: "OK", key: "enter" },
  { label: "Back", key: "escape" },
];
/** Of the pad's width: a thumb resting this near the middle goes nowhere. */
const DEAD_ZONE = 0.1;

/** A direction pad and the top scene's buttons. They appear on a touch screen, and press ordinary keys. */
export class TouchControls {
  readonly #app: App;
  readonly #page: Page;
  #shown: readonly TouchButton[] = [];
  #held: Key | undefined;

  constructor(app: App, page: Page) {
    this.#app = app;
    this.#page = page;
    const { pad } = page;
    for (const turn of [7, 0, 1, 6, -1, 2, 5, 4, 3]) {
      add("span", { textContent: turn < 0 ? "" : "↑" }, pad).style.rotate = `${45 * turn}deg`;
    }
    pad.onpointerdown = (event) => {
      pad.setPointerCapture(event.pointerId);
      this.#steer(event);
    };
    pad.onpointermove = (event) =>
      pad.hasPointerCapture(event.pointerId) && app.scene?.steering && this.#steer(event);
    pad.onlostpointercapture = () => this.#hold(undefined);

    const reveal = (): void => document.body.classList.add("touch");
    if (matchMedia("(pointer: coarse)").matches) reveal();
    // After the tap, so that the picture does not move from under the finger.
    addEventListener(
      "click",
      (event) => event instanceof PointerEvent && event.pointerType === "touch" && reveal(),
    );
  }

  /** Follows the top scene. */
  refresh(): void {
    const app = this.#app;
    const buttons = app.scene?.buttons ?? MENU_BUTTONS;
    if (buttons === this.#shown) return;
    this.#shown = buttons;
    const urgent = app.scene?.steering !== undefined;
    this.#page.pad.classList.toggle("steers", urgent);
    this.#page.buttons.replaceChildren();
    for (const { label, key } of buttons) {
      // A fight cannot wait for the finger to lift. A menu must, since only a click may open a file picker.
      const button = add("button", { textContent: label, tabIndex: -1 }, this.#page.buttons);
      button.addEventListener(urgent ? "pointerdown" : "pointerup", () => app.press(keyOf(key)));
      // A screen reader activates a button with no pointer at all.
      button.onclick = ({ detail }) => detail === 0 && app.press(keyOf(key));
    }
  }

  #steer({ clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = this.#page.pad.getBoundingClientRect();
    const dx = (clientX - left) / width - 0.5;
    const dy = (clientY - top) / height - 0.5;
    const keys = this.#app.scene?.steering;
    const turns = Math.atan2(dx, -dy) / (2 * Math.PI) + 1;
    const heading = keys ? Math.round(turns * 8) % 8 : (Math.round(turns * 4) % 4) * 2;
    this.#hold(Math.hypot(dx, dy) < DEAD_ZONE ? undefined : (keys ?? MOVE_KEYS)[DIRECTIONS[heading]]?.[0]);
  }

  #hold(name: string | undefined): void {
    if (name === this.#held?.name) return;
    if (this.#held) this.#app.scene?.release?.(this.#held);
    this.#held = name === undefined ? undefined : { name, text: "", shift: false, id: "pad" };
    if (this.#held) this.#app.press(this.#held);
  }
}
