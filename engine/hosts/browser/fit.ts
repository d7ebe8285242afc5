import type { App } from "../../runtime/app.ts";
import type { Canvas } from "./canvas.ts";
import { FINGER_PIXELS, gridFor, tileGridFor } from "./grid.ts";
import type { Guard, Page } from "./page.ts";
import type { TileChoice } from "./tiles/choice.ts";

/** Keeps the screen and the canvas fitted to the stage. Returns a function that fits them at once. */
export function fitToWindow(
  app: App,
  page: Page,
  canvas: Canvas,
  tiles: TileChoice | undefined,
  guard: Guard,
): () => void {
  /** The stage and the pixel ratio that the canvas was last made for. */
  let fitted = "";
  let wasCramped = false;
  const fit = (): void => {
    const stage = page.stage.getBoundingClientRect();
    const ratio = devicePixelRatio;
    const wanted = JSON.stringify([stage, ratio, app.touch, tiles?.on]);
    if (wanted === fitted) return;
    fitted = wanted;
    const room = { width: stage.width * ratio, height: stage.height * ratio };
    const { smallest } = app.game;
    const tileGrid = tiles?.on ? tileGridFor(room, ratio, smallest, tiles.tileset.cell) : undefined;
    const tileset = tileGrid && tiles?.tileset;
    const { cell, size } = tileGrid ?? gridFor(room, ratio, smallest);
    const cramped = tiles?.on === true && !tileGrid;
    if (cramped && !wasCramped) app.showNextFrame(() => app.notify("The window is too small for tiles."));
    wasCramped = cramped;
    app.display.sprites = tileset?.sprites;
    const fingers = (pixels: number): number => Math.ceil((FINGER_PIXELS * ratio) / pixels - 1e-6);
    app.resize(size, app.touch ? { width: fingers(cell.width), height: fingers(cell.height) } : undefined);
    canvas.fit({ cell, size: app.display.screen }, stage, tileset);
    // Draw now, or the canvas would be blank until the next frame.
    app.paint();
    app.display.present();
  };
  const refit = (): void => guard(fit);
  const repaint = (): void => {
    fitted = "";
    refit();
  };
  // Moving to a denser monitor changes the ratio without changing any size.
  const followRatio = (): void => {
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", followRatio, { once: true });
    refit();
  };
  if (tiles) tiles.changed = refit;
  page.followTouch(refit);
  followRatio();
  new ResizeObserver(refit).observe(page.stage);
  // Not every browser fires an event when it discards a hidden tab's canvas.
  canvas.element.addEventListener("contextrestored", repaint);
  document.addEventListener("visibilitychange", () => document.hidden || repaint());
  matchMedia("(orientation: portrait)").addEventListener("change", () =>
    guard(() => app.touch && app.interrupt("the screen was turned")),
  );
  return fit;
}
