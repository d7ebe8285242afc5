import { clamp } from "../../core/clamp.ts";
import { Camera } from "../../effects/camera.ts";
import type { Point } from "../../grid/direction.ts";
import type { Movement } from "../../grid/movement.ts";
import { type Cell, PALE, Screen, type Size, TAIL } from "../../screen/screen.ts";
import { GOLD, GREY } from "../../screen/widgets.ts";
import type { Selection } from "./selection.ts";

/**
 * Fills `screen` with the game's own picture. The bare map stands in if it is asked for, or if the game
 * does not show the picked cell through a `Camera`.
 */
export function drawPicture(
  screen: Screen,
  { cell, movement }: Selection,
  game: { readonly smallest: Size; draw(screen: Screen): void },
  bare: boolean,
): void {
  // The game is promised its smallest size, so in less room it is cropped.
  const { width, height } = game.smallest;
  const full = new Screen(Math.max(width, screen.width), Math.max(height, screen.height));
  game.draw(full);
  const { viewport } = full;
  const sameMap =
    viewport?.map.width === movement?.$map.width && viewport?.map.height === movement?.$map.height;
  const spot = cell && sameMap ? viewport?.areaOf(cell) : undefined;
  if (cell && movement && (bare || !spot)) drawBareMap(screen, movement, cell);
  else drawPart(screen, full, spot ?? { x: 0, y: 0 });
}

function drawBareMap(screen: Screen, movement: Movement, focus: Point): void {
  const camera = new Camera(screen, movement.$map, focus);
  for (const cell of camera.cells()) {
    if (movement.occupant(cell)) camera.draw(cell, "E", GOLD);
    else if (movement.thingsAt(cell).length > 0) camera.draw(cell, "e", PALE);
    else camera.draw(cell, movement.$map.at(cell).solid ? "#" : ".", GREY);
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
