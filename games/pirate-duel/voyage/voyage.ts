import { Random, whole } from "keelson";
import * as v from "valibot";
import { CAPTAIN_IDS, CAPTAINS } from "../content/captains.ts";
import { DEEDS, type Deed } from "../content/events/event.ts";
import { RANKS } from "../content/ranks.ts";
import { RULES } from "../duel/rules.ts";
import { CrewMemberSchema } from "../duel/setup.ts";
import { PirateSchema } from "../rules/pirate-stats.ts";
import { shortText } from "../schema.ts";
import { TRINKET_NAMES } from "../trinkets/trinkets.ts";
import { MOST_WORN } from "../trinkets/wearing.ts";
import { COLUMNS, chartOf, type Stop } from "./chart.ts";
import { ITEMS, itemsOf } from "./chest.ts";
import type { Recruit } from "./recruits.ts";

export const FATES = ["victory", "death", "surrender"] as const;
type Fate = (typeof FATES)[number];

export const Counter = whole(0, 1_000_000);
const Leg = whole(0, CAPTAINS.length);
const Trinket = v.picklist(TRINKET_NAMES);
const Trinkets = v.pipe(
  v.array(Trinket),
  v.check((names) => new Set(names).size === names.length, "one is there twice"),
);

/** Anything that can be won, bought or given. */
export type Good = Readonly<v.InferOutput<typeof GoodSchema>>;
const GoodSchema = v.variant("kind", [
  v.object({ kind: v.literal("item"), item: v.picklist(ITEMS) }),
  v.object({ kind: v.literal("trinket"), trinket: Trinket }),
  v.object({ kind: v.literal("mate"), mate: CrewMemberSchema }),
  v.object({ kind: v.picklist(["gold", "cure", "experience"]), amount: whole(1, 10_000) }),
]);

/** The fields that a voyage had before there were charts. */
export const FIRST_FIELDS = {
  /** Distinguishes it from another voyage with the same seed. */
  id: v.string(),
  seed: v.string(),
  /** The pirate, with the kit for the next fight. */
  pirate: PirateSchema,
  /** Everything owned, in use or not. */
  chest: v.pipe(v.array(v.picklist(ITEMS)), v.readonly()),
  experience: Counter,
  score: Counter,
  /** The number of captains beaten, which is also the index of the leg. */
  beaten: Leg,
  /** Duels already fought with the captain who is next. */
  attempts: Counter,
};

export const CHART_FIELDS = {
  /** The difficulty. */
  rank: whole(1, RANKS.length),
  /** Whether this is a daily voyage that was begun on its own day. */
  daily: v.boolean(),
  trinkets: v.pipe(Trinkets, v.readonly()),
  /** The trinkets that are in effect. */
  worn: v.pipe(Trinkets, v.maxLength(MOST_WORN), v.readonly()),
  gold: Counter,
  wounds: Counter,
  mate: v.optional(CrewMemberSchema),
  /** Fights won, against crews too. */
  wins: Counter,
  /** For a voyage saved before there was a chart: the leg that it was in. That captain has no extra levels. */
  chartedAt: v.optional(Leg),
  /** The row taken in each column of this leg so far. The ship is at the last. */
  course: v.pipe(v.array(Counter), v.maxLength(COLUMNS + 1), v.readonly()),
  /** A symbol for every stop since the start. */
  route: v.pipe(v.string(), v.regex(/^[!-~]{0,40}$/)),
  /** The spoils or the shop's stock. They are stored, because rolling again after a purchase would change them. */
  offers: v.pipe(v.array(GoodSchema), v.maxLength(20), v.readonly()),
  /** The total time spent fighting. */
  ticks: whole(0, Number.MAX_SAFE_INTEGER),
  /** Whether any fighting was at the slow speed. */
  slow: v.boolean(),
};

