import type { Point } from "../grid/direction.ts";
import type { TileMap } from "../grid/tile-map.ts";
import type { Color } from "../screen/screen.ts";
import { Random } from "../sim/random.ts";
import type { Camera } from "./camera.ts";
import { flickering, type Lamp, Light } from "./light.ts";
import { type Flight, type Particles, particleAt, scatter } from "./particles.ts";

const FLASH_TICKS = 12;
/** The steps of a shake. Every change redraws the whole map, so there are few. */
const JOLTS = [1, -1];
const JOLT_TICKS = 4;
const MOST_BURSTS = 64;

/** An effect that starts on the next frame, which sets `born`. */
interface Timed {
  born?: number;
}

interface Burst extends Timed {
  readonly kind: Particles;
  readonly from: Point;
  readonly flights: readonly Flight[];
}

/** Light, particles and shake for one map. They live outside the world, and use their own random numbers. */
export class Effects {
  /** The map that it lights. Make a new `Effects` when the player is on another. */
  readonly map: TileMap;
  readonly #calm: () => boolean;
  readonly #light: Light;
  readonly #dice = new Random("", "particles");
  #bursts: Burst[] = [];
  #shake: Timed | undefined;
  #age = 0;

  /** While `calm` is true, lamps burn steadily and nothing else happens. */
  constructor(map: TileMap, calm: () => boolean) {
    this.map = map;
    this.#calm = calm;
    this.#light = new Light(map);
  }

  /** The columns by which a shake currently shifts the picture. Give it to the camera. */
  get jolt(): number {
    const born = this.#shake?.born;
    return born === undefined ? 0 : (JOLTS[Math.floor((this.#age - born) / JOLT_TICKS)] ?? 0);
  }

  /** Throws particles from a cell, all round or `towards` another. */
  burst(kind: Particles, from: Point, towards?: Point): void {
    this.#bursts.push({ kind, from, flights: scatter(kind, from, towards, this.#dice) });
    if (this.#bursts.length > MOST_BURSTS) this.#bursts.shift();
  }

  shake(): void {
    this.#shake = {};
  }

  /** Ends every burst and shake, as for a new level. */
  clear(): void {
    this.#bursts = [];
    this.#shake = undefined;
  }

  /** Call it first in each frame. `ambient` light falls everywhere, and white leaves colours as they are. */
  update(age: number, ambient: Color, lamps: readonly Lamp[]): void {
    const calm = this.#calm();
    if (calm || age < this.#age) this.clear();
    this.#age = age;
    if (this.#shake) this.#shake.born ??= age;
    for (const burst of this.#bursts) burst.born ??= age;
    this.#bursts = this.#bursts.filter((burst) => this.#ageOf(burst) < burst.kind.ticks);

    const light = this.#light;
    light.reset(ambient);
    for (const [index, lamp] of lamps.entries()) light.add(lamp, calm ? 1 : flickering(lamp, index, age));
    for (const burst of this.#bursts) {
      const { colors, flash } = burst.kind;
      // Fade in only three steps, since each step redraws every cell nearby.
      const strength = Math.ceil((3 * (FLASH_TICKS - this.#ageOf(burst))) / FLASH_TICKS) / 2;
      if (flash && strength > 0) light.add({ at: burst.from, color: colors[0], radius: flash }, strength);
    }
  }

  /** `color` as it looks in the light at `cell`. */
  lit(cell: Point, color: Color): Color {
    return this.#light.tint(cell, color);
  }

  /** Paints the particles that are over `open` cells. Do it before painting whatever the player must see. */
  draw(camera: Camera, open: (cell: Point) => boolean): void {
    for (const burst of this.#bursts) {
      for (const flight of burst.flights) {
        const particle = particleAt(burst.kind, burst.from, flight, this.#ageOf(burst));
        if (!particle) continue;
        // From the middle of the cell, which may be more than one column wide.
        const { x, y } = camera.place({ x: particle.x + 0.5, y: Math.round(particle.y) });
        const cell = camera.cellAt({ x: Math.floor(x), y });
        if (cell && open(cell)) camera.screen.text(Math.floor(x), y, particle.glyph, particle.color);
      }
    }
  }

  #ageOf({ born = this.#age }: Timed): number {
    return this.#age - born;
  }
}
