import type { SaveFormat } from "keelson";
import * as v from "valibot";
import {
  ACTIONS,
  DEFAULT_SETTINGS,
  type Settings,
  SPEED_NAMES,
  withEveryAction,
} from "../../content/settings.ts";
import { parse, shortText } from "../../duel/schema.ts";
import { HeardSchema } from "../../duel/talk/freshness.ts";
import type { Legend } from "../legends.ts";
import type { Voyage } from "../voyage.ts";
import { isCharted, LegendsSchema, parseVoyage } from "./schemas.ts";

/** A duel part-way through. */
export interface Fight {
  /** The version of the rules that it was fought under. */
  readonly rules: number;
  /** In base 64. */
  readonly snapshot: string;
}

export interface SavedVoyage extends Voyage {
  /** In phase `duel`. Version 1 had none. */
  readonly fight?: Fight;
  /** Earlier voyages, which stay here until the hall of fame has been saved with them. */
  readonly ended?: readonly Legend[];
  /** The ids of ends that an earlier win in another copy has overruled, to be kept out of the hall. */
  readonly undone?: readonly string[];
}

export interface Hall {
  readonly legends: readonly Legend[];
}

const ExtrasSchema = v.object({
  // A fight can be fought again, so a bad one is no reason to refuse the voyage.
  fight: v.fallback(v.optional(v.object({ rules: v.number(), snapshot: v.string() })), undefined),
  ended: v.optional(LegendsSchema),
  undone: v.optional(v.array(v.string())),
});

export const VOYAGE: SaveFormat<SavedVoyage> = {
  name: "voyage.json",
  label: "the voyage",
  version: 2,
  parse(data) {
    const voyage = parseVoyage(data);
    const { fight, ...ends } = parse(ExtrasSchema, data);
    // A fight from before the chart was on another deck.
    return { ...voyage, fight: isCharted(data) ? fight : undefined, ...ends };
  },
};

export const HALL: SaveFormat<Hall> = {
  name: "hall-of-fame.json",
  label: "the hall of fame",
  version: 2,
  parse: (data) => parse(v.object({ legends: LegendsSchema }), data),
};

const SettingsSchema = v.object({
  speed: v.picklist(SPEED_NAMES),
  dice: v.boolean(),
  // Version 1 has none of these three.
  keepWalking: v.optional(v.boolean(), DEFAULT_SETTINGS.keepWalking),
  sound: v.optional(v.boolean(), DEFAULT_SETTINGS.sound),
  calm: v.optional(v.boolean(), DEFAULT_SETTINGS.calm),
  keys: v.record(v.picklist(ACTIONS), v.pipe(v.array(v.pipe(shortText, v.nonEmpty())), v.minLength(1))),
});

export const SETTINGS: SaveFormat<Settings> = {
  name: "settings.json",
  label: "the settings",
  version: 2,
  parse(data) {
    const saved = parse(SettingsSchema, data);
    return { ...saved, keys: withEveryAction(saved.keys) };
  },
};

/** What the game knows of the player, so as not to repeat itself. */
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
  parse: (data) => parse(v.object({ heard: v.record(shortText, HeardSchema), taught: v.boolean() }), data),
};
