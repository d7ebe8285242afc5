import { parseWith, whole } from "keelson";
import * as v from "valibot";
import { CAPTAINS } from "../../content/captains.ts";
import { RANKS } from "../../content/ranks.ts";
import { CrewMemberSchema } from "../../duel/setup.ts";
import { PirateSchema } from "../../rules/pirate-stats.ts";
import { failFast, shortText } from "../../schema.ts";
import { TRINKET_NAMES } from "../../trinkets/trinkets.ts";
import { MOST_WORN } from "../../trinkets/wearing.ts";
import { COLUMNS, chartOf, isCourse, isRaid } from "../chart.ts";
import { count, ITEMS, itemsOf } from "../chest.ts";
import { FATES, fateOf, type Good, PHASES, stopOf, type Voyage } from "../voyage.ts";
import { migrateV1, V1_PHASES } from "./migrate-v1.ts";

const counter = whole(0, 1_000_000);
const beaten = whole(0, CAPTAINS.length);
const rank = whole(1, RANKS.length);
const trinket = v.picklist(TRINKET_NAMES);

const trinkets = v.pipe(
  v.array(trinket),
  v.check((names) => new Set(names).size === names.length, "one is there twice"),
);

const route = v.pipe(v.string(), v.regex(/^[!-~]{0,40}$/));
const ticks = whole(0, Number.MAX_SAFE_INTEGER);

export const HallEntriesSchema = v.array(
  v.object({
    id: v.string(),
    name: shortText,
    level: counter,
    score: counter,
    beaten,
    fate: v.picklist(FATES),
    seed: v.string(),
    // Version 1 has none of these four.
    rank: v.optional(rank, 1),
    daily: v.optional(v.boolean(), false),
    slow: v.optional(v.boolean(), false),
    /** The voyage ended in a fight with a crew, not with a captain. */
    byCrew: v.optional(v.boolean(), false),
    /** Details for the summary. Entries from before version 3 of the hall have none. */
    log: v.optional(v.object({ route, ticks, worn: v.pipe(trinkets, v.readonly()) })),
  }),
);

const GoodSchema: v.GenericSchema<Good> = v.variant("kind", [
  v.object({ kind: v.literal("item"), item: v.picklist(ITEMS) }),
  v.object({ kind: v.literal("trinket"), trinket }),
  v.object({ kind: v.literal("mate"), mate: CrewMemberSchema }),
  v.object({ kind: v.picklist(["gold", "cure", "experience"]), amount: whole(1, 10_000) }),
]);

const COMMON_FIELDS = {
  id: v.string(),
  seed: v.string(),
  pirate: PirateSchema,
  chest: v.array(v.picklist(ITEMS)),
  experience: counter,
  score: counter,
  beaten,
  attempts: counter,
};

const CHART_FIELDS = {
  rank,
  daily: v.boolean(),
  trinkets,
  worn: v.pipe(trinkets, v.maxLength(MOST_WORN)),
  gold: counter,
  wounds: counter,
  mate: v.optional(CrewMemberSchema),
  wins: counter,
  chartedAt: v.optional(beaten),
  course: v.pipe(v.array(counter), v.maxLength(COLUMNS + 1)),
  route,
  offers: v.pipe(v.array(GoodSchema), v.maxLength(20)),
  ticks,
  slow: v.boolean(),
};

const VoyageSchema = failFast(v.object({ ...COMMON_FIELDS, ...CHART_FIELDS, phase: v.picklist(PHASES) }));
const V1Schema = failFast(v.object({ ...COMMON_FIELDS, phase: v.picklist(V1_PHASES) }));

const ConsistentSchema = v.pipe(
  v.custom<Voyage>(() => true),
  v.check(
    (voyage) => fateOf(voyage) !== undefined || voyage.beaten < CAPTAINS.length,
    "no captain is left to fight",
  ),
  v.check(({ phase, wins }) => phase !== "spoils" || wins > 0, "spoils without a win"),
  v.check(
    ({ pirate, chest }) =>
      itemsOf(pirate).every((item) => count(itemsOf(pirate), item) <= count(chest, item)),
    "the pirate's kit is not in the chest",
  ),
  v.check(({ pirate, wounds }) => wounds < pirate.hp, "more wounds than hit points"),
  v.check(
    ({ worn, trinkets }) => worn.every((name) => trinkets.includes(name)),
    "a trinket is worn but not owned",
  ),
  v.check(isOnChart, "the course is not on the chart"),
  v.check(fitsItsStop, "the phase does not fit the stop"),
);

/** Whether the save has any field added with the chart. One with only some of them is damaged, not old. */
export function hasChart(data: unknown): boolean {
  return (
    typeof data === "object" && data !== null && Object.keys(CHART_FIELDS).some((field) => field in data)
  );
}

export function parseVoyage(data: unknown): Voyage {
  const voyage = hasChart(data) ? parseWith(VoyageSchema, data) : migrateV1(parseWith(V1Schema, data));
  return parseWith(failFast(ConsistentSchema), voyage);
}

function isOnChart(voyage: Voyage): boolean {
  const { beaten, course } = voyage;
  return beaten < CAPTAINS.length ? isCourse(chartOf(voyage), course) : course.length === 0;
}

function fitsItsStop(voyage: Voyage): boolean {
  const { phase, offers } = voyage;
  const stop = stopOf(voyage);
  if (phase === "port" || phase === "event") return stop?.kind === phase;
  if (phase === "boarding" || phase === "duel") return isRaid(stop) || stop?.kind === "captain";
  if (phase === "spoils") return offers.length > 0 && (stop !== undefined || voyage.beaten > 0);
  return phase !== "chart" || stop?.kind !== "captain";
}