/** The fields that version 3 added. An older voyage goes on with their defaults. */
const STORY_FIELDS = {
  /** The version of the rules that it began under. */
  rules: v.optional(Counter),
  /** Their ids, in the order in which they are met. */
  captains: v.optional(
    v.pipe(
      v.array(v.picklist(CAPTAIN_IDS)),
      v.check(
        (ids) => ids.toSorted().join() === CAPTAIN_IDS.toSorted().join(),
        "must have each captain once",
      ),
      v.readonly(),
    ),
    CAPTAIN_IDS,
  ),
  /** The titles of the events that are over. */
  eventsSeen: v.optional(v.pipe(v.array(shortText), v.maxLength(100), v.readonly()), []),
  /** What the pirate has done that may come back, and in which leg. */
  deeds: v.optional(
    v.pipe(v.array(v.object({ deed: v.picklist(DEEDS), leg: Leg })), v.maxLength(100), v.readonly()),
    [],
  ),
  /** How many sailors have fallen to hazards or to each other. */
  tricked: v.optional(Counter, 0),
};

/** One pirate's run at the six captains. It is plain data, and each step returns the next state. */
export type Voyage = Readonly<v.InferOutput<typeof VoyageSchema>>;
export const VoyageSchema = v.object({
  ...FIRST_FIELDS,
  ...CHART_FIELDS,
  ...STORY_FIELDS,
  /** `chart` is between stops, `boarding` is just before a fight, and `parley` follows a captain's surrender. */
  phase: v.picklist(["chart", "boarding", "duel", "parley", "spoils", "port", "event", ...FATES]),
});

/** The choices that determine a voyage. */
export type VoyageParams = Pick<Voyage, "seed" | "rank" | "daily">;

const EXPERIENCE_PER_LEVEL = 100;
const SYMBOLS = { prize: "$", cave: "^", port: "+", event: "?" };

export function createVoyage(
  id: string,
  { seed, rank, daily }: VoyageParams,
  { pirate, gold, trinkets = [] }: Pick<Recruit, "pirate" | "gold"> & Partial<Recruit>,
): Voyage {
  const middle = new Random(seed, "captains").shuffle(CAPTAIN_IDS.slice(1, -1));
  return {
    id,
    seed,
    rank,
    daily,
    pirate,
    chest: itemsOf(pirate),
    trinkets,
    worn: trinkets,
    gold,
    rules: RULES.version,
    captains: [CAPTAIN_IDS[0], ...middle, ...CAPTAIN_IDS.slice(-1)],
    eventsSeen: [],
    deeds: [],
    tricked: 0,
    wounds: 0,
    experience: 0,
    score: 0,
    beaten: 0,
    wins: 0,
    attempts: 0,
    course: [],
    route: "",
    offers: [],
    ticks: 0,
    slow: false,
    phase: "chart",
  };
}

export function fateOf({ phase }: Voyage): Fate | undefined {
  return FATES.find((fate) => fate === phase);
}

export function timesDone({ deeds }: Voyage, deed: Deed): number {
  return deeds.filter((done) => done.deed === deed).length;
}

export function describeProgress({ pirate, beaten }: Voyage): string {
  return `${pirate.name} (${beaten} of ${CAPTAINS.length} beaten)`;
}

/** Where the ship is, unless that is the start of a leg. */
export function stopOf(voyage: Voyage): Stop | undefined {
  const column = voyage.course.length - 1;
  return column < 0 ? undefined : chartOf(voyage)[column][voyage.course[column]];
}

export function symbolOf(stop: Stop): string {
  return stop.kind === "captain" ? stop.captain.nickname[0] : SYMBOLS[stop.kind];
}

/** A random stream for the current stop, so that quitting and resuming gives the same rolls. */
export function diceAt({ seed, beaten, course }: Voyage, purpose: string): Random {
  return new Random(seed, `${purpose} ${beaten}.${course.length}.${course.at(-1)}`);
}

/** Returns to the chart, or to the boarding screen if the stop is a captain who is still unbeaten. */
export function leaveStop(voyage: Voyage): Voyage {
  return { ...voyage, offers: [], phase: voyage.course.length > COLUMNS ? "boarding" : "chart" };
}

/** Level 2 takes 100, level 3 takes 400, level 4 takes 900, and so on. */
export function experienceFor(level: number): number {
  return EXPERIENCE_PER_LEVEL * (level - 1) * (level - 1);
}
