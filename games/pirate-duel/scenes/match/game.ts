import { type App, AutoSave, type Game } from "keelson";
import { DEFAULT_SETTINGS, type Settings, SMALLEST, TITLE } from "../../content/settings.ts";
import { RULES } from "../../duel/rules.ts";
import type { Command } from "../../rules/commands.ts";
import { SETTINGS } from "../../voyage/saving/formats.ts";

/** A game that plays a single match. It reads the settings, and opens no other save. */
export function matchGame(start: (app: App, settings: Settings) => void): Game<Command> {
  return {
    title: TITLE,
    rules: RULES,
    smallest: SMALLEST,
    start: (app) => start(app, new AutoSave(app, SETTINGS).value ?? DEFAULT_SETTINGS),
  };
}
