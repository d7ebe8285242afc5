// An undeclared tile or weapon is in the checksum by its fields, so redrawing one changes the checksum
// though not the game. A recording notes which it met, in order not to be called wrong for that.

import type { AnyWorld } from "../sim/rules.ts";
import { Catalog } from "../snapshot/catalog.ts";
import { hashText } from "../util/hash.ts";

export const MOST_CONTENT = 10_000;

/** A hash of each undeclared tile and weapon that the run has met. */
export function contentOf(world: AnyWorld): number[] {
  const catalogs = world.parts<Catalog<object>>(Catalog);
  return catalogs.flatMap((catalog) => catalog.descriptions().map((text) => hashText(0, text)));
}
