import { distance, type Point, type Random } from "keelson";
import { darkFloor, LEAST_LIT } from "./fairness.ts";
import type { MapDraft } from "./map-draft.ts";
import { aimCannon, fitsProp, layPowder, screenPlayer, stowBarrels } from "./props.ts";
import type { FurnishOptions } from "./recipe.ts";
import { placeFoes, placePlayer } from "./starts.ts";

/**
 * Adds starts, props and loot, or says what there was no room for. The order matters: nothing after
 * the foes' starts can shorten a walk or open a view, and nothing solid follows the cannon into its lane.
 */
export function furnish(draft: MapDraft, dice: Random, options: FurnishOptions): string | undefined {
  const player = placePlayer(draft, dice, options);
  if (!player) return "no room for the player";
  if (!stowBarrels(draft, dice, options.barrels)) return "no room for barrels";
  let foes = placeFoes(draft, dice, player, options);
  if (!foes) {
    screenPlayer(draft, player);
    foes = placeFoes(draft, dice, player, options);
  }
  if (!foes) return "no room for foes";
  const starts = [player, ...foes];
  if (!layPowder(draft, dice, starts, options)) return "no room for powder";
  addLantern(draft, dice);
  aimCannon(draft, dice, options.cannon);
  return dropLoot(draft, dice, starts) ? undefined : "no room for loot";
}

/** Adds a second lantern if too much of the floor would be dark. */
function addLantern(draft: MapDraft, dice: Random): void {
  const dark = darkFloor(draft);
  if (1 - dark.length / draft.floor().length > LEAST_LIT + 0.05) return;
  const lantern = dice.shuffle(dark).find((cell) => fitsProp(draft, cell));
  if (lantern) draft.put(lantern, "L");
}

/** Away from every start, so that a fighter has to walk to it. */
function dropLoot(draft: MapDraft, dice: Random, starts: readonly Point[]): boolean {
  const taken = [...starts];
  for (const loot of dice.pick(["?!", "?!!"])) {
    const cell = draft.pick(dice, ".", (cell) => taken.every((other) => distance(cell, other) > 2));
    if (!cell) return false;
    draft.put(cell, loot);
    taken.push(cell);
  }
  return true;
}
