import { clip, keyName, parseWith, type SaveFormat } from "keelson";
import * as v from "valibot";
import {
  ACTIONS,
  DEFAULT_SETTINGS,
  type Settings,
  SPEED_NAMES,
  withEveryAction,
} from "../../content/settings.ts";
import { HeardSchema } from "../../rules/talk/repetition.ts";
import { failFast, shortText } from "../../schema.ts";
import { type HallEntry, HallEntrySchema } from "../hall-of-fame.ts";
import { nextDuel } from "../stops/fights.ts";
import type { Voyage } from "../voyage.ts";
import { hasChart, parseVoyage } from "./parse-voyage.ts";

export interface SavedVoyage extends Voyage {
  /** Earlier voyages, which stay here until the hall of fame has been saved with them. */
  readonly ended?: readonly HallEntry[];
}

export interface Hall {
  readonly legends: readonly HallEntry[];
}

const ExtrasSchema = v.object({
  ended: v.optional(v.array(HallEntrySchema)),
  // Only version 2 has these two. A damaged fight is dropped and fought again, and the voyage still loads.
  fight: v.fallback(v.optional(v.object({ rules: v.number(), snapshot: v.string() })), undefined),
  undone: v.optional(v.array(v.string()), []),
});

export const VOYAGE: Omit<SaveFormat<SavedVoyage>, "name"> = {
  label: "the voyage",
  version: 3,
  parse(data) {
    const { ended, fight, undone } = parseWith(failFast(ExtrasSchema), data);
    const voyage = { ...parseVoyage(data), ended: ended?.filter(({ id }) => !undone.includes(id)) };
    // Drop a fight that was saved before voyages had charts, because its deck has changed.
    if (!fight || voyage.phase !== "duel" || !hasChart(data)) return voyage;
    return { ...voyage, run: { ...nextDuel(voyage), rulesVersion: fight.rules, snapshot: fight.snapshot } };
  },
};

export const HALL: SaveFormat<Hall> = {
  name: "hall-of-fame.json",
  label: "the hall of fame",
  version: 3,
  parse: failFast(v.object({ legends: v.array(HallEntrySchema) })),
};

const KeySchema = v.pipe(
  shortText,
  v.check(
    (written) => keyName(written) !== undefined,
    ({ input }) => `there is no key "${clip(input, 60)}"`,
  ),
  v.transform((written) => keyName(written) ?? written),
);

const SettingsSchema = v.object({
  speed: v.picklist(SPEED_NAMES),
  dice: v.boolean(),
  // Version 1 has none of these three.
  keepWalking: v.optional(v.boolean(), DEFAULT_SETTINGS.keepWalking),
  sound: v.optional(v.boolean(), DEFAULT_SETTINGS.sound),
  calm: v.optional(v.boolean(), DEFAULT_SETTINGS.calm),
  keys: v.record(v.picklist(ACTIONS), v.pipe(v.array(KeySchema), v.minLength(1))),
});

export const SETTINGS: SaveFormat<Settings> = {
  name: "settings.json",
  label: "the settings",
  version: 2,
  parse(data) {
    const saved = parseWith(failFast(SettingsSchema), data);
    return { ...saved, keys: withEveryAction(saved.keys) };
  },
};

/** What the player has already seen, so that the game does not repeat it. */
export interface Memory {
  /** By captain's id, the lines heard, oldest first. */
  readonly heard: Readonly<Record<string, readonly string[]>>;
  /** The lesson has been tried, or a duel won without it. */
  readonly taught: boolean;
}

export const MEMORY: SaveFormat<Memory> = {
  name: "memory.json",
  label: "the taunts heard",
  version: 1,
  parse: failFast(v.object({ heard: v.record(shortText, HeardSchema), taught: v.boolean() })),
};
