import { Camera } from "../../effects/camera.ts";
import type { Point } from "../../grid/direction.ts";
import type { Movement } from "../../grid/movement.ts";
import { type Cell, PALE, Screen, type Size, TAIL } from "../../screen/screen.ts";
import { GOLD, GREY } from "../../screen/widgets.ts";
import { clamp } from "../../util/clamp.ts";
import type { Selection } from "./selection.ts";

/** Draws the game's view at the first size that shows the selected cell. Failing that, or if `bare`, draws a map. */
export function drawPicture(
  screen: Screen,
  { cell, movement, level }: Selection,
  game: { readonly sizes: readonly Size[]; draw(screen: Screen): void },
  bare: boolean,
): void {
  for (const { width, height } of game.sizes) {
    const full = new Screen(width, height);
    // Draw it even when the plain map is shown, since this call also records the frame.
    game.draw(full);
    if (bare && cell) break;
    const { map, areaOf } = full.viewport ?? {};
    // A game may draw a copy of its map, but its levels often have one size.
    const sameMap = level
      ? map === level.map
      : map?.width === movement?.map.width && map?.height === movement?.map.height;
    const spot = cell ? sameMap && areaOf?.(cell) : { x: 0, y: 0 };
    if (!spot) continue;
    drawPart(screen, full, spot);
    return;
  }
  if (cell && movement) drawBareMap(screen, movement, cell);
}

function drawBareMap(screen: Screen, movement: Movement, focus: Point): void {
  const camera = new Camera(screen, movement.map, focus);
  for (const cell of camera.cells()) {
    if (movement.occupant(cell)) camera.draw(cell, "E", GOLD);
    else if (movement.thingsAt(cell).length > 0) camera.draw(cell, "e", PALE);
    else camera.draw(cell, movement.map.at(cell).solid ? "#" : ".", GREY);
  }
}

function drawPart(screen: Screen, full: Screen, middle: Cell): void {
  const left = clamp(middle.x - (screen.width >> 1), 0, full.width - screen.width);
  const top = clamp(middle.y - (screen.height >> 1), 0, full.height - screen.height);
  for (let y = 0; y < screen.height; y++) {
    for (let x = 0, at = (top + y) * full.width + left; x < screen.width; x++, at++)
      if (full.glyphs[at] !== TAIL) screen.text(x, y, full.glyphs[at], full.fg[at], full.bg[at]);
  }
  const { viewport } = full;
  if (!viewport) return;
  screen.showMap({
    ...viewport,
    cellAt: ({ x, y }) => viewport.cellAt({ x: x + left, y: y + top }),
    areaOf(cell) {
      const area = viewport.areaOf(cell);
      return area && { ...area, x: area.x - left, y: area.y - top };
    },
  });
}
