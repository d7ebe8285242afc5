import { cellAt, type Point } from "./direction.ts";
import { OPAQUE, type TileMap } from "./tile-map.ts";

/** Wedges yet to be lit, five numbers each. Recursion would overflow the stack on a long map. */
const WEDGES: number[] = [];

/**
 * What can be seen from one cell. Sight between clear cells is symmetric, so nobody is shot by
 * someone they cannot see. It is shadowcasting that lights a cell only if its centre is in view.
 */
export class Sight {
  readonly #map: TileMap;
  readonly #visible: Uint8Array;
  #origin = 0;
  #radius = 0;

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
      cells.push(cellAt(i, width));
    }
    return cells;
  }

  /**
   * Lights one quadrant. `away` and `across` are its strides, `rows` is the room to the map's edge, and the eye is
   * at `eyeColumn` of `columns`. It is one function, as a call for each wedge takes about 5% longer.
   */
  #sweep(away: number, across: number, rows: number, eyeColumn: number, columns: number): void {
    const { flags } = this.#map;
    const visible = this.#visible;
    const origin = this.#origin;
    const lastRow = Math.min(rows, this.#radius);
    const reach = this.#radius * (this.#radius + 1);
    const wedges = WEDGES;
    for (let waiting = queueWedge(0, 1, -1, 1, 1, 1); waiting > 0; ) {
      // A wedge's edges are fractions, to keep the symmetry exact.
      const rightRun = wedges[--waiting];
      const rightRise = wedges[--waiting];
      let run = wedges[--waiting];
      let rise = wedges[--waiting];
      for (let row = wedges[--waiting], inGap = true; inGap && row <= lastRow; row++) {
        const halfWidth = Math.min(columns, Math.sqrt(reach - row * row)) | 0;
        // Each edge is rounded to the nearest column. The dividends are made positive, so that `| 0` rounds them down.
        const left = (((2 * row * (run + rise) + run) / (2 * run)) | 0) - row;
        const right = row - (((2 * row * (rightRun - rightRise) + rightRun) / (2 * rightRun)) | 0);
        const first = Math.max(left, 0 - halfWidth, 0 - eyeColumn);
        const last = Math.min(right, halfWidth, columns - 1 - eyeColumn);
        // Only the cells at the ends can have their centres outside the wedge.
        const firstLit = first * run >= row * rise ? first : first + 1;
        const lastLit = last * rightRun <= row * rightRise ? last : last - 1;
        inGap = false;
        let index = origin + row * away + first * across;
        for (let column = first; column <= last; column++, index += across) {
          if ((flags[index] & OPAQUE) === 0) {
            if (column >= firstLit && column <= lastLit) visible[index] = 1;
            inGap = true;
          } else {
            visible[index] = 1;
            if (inGap) waiting = queueWedge(waiting, row + 1, rise, run, 2 * column - 1, 2 * row);
            rise = 2 * column + 1;
            run = 2 * row;
            inGap = false;
          }
        }
      }
    }
  }
}

/** Returns the new end of the list. */
function queueWedge(
  end: number,
  row: number,
  leftRise: number,
  leftRun: number,
  rightRise: number,
  rightRun: number,
): number {
  WEDGES[end] = row;
  WEDGES[end + 1] = leftRise;
  WEDGES[end + 2] = leftRun;
  WEDGES[end + 3] = rightRise;
  WEDGES[end + 4] = rightRun;
  return end + 5;
}
