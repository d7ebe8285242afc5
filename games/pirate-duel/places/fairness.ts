import type { Point } from "keelson";
import { LANTERN_RADIUS } from "../content/tiles.ts";
import type { Sketch } from "./sketch.ts";

/** No floor is more steps than this from a spot where two can stand abreast. */
export const NARROWS = 2;
/** Nor more than this from cover. */
export const COVER_STEPS = 6;
const LEAST_FLOOR = 100;
/** The share of the floor that is lit by night. */
export const LEAST_LIT = 0.3;
const MOST_LIT = 0.6;

/** How far each cell is from one that has something to get behind. */
export function walkToCover(sketch: Sketch): (cell: Point) => number {
  const walk = sketch.walkFrom(sketch.find((tile) => tile.opaque));
  return (cell) => walk(cell) - 1;
}

/** The floor that no lantern lights. */
export function darkFloor(sketch: Sketch): Point[] {
  const sight = sketch.sight();
  let dark = sketch.floor();
  for (const lamp of sketch.find((tile) => tile.lantern)) {
    sight.look(lamp, LANTERN_RADIUS);
    dark = dark.filter((cell) => Math.abs(cell.x - lamp.x) > LANTERN_RADIUS || !sight.sees(cell));
  }
  return dark;
}

/** The rules that one piece of furniture can break for another. The rest hold by the way that each is placed. */
export function flawOf(sketch: Sketch): string | undefined {
  const floor = sketch.floor();
  if (floor.length < LEAST_FLOOR) return "cramped";
  const toBoat = sketch.walkFrom(sketch.all("B").slice(0, 1));
  if (floor.some((cell) => toBoat(cell) === Infinity)) return "cut off from the boat";
  const depth = sketch.walkFrom(floor.filter((cell) => sketch.isWide(cell)));
  if (floor.some((cell) => depth(cell) > NARROWS)) return "a crevice";
  const toCover = walkToCover(sketch);
  if (floor.some((cell) => toCover(cell) > COVER_STEPS)) return "no cover";
  const props = sketch.find((tile) => tile.prop);
  if (props.some((cell) => !sketch.beside(cell, (tile) => !tile.solid))) return "a prop walled in";
  if (!floor.some((cell) => sketch.beside(cell, (tile) => tile.brink === true))) return "no brink";
  const lit = 1 - darkFloor(sketch).length / floor.length;
  if (lit < LEAST_LIT) return "too dark";
  return lit > MOST_LIT ? "too bright" : undefined;
}
