import { type Cell, contains, type Screen, type Target } from "../screen/screen.ts";
import type { InputReceiver, Pointer } from "./receiver.ts";

/** A pointer event from a host. Clicks are derived from these. */
export interface PointerReport extends Pointer {
  readonly type: "move" | "down" | "up" | "wheel";
  readonly finger?: boolean;
}

interface Press {
  readonly scene: InputReceiver;
  readonly target: Target | undefined;
  readonly start: PointerReport;
  /** Where a dragging finger was last. Undefined until the drag begins. */
  dragged?: Cell;
}

/** Turns a host's reports into presses of targets, scrolling, and events for the scene. */
export class PointerTracker {
  #press: Press | undefined;

  /** Cancels the press in progress, and sends its scene an "up" event. */
  cancel(): void {
    const press = this.#press;
    this.#press = undefined;
    press?.scene.point?.({ type: "up", x: press.start.x, y: press.start.y, button: press.start.button });
  }

  /** `screen` has the scene's targets as they are now. Returns whether one was pressed. */
  handle(report: PointerReport, scene: InputReceiver, screen: Screen): boolean {
    const { finger, ...rest } = report;
    const cell = screen.viewport?.cellAt(report);
    const event = cell ? { ...rest, cell } : rest;
    if (this.#press?.scene !== scene) this.#press = undefined;
    if (event.type === "wheel") {
      scroll(scene, screen, event, 0, event.by ?? 0);
      return false;
    }
    const press = this.#press;
    const target = event.button === "left" ? find(screen, event, "press") : undefined;
    if (event.type === "down") this.#press = { scene, target, start: report };
    if (event.type === "move" && press?.start.finger) drag(press, screen, event);
    if (event.type === "up") this.#press = undefined;
    const clicked = event.type === "up" && press && !press.dragged && press.start.button === event.button;
    scene.point?.(event.type === "down" && target ? { ...event, taken: true } : event);
    if (clicked && target && press.target && sameArea(target, press.target)) {
      target.press?.();
      return true;
    }
    if (clicked && !press.target && !movedAway(press, event, screen))
      scene.point?.({ ...event, type: "click" });
    return false;
  }
}

function find(screen: Screen, cell: Cell, use: "press" | "scroll"): Target | undefined {
  return screen.targets.findLast((target) => target[use] && contains(target.area, cell));
}

/** Targets are recreated in each frame, so they are compared by position. */
function sameArea({ area: a }: Target, { area: b }: Target): boolean {
  return a.x === b.x && a.y === b.y && a.height === b.height;
}

/** Whether the pointer has left the spot where it went down. A finger gets some slack. */
function movedAway({ start }: Press, { x, y }: Cell, { finger }: Screen): boolean {
  const slack = (start.finger && finger) || { width: 0, height: 0 };
  return Math.abs(x - start.x) > slack.width >> 1 || Math.abs(y - start.y) > slack.height >> 1;
}

function drag(press: Press, screen: Screen, cell: Cell): void {
  if (!press.dragged && !movedAway(press, cell, screen)) return;
  const from = press.dragged ?? press.start;
  press.dragged = cell;
  scroll(press.scene, screen, press.start, from.x - cell.x, from.y - cell.y);
}

function scroll(scene: InputReceiver, screen: Screen, { x, y }: Cell, columns: number, rows: number): void {
  const target = find(screen, { x, y }, "scroll");
  if (target) target.scroll?.(columns, rows);
  else if (rows !== 0) scene.point?.({ type: "wheel", x, y, by: rows });
}
