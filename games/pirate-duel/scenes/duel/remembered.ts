import type { Setup } from "../../duel/setup.ts";
import type { SaveSet } from "../../voyage/saving/save-set.ts";
import type { Engagement } from "./duel-scene.ts";

/** The options of a duel that come from the saves: the settings, and which taunts have been heard. */
export function remembered(saves: SaveSet, setup: Setup): Pick<Engagement, "setup" | "settings" | "heard"> {
  const { captain } = setup;
  if (captain === undefined) return { setup, settings: saves.settings };
  return {
    setup: { ...setup, heard: saves.memory.heard[captain] },
    settings: saves.settings,
    heard: (lines) => saves.hear(captain, lines),
  };
}
