import type { Point } from "../grid/direction.ts";
import { Sight } from "../grid/sight.ts";
import type { TileMap } from "../grid/tile-map.ts";
import type { Color } from "../screen/screen.ts";
import { Random } from "../sim/random.ts";

/** A source of light. What is opaque casts a shadow. */
export interface Lamp {
  readonly at: Point;
  readonly color: Color;
  /** The distance in cells at which it has faded out. */
  readonly radius: number;
  /** How much of its strength it loses at worst, from 0 to 1. The default is none. */
  readonly flicker?: number;
}

/** Light changes in coarse steps and at long intervals, since every changed cell is sent and recorded. */
const STEP = 20;
const FLICKER_TICKS = 11;
const MOST_CACHED = 256;
const FLICKER_DICE = new Random("", "flicker");

/** Pairs of numbers: the index of a cell that a lamp reaches, and the fraction of its light that arrives. */
type LitCells = readonly number[];

/** How much red, green and blue falls on each cell of a map. 255 of each shows a colour as it is. */
export class Light {
  readonly #map: TileMap;
  readonly #sight: Sight;
  readonly #added: Float32Array;
  readonly #litCells = new Map<string, LitCells>();
  #revision = -1;
  #ambient: Color = 0xffffff;

  constructor(map: TileMap) {
    this.#map = map;
    this.#sight = new Sight(map);
    this.#added = new Float32Array(3 * map.width * map.height);
  }

  /** Starts again from `ambient`, which falls everywhere. */
  reset(ambient: Color): void {
    this.#ambient = ambient;
    this.#added.fill(0);
    if (this.#revision !== this.#map.revision || this.#litCells.size > MOST_CACHED) this.#litCells.clear();
    this.#revision = this.#map.revision;
  }

  /** A lamp that is off the map, or has no radius, lights nothing. */
  add({ color, radius, ...lamp }: Lamp, strength: number): void {
    const at = { x: Math.round(lamp.at.x), y: Math.round(lamp.at.y) };
    if (!(radius > 0 && this.#map.contains(at))) return;
    const key = `${at.x} ${at.y} ${radius}`;
    const cells = this.#litCells.get(key) ?? this.#cast(at, radius);
    this.#litCells.set(key, cells);
    for (let i = 0; i < cells.length; i += 2) {
      for (let channel = 0; channel < 3; channel++)
        this.#added[3 * cells[i] + channel] += strength * cells[i + 1] * ((color >> (8 * channel)) & 0xff);
    }
  }

  /** `color` as it looks at `cell`. */
  tint(cell: Point, color: Color): Color {
    const first = 3 * this.#map.index(cell);
    const added = this.#added;
    // Round the three channels together, or each would change the cell at a different moment.
    const brightest = Math.max(added[first], added[first + 1], added[first + 2]);
    const level = STEP * Math.round(brightest / STEP);
    let tinted = 0;
    for (let channel = 0; channel < 3; channel++) {
      const shift = 8 * channel;
      const light =
        ((this.#ambient >> shift) & 0xff) +
        (level && (level * Math.round((8 * added[first + channel]) / brightest)) / 8);
      tinted |= Math.min(255, (((color >> shift) & 0xff) * light) / 255) << shift;
    }
    return tinted;
  }

  #cast(at: Point, radius: number): LitCells {
    const seen = this.#sight.look(at, Math.ceil(radius)).cells();
    return seen.flatMap((cell) => [
      this.#map.index(cell),
      Math.max(0, 1 - Math.hypot(cell.x - at.x, cell.y - at.y) / radius),
    ]);
  }
}

/** The strength of the lamp with this `index` at `age`. Each lamp flickers at different moments. */
export function flickering({ flicker = 0 }: Lamp, index: number, age: number): number {
  const moment = Math.floor((age + 4 * index) / FLICKER_TICKS);
  return 1 - (flicker * (FLICKER_DICE.rollFor(index, moment, 4) - 1)) / 3;
}
