import { steers } from "../../../input/keys.ts";
import { MENU_BUTTONS, type TouchButton } from "../../../input/receiver.ts";
import type { App } from "../../../runtime/app.ts";
import { type Scene, THUMBS } from "../../../ui/scene.ts";
import { add, type Guard, type Page } from "../page.ts";
import { acceptsTap } from "./pointer.ts";

/**
 * Returns a function that shows the top scene's touch buttons, and says whether the page's layout may have changed.
 * Under a dialog the large ones stay, disabled, so that no choice appears beneath a thumb.
 */
export function touchButtons(app: App, { main, bar }: Page, guard: Guard): () => boolean {
  let shown: { readonly scene?: Scene; readonly labels?: string } = {};
  return () => {
    const { scene, showing } = app;
    const buttons = scene?.buttons ?? MENU_BUTTONS;
    const labels = JSON.stringify(buttons.map(({ key, label }) => [key, label]));
    if (scene === shown.scene && labels === shown.labels) return false;
    shown = { scene, labels };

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
    for (const button of thumbs) addButton(app, main, button, guard, true).disabled = !live;
    for (const button of buttons.slice(live ? thumbs.length : 0)) addButton(app, bar, button, guard, false);
    return true;
  };
}

/** An `instant` button acts on touch. The others act on release, so that sliding off cancels the press. */
function addButton(
  app: App,
  parent: Element,
  { label, key }: TouchButton,
  guard: Guard,
  instant: boolean,
): HTMLButtonElement {
  const { scene } = app;
  const button = add("button", { textContent: label, tabIndex: -1 }, parent);
  let finger: number | undefined;
  const hold = (id: number | undefined): void => {
    finger = id;
    button.classList.toggle("down", id !== undefined);
  };
  const press = (): void =>
    guard(() => {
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
  button.onpointercancel = button.onpointerleave = ({ pointerId }) => pointerId === finger && hold(undefined);
  button.oncontextmenu = (event) => event.preventDefault();
  // A screen reader activates a button with no pointer at all.
  button.onclick = (event) => event.detail === 0 && !event.pointerType && press();
  return button;
}
