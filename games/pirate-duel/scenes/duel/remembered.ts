import type { Setup } from "../../duel/setup.ts";
import type { Logbook } from "../../voyage/logbook.ts";
import type { Engagement } from "./duel-scene.ts";

/** What a duel takes from the logbook, and gives back to it. */
export function remembered(logbook: Logbook, setup: Setup): Pick<Engagement, "setup" | "settings" | "heard"> {
  const { captain } = setup;
  if (captain === undefined) return { setup, settings: logbook.settings };
  return {
    setup: { ...setup, heard: logbook.memory.heard[captain] },
    settings: logbook.settings,
    heard: (lines) => logbook.hear(captain, lines),
  };
}
