import { type Point, type Random, Sight, type Tile, TileMap } from "keelson";
import { LEGEND, type ShipTile } from "../content/tiles.ts";

export const WIDTH = 40;
export const HEIGHT = 14;

/** Row by row. */
export const CELLS: readonly Point[] = Array.from({ length: WIDTH * HEIGHT }, (_, i) => ({
  x: i % WIDTH,
  y: Math.floor(i / WIDTH),
}));

/** Strides for scanning the cells. None divides their number, so each visits them all. */
const STRIDES = [97, 131, 173, 211, 257, 307, 353, 419];
/** The eight neighbours in order, starting with one that shares a side. */
const RING = [-WIDTH, 1 - WIDTH, 1, WIDTH + 1, WIDTH, WIDTH - 1, -1, -1 - WIDTH];
const SIDES = [-WIDTH, 1, WIDTH, -1];
const UNREACHED = 255;

const CLEAR: Tile = {};
const OPAQUE: Tile = { opaque: true };

const indexOf = ({ x, y }: Point): number => y * WIDTH + x;
export const shifted = ({ x, y }: Point, dx: number, dy: number): Point => ({ x: x + dx, y: y + dy });
export const isOnPlan = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x < WIDTH && y < HEIGHT;
export const isInner = ({ x, y }: Point): boolean => x > 0 && y > 0 && x < WIDTH - 1 && y < HEIGHT - 1;
export const between = (dice: Random, least: number, most: number): number =>
  least - 1 + dice.roll(most - least + 1);

/** A map that is being generated. It starts as open sea, which also lies beyond its edges. */
export class MapDraft {
  readonly #symbols: string[] = new Array(CELLS.length).fill("~");
  readonly #tiles: ShipTile[] = new Array(CELLS.length).fill(LEGEND["~"]);
  readonly #open = new Uint8Array(CELLS.length);
  /** What blocked sight when that was last asked for. Setting a map's tiles is slow, so only the changed ones are set. */
  readonly #shaded = new Uint8Array(CELLS.length);
  readonly #shades = new TileMap(WIDTH, HEIGHT, CLEAR);

  at(cell: Point): string {
    return isOnPlan(cell) ? this.#symbols[indexOf(cell)] : "~";
  }

  tile(cell: Point): ShipTile {
    return isOnPlan(cell) ? this.#tiles[indexOf(cell)] : LEGEND["~"];
  }

  /** Floor is never laid on the outermost ring, so every floor cell has eight neighbours. */
  put(cell: Point, symbol: string): void {
    const tile = LEGEND[symbol];
    if (!(tile.solid ? isOnPlan(cell) : isInner(cell))) return;
    const index = indexOf(cell);
    this.#symbols[index] = symbol;
    this.#tiles[index] = tile;
    this.#open[index] = tile.solid ? 0 : 1;
  }

  /** Puts symbols in a row, eastwards. */
  write(from: Point, symbols: string): void {
    for (let i = 0; i < symbols.length; i++) this.put(shifted(from, i, 0), symbols[i]);
  }

  /** Whether these symbols stand in a row, eastwards. */
  reads(from: Point, symbols: string): boolean {
    return [...symbols].every((symbol, i) => this.at(shifted(from, i, 0)) === symbol);
  }

