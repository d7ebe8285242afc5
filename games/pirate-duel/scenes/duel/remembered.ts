import type { Setup } from "../../duel/rules.ts";
import type { Logbook } from "../../voyage/logbook.ts";
import type { Engagement } from "./duel-scene.ts";

/** What a duel takes from the logbook, and gives back to it. */
export function remembered(logbook: Logbook, setup: Setup): Pick<Engagement, "setup" | "settings" | "heard"> {
  return {
    setup: { ...setup, heard: logbook.memory.heard[setup.captain] },
    settings: logbook.settings,
    heard: (lines) => logbook.hear(setup.captain, lines),
  };
}
