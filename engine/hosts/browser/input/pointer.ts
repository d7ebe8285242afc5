import type { PointerReport } from "../../../input/pointer.ts";
import type { App } from "../../../runtime/app.ts";
import type { Canvas } from "../canvas.ts";
import { FINGER_PIXELS } from "../grid.ts";

const BUTTONS = ["left", "middle", "right"] as const;
/** The bit of each button in `event.buttons`. */
const BITS = [1, 4, 2];
/** A notch of a wheel is about 100 pixels, or 3 lines. */
const PIXELS_PER_ROW = 40;

/** Whether to accept this tap or click. See `PressGuard`. */
export function acceptsTap(app: App, { clientX, clientY }: PointerEvent): boolean {
  return app.input.acceptsTap({ x: clientX, y: clientY }, { width: FINGER_PIXELS, height: FINGER_PIXELS });
}

/** Calls `point` for the mouse, and for one finger at a time, over the canvas. */
export function listenToPointer(app: App, canvas: Canvas, point: (report: PointerReport) => void): void {
  const { element } = canvas;
  let down: number | undefined;
  let pendingRows = 0;
  const report = (type: "move" | "down" | "up", event: PointerEvent): void =>
    point({
      ...canvas.cellAt(event),
      type,
      button: type === "move" ? undefined : BUTTONS[event.button],
      finger: event.pointerType === "touch",
    });
  element.onpointerdown = (event) => {
    if (!acceptsTap(app, event)) return;
    down = event.pointerId;
    report("down", event);
  };
  element.onpointermove = (event) => {
    // A second button that changes while the first is down fires only a move event.
    if (event.pointerType === "mouse" && event.button >= 0)
      report(event.buttons & BITS[event.button] ? "down" : "up", event);
    else if (event.pointerType !== "touch" || event.pointerId === down) report("move", event);
  };
  element.onpointerup = (event) => {
    if (event.pointerId !== down) return;
    down = undefined;
    report("up", event);
  };
  element.onpointerleave = element.onpointercancel = ({ pointerId }) => {
    if ((down ?? pointerId) === pointerId) app.input.losePointer();
  };
  // These would take the focus from a text field, and cover the game with a menu.
  element.onmousedown = element.oncontextmenu = (event: MouseEvent) => {
    event.preventDefault();
    window.focus();
  };
  element.onwheel = (event) => {
    // With Ctrl it is the browser's zoom.
    if (event.ctrlKey) return;
    event.preventDefault();
    pendingRows += event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY / PIXELS_PER_ROW : event.deltaY;
    const by = Math.trunc(pendingRows);
    pendingRows -= by;
    if (by !== 0) point({ ...canvas.cellAt(event), type: "wheel", by });
  };
}
