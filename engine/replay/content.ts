// The checksum includes the fields of undeclared tiles and weapons, so changing a glyph changes it though the game
// plays the same. A recording lists their hashes, so that verification can tell this from a real difference.

import type { AnyWorld } from "../sim/rules.ts";
import { Catalog } from "../snapshot/catalog.ts";
import { hashText } from "../util/hash.ts";

export const MOST_CONTENT = 10_000;

/** A hash of each undeclared tile and weapon that the run has used. */
export function contentOf(world: AnyWorld): number[] {
  const catalogs = world.parts<Catalog<object>>(Catalog);
  return catalogs.flatMap((catalog) => catalog.descriptions().map((text) => hashText(0, text)));
}
