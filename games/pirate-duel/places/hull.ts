import type { Point, Random } from "keelson";
import { between, type MapDraft, shifted } from "./map-draft.ts";

/** The bow is to the east, as the sea drifts west. */
export interface Hull {
  readonly stern: number;
  readonly bow: number;
  /** The rows of the two rails. */
  readonly top: number;
  readonly bottom: number;
  /** The stern narrows, rather than being square. */
  readonly tapered?: boolean;
}

/** North or south. */
export type Side = -1 | 1;
export const SIDES: readonly Side[] = [-1, 1];

export const keelOf = ({ top, bottom }: Hull): number => (top + bottom) >> 1;
export const railOf = (hull: Hull, side: Side): number => (side < 0 ? hull.top : hull.bottom);
/** The column at which the rails begin to close in. */
export const shoulderOf = ({ bow, top, bottom }: Hull): number => bow - 2 * ((bottom - top) >> 1);

export function drawHull(draft: MapDraft, hull: Hull): void {
  const { stern, top, bottom, tapered } = hull;
  for (let y = top; y <= bottom; y++) {
    const inset = Math.min(y - top, bottom - y);
    const [fore, aft] = y - top < bottom - y ? ["12", "34"] : ["34", "12"];
    const narrows = tapered && inset < 2;
    const x = narrows ? stern + 2 - 2 * inset : stern;
    const start = narrows ? aft : inset === 0 ? "[" : "|";
    const middle = (inset === 0 ? "=" : ".").repeat(shoulderOf(hull) + 2 * inset - x - start.length);
    draft.write({ x, y }, start + middle + (y - top === bottom - y ? ">--" : fore));
  }
}

/** A mast with its square sail. */
export function rig(draft: MapDraft, at: Point, mast: "M" | "m"): void {
  draft.put(shifted(at, 0, -1), "(");
  draft.put(at, mast);
  draft.put(shifted(at, 0, 1), ")");
}

/** Swaps a stretch of rail for rope. */
export function lowerRail(draft: MapDraft, from: Point, length: number): void {
  for (let i = 0; i < length; i++) {
    if (draft.at(shifted(from, i, 0)) === "=") draft.put(shifted(from, i, 0), "_");
  }
}

/** Ties the boat up somewhere along a rail, with a gangway down to it. */
export function moor(draft: MapDraft, dice: Random, hull: Hull, side: Side): void {
  const gangway = draft.pick(
    dice,
    "=",
    (cell) =>
      cell.y === railOf(hull, side) &&
      cell.x > hull.stern &&
      draft.reads(cell, "==") &&
      draft.reads(shifted(cell, 0, -side), "..") &&
      draft.reads(shifted(cell, -1, side), "~~~~") &&
      draft.reads(shifted(cell, -1, 2 * side), "~~~~"),
  );
  if (!gangway) return;
  draft.write(gangway, side < 0 ? "AA" : "HH");
  draft.write(shifted(gangway, -1, side), "{BB}");
  draft.write(shifted(gangway, 0, 2 * side), "//");
}

/** Empty cannon along a rail, with their muzzles out over the water. */
export function runOutGuns(draft: MapDraft, dice: Random, hull: Hull, side: Side, gap: number): void {
  for (let x = hull.stern + between(dice, 3, 5); x < shoulderOf(hull); x += gap) {
    const port = { x, y: railOf(hull, side) };
    const [gun, muzzle] = [shifted(port, 0, -side), shifted(port, 0, side)];
    if (!draft.reads(shifted(port, -1, 0), "===") || draft.at(muzzle) !== "~") continue;
    draft.put(muzzle, "^");
    if (draft.at(gun) === "." && draft.hasRoom(gun)) draft.put(gun, "c");
  }
}

/** A grating over the hold, on clear deck near the keel. */
export function cutHatch(draft: MapDraft, dice: Random, hull: Hull): void {
  const clear = (cell: Point): boolean =>
    cell.y === keelOf(hull) && draft.reads(shifted(cell, -1, 0), "....");
  const hatch = draft.pick(
    dice,
    ".",
    (cell) => cell.x > hull.stern && cell.x < shoulderOf(hull) && clear(cell),
  );
  if (hatch) draft.write(hatch, "++");
}
