import { NARROWS } from "./fairness.ts";
import type { Sketch } from "./sketch.ts";

/** Fills the floor that lies deep in a crevice, and then any that is cut off from the boat. */
export function trim(sketch: Sketch, fill: string): void {
  const floor = sketch.floor();
  const depth = sketch.walkFrom(floor.filter((cell) => sketch.isWide(cell)));
  for (const cell of floor) if (depth(cell) > NARROWS) sketch.put(cell, fill);
  const walk = sketch.walkFrom(sketch.all("B"));
  for (const cell of floor) if (walk(cell) === Infinity) sketch.put(cell, fill);
}
