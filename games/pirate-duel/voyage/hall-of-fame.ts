import type { InferOutput } from "valibot";
import { RANKS } from "../content/ranks.ts";
import { isRaid } from "./chart.ts";
import type { HallEntriesSchema } from "./saving/schemas.ts";
import { fateOf, stopOf, type Voyage } from "./voyage.ts";

export type HallEntry = Readonly<InferOutput<typeof HallEntriesSchema>[number]>;

/** Returns undefined unless the voyage has ended. */
export function hallEntryOf(voyage: Voyage): HallEntry | undefined {
  const { id, pirate, score, beaten, seed, rank, daily, slow, route, ticks, worn } = voyage;
  const fate = fateOf(voyage);
  if (!fate) return undefined;
  const { name, level } = pirate;
  const byCrew = isRaid(stopOf(voyage));
  // Two copies of the game can end one voyage differently, so the id includes the fate and the score.
  const end = { id: `${id}-${fate}-${score}`, name, level, score, beaten, fate };
  return { ...end, seed, rank, daily, slow, byCrew, log: { route, ticks, worn } };
}

/** The entries in a voyage's save: those of earlier voyages, and its own if it has ended. */
export function hallEntriesIn(
  saved: (Voyage & { readonly ended?: readonly HallEntry[] }) | undefined,
): HallEntry[] {
  const own = saved && hallEntryOf(saved);
  return [...(saved?.ended ?? []), ...(own ? [own] : [])];
}

/** The `entries` that are not in `hall`, without duplicates. */
export function missingFrom(hall: readonly HallEntry[], entries: readonly HallEntry[]): HallEntry[] {
  const ids = new Set(hall.map(({ id }) => id));
  return entries.filter(({ id }) => !ids.has(id) && ids.add(id));
}

export function merge(hall: readonly HallEntry[], entries: readonly HallEntry[]): HallEntry[] {
  return [...hall, ...missingFrom(hall, entries)];
}

/** The highest rank that may be sailed: one above the best victory. */
export function highestUnlockedRank(entries: readonly HallEntry[]): number {
  const victories = entries.filter(({ fate }) => fate === "victory");
  return Math.min(RANKS.length, 1 + victories.reduce((best, { rank }) => Math.max(best, rank), 0));
}
