import { distance, type Point, type Random } from "keelson";
import type { Site } from "./site.ts";
import type { Sketch } from "./sketch.ts";

const FOES = 6;
const LEAST_WALK = 12;
/** Foes keep to the far part: at least this share of the longest walk from the player. */
const FAR = 0.55;
/** Diagonals shorten a walk to this share at most. */
const SHORT_CUT = 0.7;

const byBrink = (sketch: Sketch, cell: Point): boolean => sketch.near(cell, (tile) => tile.brink === true);

export function placePlayer(sketch: Sketch, dice: Random, { home }: Site): Point | undefined {
  for (let reach = 1; reach < 6; reach++) {
    const start = sketch.pick(dice, ".", (cell) => distance(cell, home) <= reach && !byBrink(sketch, cell));
    if (!start) continue;
    sketch.put(start, "@");
    return start;
  }
  return undefined;
}

/** Far from the player and out of sight, and as far from each other as there is room for. */
export function placeFoes(
  sketch: Sketch,
  dice: Random,
  player: Point,
  { hostile }: Site,
): Point[] | undefined {
  const sight = sketch.sight().look(player);
  const walk = sketch.walkFrom([player]);
  const deck = sketch.all(".");
  const longest = deck.reduce((most, cell) => Math.max(most, walk(cell)), 0);
  const isFar = (cell: Point): boolean =>
    walk(cell) >= FAR * longest &&
    Math.max(Math.abs(cell.x - player.x), SHORT_CUT * walk(cell)) >= LEAST_WALK;
  const berths = dice.shuffle(
    deck.filter(
      (cell) => isFar(cell) && !sight.sees(cell) && !byBrink(sketch, cell) && (hostile?.(cell) ?? true),
    ),
  );
  for (let apart = 4; apart >= 2; apart--) {
    const foes: Point[] = [];
    for (const cell of berths) {
      if (foes.length < FOES && foes.every((foe) => distance(foe, cell) >= apart)) foes.push(cell);
    }
    if (foes.length < FOES) continue;
    for (const foe of foes) sketch.put(foe, "P");
    return foes;
  }
  return undefined;
}
