import { DIRECTIONS } from "../../../grid/direction.ts";
import { type Key, keyFor, MOVE_KEYS } from "../../../input/keys.ts";
import type { App } from "../../../runtime/app.ts";
import { add, type Guard } from "../page.ts";

/** A touch this near the middle, as a fraction of the pad's width, selects no direction. */
const DEAD_ZONE = 0.1;

/** Makes `pad` a direction pad, which holds down ordinary keys. */
export function listenToTouchPad(app: App, pad: HTMLElement, guard: Guard): void {
  let held: Key | undefined;
  const hold = (name: string | undefined): void => {
    if (name === held?.name) return;
    if (held) app.input.release(held);
    held = name ? { name, text: "", shift: false, id: "pad" } : undefined;
    if (held) app.input.press(held);
  };
  const steer = ({ clientX, clientY }: PointerEvent): void => {
    const { left, top, width, height } = pad.getBoundingClientRect();
    const dx = (clientX - left) / width - 0.5;
    const dy = (clientY - top) / height - 0.5;
    const keys = app.scene?.steering;
    const turns = Math.atan2(dx, -dy) / (2 * Math.PI) + 1;
    const direction = DIRECTIONS[keys ? Math.round(turns * 8) % 8 : (Math.round(turns * 4) % 4) * 2];
    hold(Math.hypot(dx, dy) < DEAD_ZONE ? undefined : keyFor(keys ?? MOVE_KEYS, direction));
  };
  for (const turn of [7, 0, 1, 6, -1, 2, 5, 4, 3])
    add("span", { textContent: turn < 0 ? "" : "↑" }, pad).style.rotate = `${45 * turn}deg`;
  pad.onpointerdown = (event) => {
    pad.setPointerCapture(event.pointerId);
    guard(() => steer(event));
  };
  pad.onpointermove = (event) =>
    pad.hasPointerCapture(event.pointerId) && app.scene?.steering && guard(() => steer(event));
  pad.onlostpointercapture = () => guard(() => hold(undefined));
  pad.oncontextmenu = (event) => event.preventDefault();
}
