import type { SaveFormat } from "keelson";
import * as v from "valibot";
import { CAPTAINS } from "../content/captains.ts";
import {
  ACTIONS,
  DEFAULT_SETTINGS,
  type Settings,
  SPEED_NAMES,
  withEveryAction,
} from "../content/settings.ts";
import { PirateSchema, parse, shortText, whole } from "../duel/pirate.ts";
import { HeardSchema } from "../duel/talk/freshness.ts";
import { count, ITEMS, itemsOf } from "./chest.ts";
import type { Legend } from "./legends.ts";
import { FATES, fateOf, PHASES, type Voyage } from "./voyage.ts";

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

const tally = whole(0, 1_000_000);
const beaten = whole(0, CAPTAINS.length);

const LegendsSchema = v.array(
  v.object({
    id: v.string(),
    name: shortText,
    level: tally,
    score: tally,
    beaten,
    fate: v.picklist(FATES),
    seed: v.string(),
  }),
);

const VoyageSchema: v.GenericSchema<unknown, SavedVoyage> = v.pipe(
  v.object({
    id: v.string(),
    seed: v.string(),
    pirate: PirateSchema,
    chest: v.array(v.picklist(ITEMS)),
    experience: whole(0, 10_000),
    score: tally,
    beaten,
    attempts: tally,
    phase: v.picklist(PHASES),
    // A fight can be fought again, so a bad one is no reason to refuse the voyage.
    fight: v.fallback(v.optional(v.object({ rules: v.number(), snapshot: v.string() })), undefined),
    ended: v.optional(LegendsSchema),
    undone: v.optional(v.array(v.string())),
  }),
  v.check(
    (voyage) => fateOf(voyage) !== undefined || voyage.beaten < CAPTAINS.length,
    "no captain is left to fight",
  ),
  v.check(({ phase, beaten }) => phase !== "spoils" || beaten > 0, "spoils without a win"),
  v.check(
    ({ pirate, chest }) =>
      itemsOf(pirate).every((item) => count(itemsOf(pirate), item) <= count(chest, item)),
    "the pirate's kit is not in the chest",
  ),
);

export const VOYAGE: SaveFormat<SavedVoyage> = {
  name: "voyage.json",
  label: "the voyage",
  version: 2,
  parse: (data) => parse(VoyageSchema, data),
};

export const HALL: SaveFormat<Hall> = {
  name: "hall-of-fame.json",
  label: "the hall of fame",
  version: 1,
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
