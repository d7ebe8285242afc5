import { clamp } from "../util/clamp.ts";
import { type SpriteLayer, tinted } from "./sprite-layer.ts";
import { glyphs, glyphWidth, isAscii, textWidth } from "./text.ts";

/** A colour as 0xrrggbb. A terminal without true colour shows the nearest that it has. */
export type Color = number;

/** A size in cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of cells. */
export interface Area extends Size {
  readonly x: number;
  readonly y: number;
}

export type Cell = Pick<Area, "x" | "y">;

/** What a pointer can do to an area of the screen. */
export interface Target {
  readonly area: Area;
  readonly press?: () => void;
  readonly scroll?: (columns: number, rows: number) => void;
}

/** Where a map shows, in cells of the whole screen. A `Camera` makes one. */
export interface Viewport {
  readonly map: Size;
  /** The cell of the map that it looks at. */
  readonly focus: Cell;
  /** Its area, in cells of the screen. */
  readonly room: number;
  cellAt(place: Cell): Cell | undefined;
  /** Undefined unless all of `cell` is in view. */
  areaOf(cell: Cell): Area | undefined;
}

/** The placeholder in the cells that a wide glyph covers after its first. */
export const TAIL = "";
export const PALE: Color = 0xd7d7d7;

export function contains({ x, y, width, height }: Area, cell: Cell): boolean {
  return cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height;
}

/** The cell buffer that views paint. Drawing off the edge is clipped, and control characters are replaced. */
export class Screen {
  readonly width: number;
  readonly height: number;
  /** The size of a target that a finger can hit. Undefined with no touch screen, or if the game gives no `smallest`. */
  readonly finger: Size | undefined;
  /** @internal */
  readonly glyphs: string[];
  /** @internal */
  readonly fg: Int32Array;
  /** @internal */
  readonly bg: Int32Array;
  /** @internal */
  readonly targets: Target[];
  /** @internal Set on the whole screen while its host shows sprites. */
  sprites: SpriteLayer | undefined;
  /** @internal Where the mouse is. Set on the whole screen, not on a panel. */
  mouse: Cell | undefined;
  /** @internal The largest map that has been drawn since `clear`. Set on the whole screen too. */
  viewport: Viewport | undefined;
  /** @internal Set on the whole screen while a gamepad is in use: the label of the button that does what the key with this label does. */
  buttonLabel: ((keyLabel: string) => string | undefined) | undefined;
  readonly #whole: Screen;
  /** This screen's first cell and its visible area, in the coordinates of the whole screen. */
  readonly #origin: Cell;
  readonly #showing: Area;

  /** @internal A panel shares the cells of its `whole`. */
  constructor(
    width: number,
    height: number,
    finger?: Size,
    panel?: { whole: Screen; origin: Cell; showing: Area },
  ) {
    const whole = panel?.whole;
    this.width = width;
    this.height = height;
    this.finger = finger;
    this.glyphs = whole?.glyphs ?? new Array<string>(width * height).fill(" ");
    this.fg = whole?.fg ?? new Int32Array(width * height);
    this.bg = whole?.bg ?? new Int32Array(width * height);
    this.targets = whole?.targets ?? [];
    this.#whole = whole ?? this;
    this.#origin = panel?.origin ?? { x: 0, y: 0 };
    this.#showing = panel?.showing ?? { x: 0, y: 0, width, height };
  }

  /** The cell under the mouse, if that is on this screen. A finger does not hover. */
  get pointer(): Cell | undefined {
    const { mouse } = this.#whole;
    return mouse && this.locate(mouse);
  }

  /** The columns that a sprite covers, which is 2 for a square one. Undefined if this screen shows no sprites. */
  get spriteWidth(): number | undefined {
    return this.#whole.sprites?.set.width;
  }

