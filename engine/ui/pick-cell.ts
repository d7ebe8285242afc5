import { neighbor, type Point } from "../grid/direction.ts";
import { directionOf, MOVE_KEYS } from "../input/keys.ts";
import type { Area, Color, Screen } from "../screen/screen.ts";
import { wrap } from "../screen/text.ts";
import { GOLD, HIGHLIGHT, keyBar } from "../screen/widgets.ts";
import type { SceneStack } from "./scene-stack.ts";

/** The options of `pickCell`. */
export interface CellPicker {
  /** The cursor starts on the first of these, and Tab goes on to the next. */
  readonly targets: readonly Point[];
  /** The text to show for the cell under the cursor. */
  describe(cell: Point): string;
  /** The cells to light around it, such as those that a blast would reach. */
  area?(cell: Point): readonly Point[];
  /** Whether `cell` can be picked. The default is any. */
  allows?(cell: Point): boolean;
  /** Called after the cursor has closed. Without it, the player can only look. */
  pick?(cell: Point): void;
}

const CURSOR: Color = 0x005faf;
const AREA: Color = 0x873c00;

/**
 * Pauses the scene beneath, and opens a cursor on the map that its `Camera` shows. Keys or the mouse move it.
 * A finger taps once to move it, and again to pick.
 */
export function pickCell(app: SceneStack, picker: CellPicker): void {
  const { targets, pick } = picker;
  const keys = app.scene?.steering ?? MOVE_KEYS;
  app.paint();
  const { viewport } = app.display.screen;
  if (!viewport) throw new Error("There is no map to pick a cell on: draw it through a Camera.");
  const shown = (cell: Point): boolean => {
    const { areaOf, cellAt } = app.display.screen.viewport ?? viewport;
    const area = areaOf(cell);
    return area !== undefined && cellAt(area) !== undefined;
  };
  const stops = targets.filter(shown);
  let cursor = stops[0] ?? viewport.focus;
  const isAt = ({ x, y }: Point): boolean => x === cursor.x && y === cursor.y;
  const allowed = (): boolean => picker.allows?.(cursor) ?? true;
  const move = (cell: Point): void => {
    if (isAt(cell) || !shown(cell)) return;
    cursor = cell;
    app.announce(picker.describe(cell));
  };
  const next = (): void => move(stops[(stops.findIndex(isAt) + 1) % stops.length] ?? cursor);
  const close = (): void => app.pop();
  const choose = (): void => {
    if (!allowed()) return;
    close();
    pick?.(cursor);
  };
  app.push({
    overlay: true,
    buttons: [
      ...(pick ? [{ label: "OK", key: "enter" }] : []),
      { label: "Next", key: "tab" },
      { label: "Back", key: "escape" },
    ],
    key({ name }) {
      const direction = directionOf(keys, name) ?? directionOf(MOVE_KEYS, name);
      if (name === "escape") close();
      else if (name === "enter") choose();
      else if (name === "tab") next();
      else if (direction) move(neighbor(cursor, direction));
    },
    point({ type, button, cell }) {
      if (type === "click" && button === "right") close();
      else if (cell && type === "click" && isAt(cell)) pick && choose();
      else if (cell && (type === "click" || (type === "move" && app.display.mouse))) move(cell);
    },
    draw(screen) {
      // The window may have shrunk.
      if (!shown(cursor)) cursor = viewport.focus;
      for (const cell of allowed() ? (picker.area?.(cursor) ?? []) : []) {
        const area = highlight(screen, cell, AREA);
        if (area && !isAt(cell)) drawMarker(screen, area.x, area.y, "+");
      }
      drawCursor(screen, cursor);
      const lines = wrap(picker.describe(cursor), screen.width);
      const top = screen.height - 1 - lines.length;
      screen.fill({ x: 0, y: top, width: screen.width, height: lines.length + 1 }, HIGHLIGHT);
      for (const [row, line] of lines.entries()) screen.text(0, top + row, line, 0xffffff);
      if (app.touch) return;
      const hints = [["Esc back", close], "Arrows move", ["Tab next", next]] as const;
      keyBar(screen, pick && allowed() ? [["Enter choose", choose], ...hints] : hints);
    },
  });
  app.announce(picker.describe(cursor));
}

/** Marks a cell of the map on the whole `screen`. */
export function drawCursor(screen: Screen, cell: Point): void {
  const area = highlight(screen, cell, CURSOR);
  if (!area) return;
  drawMarker(screen, area.x - 1, area.y, "[");
  drawMarker(screen, area.x + area.width, area.y, "]");
}

/** Draws a marker that shows without colour. It never covers a letter, which may be a creature. */
function drawMarker(screen: Screen, x: number, y: number, glyph: string): void {
  if (!/[\p{L}@]/u.test(screen.glyphs[y * screen.width + x] ?? "")) screen.text(x, y, glyph, GOLD);
}

/** Sets the background of a map cell, and returns its area on the screen if it is visible. */
function highlight(screen: Screen, cell: Point, color: Color): Area | undefined {
  const area = screen.viewport?.areaOf(cell);
  if (!area?.width || !area.height) return undefined;
  const start = area.y * screen.width + area.x;
  screen.bg.fill(color, start, start + area.width);
  return area;
}
