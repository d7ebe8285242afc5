// Walking and choosing a foe, for the built-in bots.

import { DIRECTIONS, type Direction, distance, neighbor, type Point, Random, towards } from "keelson";
import { WEAPONS, type WeaponName } from "../content/weapons.ts";
import type { Command } from "../rules/commands.ts";
import { oneStepFrom, sameCell } from "../rules/deck.ts";
import type { Fight, FighterView, Foe, Me, Terrain } from "./bot.ts";

export type Commands = readonly Command[];

export const STAND: Commands = [];
const STEPS = new Map(DIRECTIONS.map((direction): [string, Commands] => [direction, [`step ${direction}`]]));

export const isGun = (weapon: string): boolean => WEAPONS[weapon as WeaponName].kind === "gun";

/** The foe to watch: one whose move is on its way, or one who is off balance within `reach`, or the nearest. */
export function focus(me: Me, foes: readonly Foe[]): Foe | undefined {
  if (foes.length < 2) return foes[0];
  return (
    foes.find(
      ({ atMe, cue, stance }) => atMe && (cue !== "none" || stance === "shoving" || stance === "aiming"),
    ) ??
    foes.find(
      (foe) => (foe.stance === "open" || foe.stance === "staggered") && distance(me, foe) <= me.reach,
    ) ??
    foes.find(({ stance }) => stance !== "yielding") ??
    foes[0]
  );
}

/** Where a walk ends, and the cell of its first step. */
interface Path {
  readonly cell: Point;
  readonly first?: Point;
}

export class Walker {
  readonly #deck: Terrain;
  readonly #dice: Random;
  #hunch: Point | undefined;

  constructor({ seed, deck }: Fight) {
    this.#deck = deck;
    this.#dice = new Random(seed, "legs");
  }

  /** Whether a weapon of this reach, used at `from`, can touch `to`. */
  threatens(from: Point, to: Point, reach: number): boolean {
    return distance(from, to) <= reach && this.#deck.sees(from, to);
  }

  /** `commands`, unless they step into one of `dangers`. */
  avoiding(me: Me, commands: Commands, dangers: readonly Point[]): Commands {
    const way = DIRECTIONS.find((way) => commands.includes(`step ${way}`));
    return way && dangers.some((cell) => sameCell(cell, neighbor(me, way))) ? STAND : commands;
  }

  toward(me: Me, goal: Point): Commands {
    return STEPS.get(this.#deck.way(me, goal) ?? "") ?? STAND;
  }

  /** Towards the foe, or where they were last seen, or else anywhere that is out of sight. */
  hunt(me: Me, foe: FighterView | undefined): Commands {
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
    for (const cell of this.around(me)) {
      if (gap(cell) <= gap(me)) continue;
      const worth = 8 * distance(cell, foe) + this.around(cell).length;
      if (worth > highest) [best, highest] = [cell, worth];
    }
    return this.toward(me, best);
  }

  /** The nearest cell, within three steps, that the foe's weapon cannot touch. */
  refuge(me: Me, foe: FighterView): Point | undefined {
    return this.nearest(me, [foe], 3, (cell) => !this.threatens(foe, cell, foe.reach));
  }

  /** The nearest cell that is `wanted`, within so many steps that go round `obstacles`. */
  nearest(
    me: Me,
    obstacles: readonly Point[],
    most: number,
    wanted: (cell: Point) => boolean,
  ): Point | undefined {
    return this.#search(me, obstacles, most, wanted)?.cell;
  }

  /** The first step of the walk to that cell, however far it is. */
  firstStep(me: Me, obstacles: readonly Point[], wanted: (cell: Point) => boolean): Direction | undefined {
    const first = this.#search(me, obstacles, Infinity, wanted)?.first;
    return first && towards(me, first);
  }

  #search(
    me: Me,
    obstacles: readonly Point[],
    most: number,
    wanted: (cell: Point) => boolean,
  ): Path | undefined {
    const { width } = this.#deck;
    const seen = new Set([me, ...obstacles].map(({ x, y }) => y * width + x));
    let ring: Path[] = [{ cell: me }];
    for (let steps = 0; ring.length > 0; steps++) {
      const found = ring.find(({ cell }) => wanted(cell));
      if (found || steps === most) return found;
      const next: Path[] = [];
      for (const { cell: from, first } of ring) {
        for (const cell of this.around(from)) {
          if (!seen.has(cell.y * width + cell.x)) next.push({ cell, first: first ?? cell });
          seen.add(cell.y * width + cell.x);
        }
      }
      ring = next;
    }
    return undefined;
  }

  around(from: Point): readonly Point[] {
    return oneStepFrom(from, this.#deck.open);
  }
}
