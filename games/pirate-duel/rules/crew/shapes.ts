// The cells that each shape of attack covers.

import { DIRECTIONS, distance, line, neighbor, type Point } from "keelson";
import type { Shape } from "../../content/sailors.ts";
import type { Deck } from "../deck.ts";

/** The cells that an attack from `from` covers, in the order in which it meets them. */
export function coveredCells(deck: Deck, shape: Shape, from: Point, aim: Point, reach: number): Point[] {
  const ahead = { x: from.x + Math.sign(aim.x - from.x), y: from.y + Math.sign(aim.y - from.y) };
  const flanks = DIRECTIONS.map((way) => neighbor(from, way)).filter(
    ({ x, y }) => Math.abs(x - ahead.x) + Math.abs(y - ahead.y) === 1,
  );
  const strikable = (cell: Point): boolean =>
    deck.map.contains(cell) && (deck.open(cell) || deck.map.at(cell).prop !== undefined);
  const cells = {
    cell: () => [ahead],
    arc: () => [ahead, ...flanks],
    flanks: () => flanks,
    lane: () => lane(deck, from, aim, reach),
    cone: () => cone(deck, from, aim, reach),
  }[shape]();
  return cells.filter(strikable);
}

/** Through `aim`, and on to the weapon's reach or the first thing that blocks sight. */
function lane(deck: Deck, from: Point, aim: Point, reach: number): Point[] {
  const far = { x: from.x + reach * (aim.x - from.x), y: from.y + reach * (aim.y - from.y) };
  const cells = line(from, far).slice(1, reach + 1);
  const stop = cells.findIndex((cell) => !deck.map.contains(cell) || deck.map.at(cell).opaque);
  return stop < 0 ? cells : cells.slice(0, stop + 1);
}

/** The cells in sight that are within about 27 degrees of the aim. */
function cone(deck: Deck, from: Point, aim: Point, reach: number): Point[] {
  const [ax, ay] = [aim.x - from.x, aim.y - from.y];
  const cells: Point[] = [];
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      const [along, across] = [dx * ax + dy * ay, Math.abs(dx * ay - dy * ax)];
      const cell = { x: from.x + dx, y: from.y + dy };
      if (along > 0 && 2 * across <= along && deck.map.contains(cell) && deck.sees(from, cell))
        cells.push(cell);
    }
  }
  return cells.sort((a, b) => distance(from, a) - distance(from, b));
}
