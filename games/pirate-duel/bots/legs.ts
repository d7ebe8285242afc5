// Getting about, for the built-in bots.

import { DIRECTIONS, type Direction, distance, neighbor, type Point, Random } from "keelson";
import { WEAPONS, type WeaponName } from "../content/weapons.ts";
import { sameCell } from "../duel/deck.ts";
import type { Command } from "../duel/protocol.ts";
import type { Chart, Fight, Fighter, Me } from "./bot.ts";

export type Commands = readonly Command[];

export const STAND: Commands = [];
const STEPS = new Map(DIRECTIONS.map((direction): [string, Commands] => [direction, [`step ${direction}`]]));

export const isGun = (weapon: string): boolean => WEAPONS[weapon as WeaponName].kind === "gun";

export class Legs {
  readonly #deck: Chart;
  readonly #dice: Random;
  readonly #neighbors = new Map<number, readonly Point[]>();
  #hunch: Point | undefined;

  constructor({ seed, deck }: Fight) {
    this.#deck = deck;
    this.#dice = new Random(seed, "legs");
  }

  /** Whether a weapon of this reach, used at `from`, can touch `to`. */
  threatens(from: Point, to: Point, reach: number): boolean {
    return distance(from, to) <= reach && this.#deck.sees(from, to);
  }

  toward(me: Me, goal: Point): Commands {
    return STEPS.get(this.#deck.way(me, goal) ?? "") ?? STAND;
  }

  /** Towards the foe, or where they were last seen, or else anywhere that is out of sight. */
  hunt(me: Me, foe: Fighter | undefined): Commands {
    const deck = this.#deck;
    if (foe) this.#hunch = foe;
    if (foe || (this.#hunch && !this.threatens(me, this.#hunch, 1) && deck.way(me, this.#hunch)))
      return this.toward(me, this.#hunch ?? me);
    const cell = { x: this.#dice.roll(deck.width) - 1, y: this.#dice.roll(deck.height) - 1 };
    this.#hunch = deck.open(cell) && !deck.sees(me, cell) ? cell : undefined;
    return STAND;
  }

  /** The step that leads furthest from the foe, and where there is a choice, into the open. */
  away(me: Me, foe: Point): Commands {
    const gap = (cell: Point): number =>
      (cell.x - foe.x) * (cell.x - foe.x) + (cell.y - foe.y) * (cell.y - foe.y);
    let best: Point = me;
    let highest = 0;
    for (const cell of this.#around(me)) {
      if (gap(cell) <= gap(me)) continue;
      const worth = 8 * distance(cell, foe) + this.#around(cell).length;
      if (worth > highest) [best, highest] = [cell, worth];
    }
    return this.toward(me, best);
  }

  /** The nearest cell, within three steps, that the foe's weapon cannot touch. */
  refuge(me: Me, foe: Fighter): Point | undefined {
    const cells: Point[] = [me];
    for (let from = 0, steps = 0; steps <= 3; steps++) {
      const ring = cells.slice(from);
      const safe = ring.find((cell) => !this.threatens(foe, cell, foe.reach));
      if (safe) return safe;
      from = cells.length;
      for (const cell of ring.flatMap((cell) => this.#around(cell)))
        if (!sameCell(cell, foe) && !cells.some((seen) => sameCell(seen, cell))) cells.push(cell);
    }
    return undefined;
  }

  /** The cells that are one step from `from`. */
  #around(from: Point): readonly Point[] {
    const index = from.y * this.#deck.width + from.x;
    const step = (direction: Direction): boolean =>
      this.#deck.way(from, neighbor(from, direction)) === direction;
    const cells = this.#neighbors.get(index) ?? DIRECTIONS.filter(step).map((way) => neighbor(from, way));
    this.#neighbors.set(index, cells);
    return cells;
  }
}
