import { distance, type Point, type Random } from "keelson";
import type { MapDraft } from "./map-draft.ts";
import type { FurnishOptions } from "./recipe.ts";

const FOES = 6;
const LEAST_WALK = 12;
/** Foes keep to the far part: at least this share of the longest walk from the player. */
const FAR = 0.55;
/** Diagonals shorten a walk to this share at most. */
const SHORT_CUT = 0.7;

const byBrink = (draft: MapDraft, cell: Point): boolean => draft.near(cell, (tile) => tile.brink === true);

export function placePlayer(draft: MapDraft, dice: Random, { home }: FurnishOptions): Point | undefined {
  for (let reach = 1; reach < 6; reach++) {
    const start = draft.pick(dice, ".", (cell) => distance(cell, home) <= reach && !byBrink(draft, cell));
    if (!start) continue;
    draft.put(start, "@");
    return start;
  }
  return undefined;
}

/** Far from the player and out of sight, and as far from each other as there is room for. */
export function placeFoes(
  draft: MapDraft,
  dice: Random,
  player: Point,
  { hostile }: FurnishOptions,
): Point[] | undefined {
  const sight = draft.sight().look(player);
  const walk = draft.walkFrom([player]);
  const deck = draft.all(".");
  const longest = deck.reduce((most, cell) => Math.max(most, walk(cell)), 0);
  const isFar = (cell: Point): boolean =>
    walk(cell) >= FAR * longest &&
    Math.max(Math.abs(cell.x - player.x), SHORT_CUT * walk(cell)) >= LEAST_WALK;
  const candidates = dice.shuffle(
    deck.filter(
      (cell) => isFar(cell) && !sight.sees(cell) && !byBrink(draft, cell) && (hostile?.(cell) ?? true),
    ),
  );
  for (let apart = 4; apart >= 2; apart--) {
    const foes: Point[] = [];
    for (const cell of candidates) {
      if (foes.length < FOES && foes.every((foe) => distance(foe, cell) >= apart)) foes.push(cell);
    }
    if (foes.length < FOES) continue;
    for (const foe of foes) draft.put(foe, "P");
    return foes;
  }
  return undefined;
}
