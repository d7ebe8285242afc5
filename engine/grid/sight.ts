import type { Point } from "./direction.ts";
import { OPAQUE, type TileMap } from "./tile-map.ts";

/** Wedges yet to be lit, five numbers each. Recursion would overflow the stack on a long map. */
const wedges: number[] = [];
let waiting = 0;

/**
 * What can be seen from one cell. Sight between clear cells is symmetric, so nobody is shot by
 * someone they cannot see. It is shadowcasting that lights a cell only if its centre is in view.
 */
export class Sight {
  readonly #map: TileMap;
  readonly #visible: Uint8Array;
  #origin = 0;
  #radius = 0;
  // The quadrant being swept: strides away from the eye and across, and the room there is to the edges.
  #away = 0;
  #across = 0;
  #lastRow = 0;
  #firstColumn = 0;
  #lastColumn = 0;

  /** Nothing is visible until the first `look`. */
  constructor(map: TileMap) {
    this.#map = map;
    this.#visible = new Uint8Array(map.width * map.height);
  }

  /** Forgets the last view, and looks around from `eye` as far as `radius`. */
  look(eye: Point, radius = this.#map.width + this.#map.height): this {
    const { width, height } = this.#map;
    this.#origin = this.#map.index(eye);
    this.#radius = radius;
    this.#visible.fill(0);
    this.#visible[this.#origin] = 1;
    this.#sweep(-width, 1, eye.y, eye.x, width);
    this.#sweep(width, 1, height - 1 - eye.y, eye.x, width);
    this.#sweep(-1, width, eye.x, eye.y, height);
    this.#sweep(1, width, width - 1 - eye.x, eye.y, height);
    return this;
  }

  /** Whether `cell` was in view at the last `look`. */
  sees(cell: Point): boolean {
    return this.#visible[this.#map.index(cell)] === 1;
  }

  /** Every cell that was in view at the last `look`. */
  cells(): Point[] {
    const { width } = this.#map;
    const cells: Point[] = [];
    for (let i = this.#visible.indexOf(1); i >= 0; i = this.#visible.indexOf(1, i + 1)) {
      cells.push({ x: i % width, y: Math.floor(i / width) });
    }
    return cells;
  }

  #sweep(away: number, across: number, rows: number, column: number, columns: number): void {
    this.#away = away;
    this.#across = across;
    this.#lastRow = Math.min(rows, this.#radius);
    this.#firstColumn = 0 - column;
    this.#lastColumn = columns - 1 - column;
    this.#scan(1, -1, 1, 1, 1);
    while (waiting > 0) {
      waiting -= 5;
      this.#scan(
        wedges[waiting],
        wedges[waiting + 1],
        wedges[waiting + 2],
        wedges[waiting + 3],
        wedges[waiting + 4],
      );
    }
  }

  /** Lights a wedge, row by row. Its edges are fractions, to keep the symmetry exact. */
  #scan(firstRow: number, leftRise: number, leftRun: number, rightRise: number, rightRun: number): void {
    const { flags } = this.#map;
    const across = this.#across;
    let rise = leftRise;
    let run = leftRun;
    for (let row = firstRow; row <= this.#lastRow; row++) {
      const room = this.#radius * (this.#radius + 1) - row * row;
      const first = Math.max(this.#firstColumn, Math.floor((2 * row * rise + run) / (2 * run)) | 0);
      const last = Math.min(
        this.#lastColumn,
        Math.ceil((2 * row * rightRise - rightRun) / (2 * rightRun)) | 0,
      );
      let inGap = false;
      let index = this.#origin + row * this.#away + first * across;
      for (let column = first; column <= last; column++, index += across) {
        const wall = (flags[index] & OPAQUE) !== 0;
        if (wall && inGap) queueWedge(row + 1, rise, run, 2 * column - 1, 2 * row);
        if (wall) {
          rise = 2 * column + 1;
          run = 2 * row;
        }
        const lit = wall || (column * run >= row * rise && column * rightRun <= row * rightRise);
        if (lit && column * column <= room) this.#visible[index] = 1;
        inGap = !wall;
      }
      if (!inGap) return;
    }
  }
}

function queueWedge(
  row: number,
  leftRise: number,
  leftRun: number,
  rightRise: number,
  rightRun: number,
): void {
  wedges[waiting++] = row;
  wedges[waiting++] = leftRise;
  wedges[waiting++] = leftRun;
  wedges[waiting++] = rightRise;
  wedges[waiting++] = rightRun;
}