  /** The cell of this panel that is at `cell` of the whole screen, if any. */
  locate(cell: Cell): Cell | undefined {
    return contains(this.#showing, cell)
      ? { x: cell.x - this.#origin.x, y: cell.y - this.#origin.y }
      : undefined;
  }

  /** What to print for the key with this label, such as "Enter": the same, or "(A)" while a gamepad is in use. */
  labelFor(key: string): string {
    return this.#whole.buttonLabel?.(key) ?? key;
  }

  /** Returns `area` as a screen with its own coordinates. It is clipped to this screen. */
  panel(area: Area): Screen {
    const width = clamp(area.width, 0, this.width - area.x);
    const height = clamp(area.height, 0, this.height - area.y);
    const origin = { x: this.#origin.x + area.x, y: this.#origin.y + area.y };
    return new Screen(width, height, this.finger, { whole: this.#whole, origin, showing: this.#clip(area) });
  }

  /** @internal */
  clear(): void {
    this.glyphs.fill(" ");
    this.fg.fill(0);
    this.bg.fill(0);
    this.sprites?.clear();
    this.targets.length = 0;
    this.viewport = undefined;
  }

  /** Writes one line and returns the column after it. Without `bg`, each cell keeps its background and sprites. */
  text(x: number, y: number, text: string, fg: Color = PALE, bg?: Color): number {
    const { x: left, y: top, width, height } = this.#showing;
    const row = this.#origin.y + y;
    if (!(row >= top && row < top + height)) return x + textWidth(text);
    const start = row * this.#whole.width;
    let column = this.#origin.x + x;
    const ascii = isAscii(text);
    const parts = ascii ? text : glyphs(text);
    for (let at = 0; at < parts.length; at++) {
      const cells = ascii ? 1 : glyphWidth(parts[at]);
      if (column >= left && column + cells <= left + width)
        this.#set(start + column, parts[at], cells, fg, bg);
      column += cells;
    }
    return column - this.#origin.x;
  }

  /**
   * Stacks a sprite on the cells from `x`, and hides the text there. Its colours are multiplied by `tint`.
   * If this screen has no such sprite, nothing happens, so the text still shows.
   */
  sprite(x: number, y: number, name: string, tint: Color = 0xffffff): void {
    const { sprites, width } = this.#whole;
    const slice = sprites?.set.slices.get(name);
    if (!sprites || slice === undefined) return;
    for (let part = 0; part < sprites.set.width; part++) {
      const cell = { x: this.#origin.x + x + part, y: this.#origin.y + y };
      if (!contains(this.#showing, cell)) continue;
      const index = cell.y * width + cell.x;
      if (this.glyphs[index] === TAIL) this.#erase(index);
      else if (this.glyphs[index + 1] === TAIL) this.#erase(index + 1);
      sprites.push(index, tinted(slice + part, tint), this.bg[index]);
    }
  }

  /** @internal Like `text`, where a sprite would be. A narrow glyph is shown in the middle of two columns. */
  textForSprite(x: number, y: number, text: string, fg?: Color, bg?: Color): void {
    const { sprites, width } = this.#whole;
    const end = this.text(x, y, text, fg, bg);
    if (sprites?.set.width !== 2 || end !== x + 1) return;
    this.text(end, y, " ", fg, bg);
    const area = this.#clip({ x, y, width: 2, height: 1 });
    if (area.width === 2 && area.height === 1) sprites.centre(area.y * width + area.x);
  }

  /** Writes one line in the middle of row `y`. */
  center(y: number, text: string, fg?: Color, bg?: Color): void {
    this.text((this.width - textWidth(text)) >> 1, y, text, fg, bg);
  }

  /** Blanks an area. */
  fill({ x, y, width, height }: Area, bg: Color): void {
    const blanks = " ".repeat(Math.max(0, width));
    for (let row = y; row < y + height; row++) this.text(x, row, blanks, 0, bg);
  }

  /** Calls `press` when `area` is clicked or tapped, until the next frame is drawn. */
  target(area: Area, press: () => void): void {
    this.targets.push({ area: this.#clip(area), press });
  }

  /** Whether the mouse is over `area`. */
  hovers(area: Area): boolean {
    const { pointer } = this;
    return pointer !== undefined && contains(area, pointer);
  }

  /** @internal Calls `scroll` when the wheel turns or a finger drags over this screen. */
  scrolls(scroll: Target["scroll"]): void {
    this.targets.push({ area: this.#showing, scroll });
  }

  /** @internal Registers a map that is drawn on this screen. Its functions use this screen's coordinates. */
  showMap({ map, focus, cellAt, areaOf }: Omit<Viewport, "room">): void {
    const room = this.width * this.height;
    if (room < (this.#whole.viewport?.room ?? 0)) return;
    this.#whole.viewport = {
      map,
      focus,
      room,
      cellAt: (place) => {
        const here = this.locate(place);
        return here && cellAt(here);
      },
      areaOf: (cell) => {
        const area = areaOf(cell);
        return area && this.#clip(area);
      },
    };
  }

  /** @internal Copies `next`, which has the same size, and returns the indices of the cells that changed. */
  catchUp(next: Screen): number[] {
    const { glyphs, fg, bg, sprites } = this;
    const changed: number[] = [];
    for (let i = 0; i < glyphs.length; i++) {
      const restacked = sprites && next.sprites && sprites.catchUp(next.sprites, i);
      if (!restacked && glyphs[i] === next.glyphs[i] && fg[i] === next.fg[i] && bg[i] === next.bg[i])
        continue;
      glyphs[i] = next.glyphs[i];
      fg[i] = next.fg[i];
      bg[i] = next.bg[i];
      changed.push(i);
    }
    return changed;
  }

  /** @internal How many cells the glyph at `index` takes. */
  span(index: number): number {
    let cells = 1;
    while (this.glyphs[index + cells] === TAIL) cells++;
    return cells;
  }

  /** The glyphs alone, a line per row. */
  toString(): string {
    const { x, y, width, height } = this.#showing;
    const row = (start: number): string => this.glyphs.slice(start, start + width).join("");
    return Array.from({ length: height }, (_, i) => row((y + i) * this.#whole.width + x).trimEnd()).join(
      "\n",
    );
  }

  /** The part of `area` that is on this screen, in cells of the whole. */
  #clip(area: Area): Area {
    const [showing, origin] = [this.#showing, this.#origin];
    const x = Math.max(showing.x, origin.x + area.x);
    const y = Math.max(showing.y, origin.y + area.y);
    const right = Math.min(showing.x + showing.width, origin.x + area.x + area.width);
    const bottom = Math.min(showing.y + showing.height, origin.y + area.y + area.height);
    return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
  }

  #set(index: number, glyph: string, width: number, fg: Color, bg: Color | undefined): void {
    const { sprites } = this.#whole;
    const background = bg ?? this.bg[index];
    if (this.glyphs[index] === TAIL) this.#erase(index);
    if (index + width < this.glyphs.length && this.glyphs[index + width] === TAIL) this.#erase(index + width);
    for (let part = 0; part < width; part++) {
      this.glyphs[index + part] = part === 0 ? glyph : TAIL;
      // A space gets no foreground colour, so that recolouring it does not count as a change.
      this.fg[index + part] = glyph === " " ? 0 : fg;
      this.bg[index + part] = background;
      sprites?.write(index + part, bg !== undefined);
    }
  }

  /** Overwriting part of a wide glyph blanks the rest. */
  #erase(tail: number): void {
    let head = tail;
    while (this.glyphs[head] === TAIL) head--;
    const end = head + this.span(head);
    this.glyphs.fill(" ", head, end);
    this.fg.fill(0, head, end);
  }
}
