import type { Setup } from "../../duel/setup.ts";
import type { SaveSet } from "../../voyage/saving/save-set.ts";
import type { DuelOptions } from "./duel-scene.ts";

/** The options of a duel that come from the saves: the settings, and which taunts have been heard. */
export function savedOptions(
  saves: SaveSet,
  setup: Setup,
): Pick<DuelOptions, "setup" | "settings" | "saves" | "heard"> {
  const { captain } = setup;
  if (captain === undefined) return { setup, settings: saves.settings, saves };
  return {
    setup: { ...setup, heard: saves.memory.heard[captain] },
    settings: saves.settings,
    saves,
    heard: (lines) => saves.rememberTaunts(captain, lines),
  };
}