  /** The cells that have `symbol`. */
  all(symbol: string): Point[] {
    return CELLS.filter((_, i) => this.#symbols[i] === symbol);
  }

  /** The cells whose tile passes `test`. */
  find(test: (tile: ShipTile) => unknown): Point[] {
    return CELLS.filter((_, i) => test(this.#tiles[i]));
  }

  floor(): Point[] {
    return CELLS.filter((_, i) => this.#open[i]);
  }

  /** Any one cell that has `symbol` and passes `test`. */
  pick(dice: Random, symbol: string, test: (cell: Point) => boolean): Point | undefined {
    const stride = dice.pick(STRIDES);
    let index = dice.roll(CELLS.length);
    for (let left = CELLS.length; left > 0; left--) {
      index = (index + stride) % CELLS.length;
      if (this.#symbols[index] === symbol && test(CELLS[index])) return CELLS[index];
    }
    return undefined;
  }

  /** Puts up to `count` of `symbol` on cells that have `over` and pass `test`. */
  scatter(dice: Random, symbol: string, count: number, over: string, test: (cell: Point) => boolean): void {
    for (let i = 0; i < count; i++) {
      const cell = this.pick(dice, over, test);
      if (!cell) return;
      this.put(cell, symbol);
    }
  }

  /** Whether any of an inner cell's eight neighbours passes `test`. */
  near(cell: Point, test: (tile: ShipTile) => boolean): boolean {
    return RING.some((offset) => test(this.#tiles[indexOf(cell) + offset]));
  }

  /** Like `near`, for the four that share a side with it. */
  beside(cell: Point, test: (tile: ShipTile) => boolean): boolean {
    return SIDES.some((offset) => test(this.#tiles[indexOf(cell) + offset]));
  }

  /** Whether filling this floor cell would block a way, or pinch one. */
  isInTheWay(cell: Point): boolean {
    const index = indexOf(cell);
    const open = this.#open;
    let arcs = 0;
    for (let i = 0; i < 8; i++) if (open[index + RING[i]] > open[index + RING[(i + 1) % 8]]) arcs++;
    // Floor in two arcs may be the two sides of a doorway.
    if (arcs > 1) return true;
    open[index] = 0;
    const pinches = RING.some((offset) => open[index + offset] && this.#isPinched(index + offset));
    open[index] = 1;
    return pinches;
  }

  /** Whether something can stand on this floor cell, out of the corners and with an easy way round. */
  hasRoom(cell: Point): boolean {
    return RING.filter((offset) => this.#open[indexOf(cell) + offset]).length >= 5 && !this.isInTheWay(cell);
  }

  /** Whether a floor cell is part of a square of four. */
  isWide(cell: Point): boolean {
    return this.#isWide(indexOf(cell));
  }

  /**
   * How far each cell is from the nearest of `sources` without a diagonal step, which is never less
   * than the true walk. A diagonal needs an open side, so it reaches nothing that this does not.
   */
  walkFrom(sources: readonly Point[]): (cell: Point) => number {
    const steps = new Uint8Array(CELLS.length).fill(UNREACHED);
    const queue = sources.map(indexOf);
    for (const index of queue) steps[index] = 0;
    for (let head = 0; head < queue.length; head++) {
      for (let side = 0; side < 4; side++) {
        const next = queue[head] + SIDES[side];
        if (!this.#open[next] || steps[next] !== UNREACHED) continue;
        steps[next] = steps[queue[head]] + 1;
        queue.push(next);
      }
    }
    return (cell) => (steps[indexOf(cell)] === UNREACHED ? Infinity : steps[indexOf(cell)]);
  }

  /** The view as things stand now, by the engine's own rule of sight. */
  sight(): Sight {
    for (let i = 0; i < CELLS.length; i++) {
      const opaque = this.#tiles[i].opaque ? 1 : 0;
      if (opaque !== this.#shaded[i]) this.#shades.set(CELLS[i], opaque ? OPAQUE : CLEAR);
      this.#shaded[i] = opaque;
    }
    return new Sight(this.#shades);
  }

  rows(): string[] {
    const text = this.#symbols.join("");
    return Array.from({ length: HEIGHT }, (_, y) => text.slice(y * WIDTH, (y + 1) * WIDTH));
  }

  #isWide(index: number): boolean {
    const open = this.#open;
    for (let i = 0; i < 8; i += 2) {
      if (open[index + RING[i]] && open[index + RING[i + 1]] && open[index + RING[(i + 2) % 8]]) return true;
    }
    return false;
  }

  #isPinched(index: number): boolean {
    return (
      !this.#isWide(index) && !SIDES.some((side) => this.#open[index + side] && this.#isWide(index + side))
    );
  }
}

/** The cells of an ellipse that are on the plan. */
export function oval(centre: Point, across: number, down: number): Point[] {
  return CELLS.filter(({ x, y }) => {
    const [dx, dy] = [(x - centre.x) / across, (y - centre.y) / down];
    return dx * dx + dy * dy <= 1;
  });
}
