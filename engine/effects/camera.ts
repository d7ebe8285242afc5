import type { Point } from "../grid/direction.ts";
import type { Color, Screen, Size } from "../screen/screen.ts";
import { textWidth } from "../screen/text.ts";
import { clamp } from "../util/clamp.ts";

/** The options of a `Camera`. */
export interface CameraOptions {
  /** Columns to a cell of the map. 2 makes cells about square. The default is `screen.spriteWidth`, or else 1. */
  readonly cellWidth?: number;
  /** Keeps the focus in the middle even near the map's edge, so that the view does not reveal where the edge is. */
  readonly locked?: boolean;
  /** Shifts the picture by this many columns. Give `effects.jolt`. */
  readonly jolt?: number;
}

/** Shows a map around one cell. Make one for each frame. The pointer, `pickCell` and the inspector use the largest. */
export class Camera {
  readonly screen: Screen;
  readonly #map: Size;
  readonly #cellWidth: number;
  /** Where the map's first cell falls on the screen. */
  readonly #left: number;
  readonly #top: number;

  /** `focus` is in the middle, as far as the map's edges allow. A map that fits is centred, and never moves. */
  constructor(
    screen: Screen,
    map: Size,
    focus: Point,
    { cellWidth = screen.spriteWidth ?? 1, locked = false, jolt = 0 }: CameraOptions = {},
  ) {
    const across = Math.floor(screen.width / cellWidth);
    this.screen = screen;
    this.#map = map;
    this.#cellWidth = cellWidth;
    this.#left = cellWidth * origin(focus.x, map.width, across, locked) + jolt;
    this.#top = origin(focus.y, map.height, screen.height, locked);
    screen.showMap({
      map,
      focus,
      cellAt: (place) => this.cellAt(place),
      areaOf: (cell) => (this.shows(cell) ? { ...this.place(cell), width: cellWidth, height: 1 } : undefined),
    });
  }

  /** The column and row at which `cell` begins, even if that is off the screen. */
  place(cell: Point): Point {
    return { x: this.#left + cell.x * this.#cellWidth, y: this.#top + cell.y };
  }

  /** The cell of the map at a column and row of the screen, such as `screen.pointer`, if there is one. */
  cellAt(place: Point | undefined): Point | undefined {
    if (!place) return undefined;
    const [x, y] = [Math.floor((place.x - this.#left) / this.#cellWidth), place.y - this.#top];
    return x >= 0 && y >= 0 && x < this.#map.width && y < this.#map.height ? { x, y } : undefined;
  }

  /** Whether all of `cell` is on the screen. */
  shows(cell: Point): boolean {
    const { x, y } = this.place(cell);
    return x >= 0 && x + this.#cellWidth <= this.screen.width && y >= 0 && y < this.screen.height;
  }

  /** The cells of the map that are in view, row by row. */
  cells(): Point[] {
    const { width, height } = this.screen;
    const first = Math.max(0, Math.floor(-this.#left / this.#cellWidth));
    const end = Math.min(this.#map.width, Math.ceil((width - this.#left) / this.#cellWidth));
    const cells: Point[] = [];
    for (let y = Math.max(0, -this.#top); y < Math.min(this.#map.height, height - this.#top); y++)
      for (let x = first; x < end; x++) cells.push({ x, y });
    return cells;
  }

  /** Like `screen.text`, at a cell of the map. */
  draw(cell: Point, text: string, fg?: Color, bg?: Color): void {
    const x = this.#left + cell.x * this.#cellWidth;
    if (this.#cellWidth === this.screen.spriteWidth)
      this.screen.textForSprite(x, this.#top + cell.y, text, fg, bg);
    else this.screen.text(x, this.#top + cell.y, text, fg, bg);
  }

  /** Like `screen.sprite`, at a cell of the map. Draw the glyph first. A cell that is too narrow gets no sprite. */
  sprite(cell: Point, name: string, tint?: Color): void {
    if (this.#cellWidth >= (this.screen.spriteWidth ?? Infinity))
      this.screen.sprite(this.#left + cell.x * this.#cellWidth, this.#top + cell.y, name, tint);
  }

  /** If `cell` is out of view, puts `label` with an arrow at the nearest point of the screen's edge. */
  mark(cell: Point, label: string, fg?: Color, bg?: Color): void {
    if (this.shows(cell)) return;
    const { width, height } = this.screen;
    const { x, y } = this.place(cell);
    const arrow = y < 0 ? "^" : y >= height ? "v" : x < 0 ? "<" : ">";
    const text = arrow === ">" ? `${label}>>` : `${arrow}${arrow}${label}`;
    this.screen.text(clamp(x, 0, width - textWidth(text)), clamp(y, 0, height - 1), text, fg, bg);
  }
}

function origin(focus: number, size: number, room: number, locked: boolean): number {
  if (locked) return (room >> 1) - focus;
  return size <= room ? (room - size) >> 1 : clamp((room >> 1) - focus, room - size, 0);
}
