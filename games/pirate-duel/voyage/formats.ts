import type { SaveFormat } from "keelson";
import * as v from "valibot";
import { CAPTAINS } from "../content/captains.ts";
import { ACTIONS, DEFAULT_SETTINGS, type Settings, SPEED_NAMES } from "../content/settings.ts";
import { PirateSchema, parse, whole } from "../duel/pirate.ts";
import { count, ITEMS, itemsOf } from "./chest.ts";
import { FATES, type Fate, fateOf, PHASES, type Voyage } from "./voyage.ts";

/** A line in the hall of fame. */
export interface Legend {
  readonly id: string;
  readonly name: string;
  readonly level: number;
  readonly score: number;
  readonly beaten: number;
  readonly fate: Fate;
  readonly seed: string;
}

const tally = whole(0, 1_000_000);
const beaten = whole(0, CAPTAINS.length);

const VoyageSchema: v.GenericSchema<Voyage> = v.pipe(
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

export const VOYAGE: SaveFormat<Voyage> = {
  name: "voyage.json",
  version: 1,
  parse: (data) => parse(VoyageSchema, data),
};

const HallSchema = v.object({
  legends: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      level: tally,
      score: tally,
      beaten,
      fate: v.picklist(FATES),
      seed: v.string(),
    }),
  ),
});

export const HALL: SaveFormat<{ readonly legends: readonly Legend[] }> = {
  name: "hall-of-fame.json",
  version: 1,
  parse: (data) => parse(HallSchema, data),
};

const SettingsSchema = v.object({
  speed: v.picklist(SPEED_NAMES),
  dice: v.boolean(),
  keys: v.record(v.picklist(ACTIONS), v.pipe(v.array(v.pipe(v.string(), v.nonEmpty())), v.minLength(1))),
});

export const SETTINGS: SaveFormat<Settings> = {
  name: "settings.json",
  version: 1,
  parse(data) {
    const saved = parse(SettingsSchema, data);
    // An action that the file does not mention keeps its usual keys.
    return { ...saved, keys: { ...DEFAULT_SETTINGS.keys, ...saved.keys } };
  },
};
