import { Random } from "keelson";
import { CAPTAINS } from "../content/captains.ts";
import type { Pirate } from "../content/pirate.ts";
import type { Item } from "../content/wares.ts";
import type { CrewMember } from "../duel/setup.ts";
import type { TrinketName } from "../trinkets/trinkets.ts";
import { trinketOf } from "../trinkets/wearing.ts";
import { COLUMNS, chartOf, type Stop } from "./chart.ts";
import { itemsOf } from "./chest.ts";
import type { Recruit } from "./recruits.ts";

export const FATES = ["victory", "death", "surrender"] as const;
/** `chart` is between stops, and `boarding` is just before a fight. */
export const PHASES = ["chart", "boarding", "duel", "spoils", "port", "event", ...FATES] as const;
type Fate = (typeof FATES)[number];

/** Anything that can be won, bought or given. */
export type Good =
  | { readonly kind: "item"; readonly item: Item }
  | { readonly kind: "trinket"; readonly trinket: TrinketName }
  | { readonly kind: "mate"; readonly mate: CrewMember }
  | { readonly kind: "gold" | "cure" | "experience"; readonly amount: number };

/** The choices that determine a voyage. */
export interface VoyageParams {
  readonly seed: string;
  /** The difficulty, from 1. */
  readonly rank: number;
  /** Whether this is a daily voyage that was begun on its own day. */
  readonly daily: boolean;
}

/** One pirate's run at the six captains. It is plain data, and each step returns the next state. */
export interface Voyage extends VoyageParams {
  /** Distinguishes it from another voyage with the same seed. */
  readonly id: string;
  /** The pirate, with the kit for the next fight. */
  readonly pirate: Pirate;
  /** Everything owned, in use or not. */
  readonly chest: readonly Item[];
  readonly trinkets: readonly TrinketName[];
  /** The trinkets that are in effect. */
  readonly worn: readonly TrinketName[];
  readonly gold: number;
  readonly wounds: number;
  readonly mate?: CrewMember;
  readonly experience: number;
  readonly score: number;
  /** The number of captains beaten, which is also the index of the leg. */
  readonly beaten: number;
  /** Fights won, against crews too. */
  readonly wins: number;
  /** Duels already fought with the captain who is next. */
  readonly attempts: number;
  /** The row taken in each column of this leg so far. The ship is at the last. */
  readonly course: readonly number[];
  /** A symbol for every stop since the start. */
  readonly route: string;
  /** The spoils or the shop's stock. They are stored, because rolling again after a purchase would change them. */
  readonly offers: readonly Good[];
  /** For a voyage saved before there was a chart: the leg that it was in. That captain has no extra levels. */
  readonly chartedAt?: number;
  /** The total time spent fighting. */
  readonly ticks: number;
  /** Whether any fighting was at the slow speed. */
  readonly slow: boolean;
  readonly phase: (typeof PHASES)[number];
}

const EXPERIENCE_PER_LEVEL = 100;
const SYMBOLS = { prize: "$", cave: "^", port: "+", event: "?" };

export function createVoyage(
  id: string,
  { seed, rank, daily }: VoyageParams,
  { pirate, gold }: Recruit,
): Voyage {
  // Beating the last captain unlocks the higher ranks, so they start with that captain's trinket.
  const trinkets = rank > 1 ? [trinketOf(CAPTAINS[CAPTAINS.length - 1])] : [];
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
