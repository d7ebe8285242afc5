import { NARROWS } from "./fairness.ts";
import type { MapDraft } from "./map-draft.ts";

/** Fills the floor that lies deep in a crevice, and then any that is cut off from the boat. */
export function fillCrevices(draft: MapDraft, fill: string): void {
  const floor = draft.floor();
  const depth = draft.walkFrom(floor.filter((cell) => draft.isWide(cell)));
  for (const cell of floor) if (depth(cell) > NARROWS) draft.put(cell, fill);
  const walk = draft.walkFrom(draft.all("B"));
  for (const cell of floor) if (walk(cell) === Infinity) draft.put(cell, fill);
}
