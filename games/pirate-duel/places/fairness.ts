import type { Point } from "keelson";
import { LANTERN_RADIUS } from "../content/tiles.ts";
import type { MapDraft } from "./map-draft.ts";

/** No floor is more steps than this from a spot where two can stand abreast. */
export const NARROWS = 2;
/** Nor more than this from cover. */
export const COVER_STEPS = 6;
const LEAST_FLOOR = 100;
/** The share of the floor that is lit by night. */
export const LEAST_LIT = 0.3;
const MOST_LIT = 0.6;

/** How far each cell is from one that has something to get behind. */
export function walkToCover(draft: MapDraft): (cell: Point) => number {
  const walk = draft.walkFrom(draft.find((tile) => tile.opaque));
  return (cell) => walk(cell) - 1;
}

/** The floor that no lantern lights. */
export function darkFloor(draft: MapDraft): Point[] {
  const sight = draft.sight();
  let dark = draft.floor();
  for (const lamp of draft.find((tile) => tile.lantern)) {
    sight.look(lamp, LANTERN_RADIUS);
    dark = dark.filter((cell) => Math.abs(cell.x - lamp.x) > LANTERN_RADIUS || !sight.sees(cell));
  }
  return dark;
}

/** Returns the first rule of fairness that the finished map breaks. The other rules are kept as each thing is placed. */
export function flawOf(draft: MapDraft): string | undefined {
  const floor = draft.floor();
  if (floor.length < LEAST_FLOOR) return "cramped";
  const toBoat = draft.walkFrom(draft.all("B").slice(0, 1));
  if (floor.some((cell) => toBoat(cell) === Infinity)) return "cut off from the boat";
  const depth = draft.walkFrom(floor.filter((cell) => draft.isWide(cell)));
  if (floor.some((cell) => depth(cell) > NARROWS)) return "a crevice";
  const toCover = walkToCover(draft);
  if (floor.some((cell) => toCover(cell) > COVER_STEPS)) return "no cover";
  const props = draft.find((tile) => tile.prop);
  if (props.some((cell) => !draft.beside(cell, (tile) => !tile.solid))) return "a prop walled in";
  if (!floor.some((cell) => draft.beside(cell, (tile) => tile.brink === true))) return "no brink";
  const lit = 1 - darkFloor(draft).length / floor.length;
  if (lit < LEAST_LIT) return "too dark";
  return lit > MOST_LIT ? "too bright" : undefined;
}
