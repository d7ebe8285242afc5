import { distance, type Point, type Random } from "keelson";
import { darkFloor, LEAST_LIT } from "./fairness.ts";
import { aimCannon, fitsProp, layPowder, screenPlayer, stowBarrels } from "./props.ts";
import type { Site } from "./site.ts";
import type { Sketch } from "./sketch.ts";
import { placeFoes, placePlayer } from "./starts.ts";

/**
 * Adds starts, props and loot, or says what there was no room for. The order matters: nothing after
 * the foes' starts can shorten a walk or open a view, and nothing solid follows the cannon into its lane.
 */
export function furnish(sketch: Sketch, dice: Random, site: Site): string | undefined {
  const player = placePlayer(sketch, dice, site);
  if (!player) return "no room for the player";
  if (!stowBarrels(sketch, dice, site.barrels)) return "no room for barrels";
  let foes = placeFoes(sketch, dice, player, site);
  if (!foes) {
    screenPlayer(sketch, player);
    foes = placeFoes(sketch, dice, player, site);
  }
  if (!foes) return "no room for foes";
  const starts = [player, ...foes];
  if (!layPowder(sketch, dice, starts, site)) return "no room for powder";
  addLantern(sketch, dice);
  aimCannon(sketch, dice, site.cannon);
  return dropLoot(sketch, dice, starts) ? undefined : "no room for loot";
}

/** A second one, where the first and the masts leave too much in the dark. */
function addLantern(sketch: Sketch, dice: Random): void {
  const dark = darkFloor(sketch);
  if (1 - dark.length / sketch.floor().length > LEAST_LIT + 0.05) return;
  const lantern = dice.shuffle(dark).find((cell) => fitsProp(sketch, cell));
  if (lantern) sketch.put(lantern, "L");
}

/** Off anybody's doorstep, so that it has to be gone for. */
function dropLoot(sketch: Sketch, dice: Random, starts: readonly Point[]): boolean {
  const taken = [...starts];
  for (const loot of dice.pick(["?!", "?!!"])) {
    const cell = sketch.pick(dice, ".", (cell) => taken.every((other) => distance(cell, other) > 2));
    if (!cell) return false;
    sketch.put(cell, loot);
    taken.push(cell);
  }
  return true;
}
