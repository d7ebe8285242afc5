import * as v from "valibot";
import { BUILD_NAMES, BUILDS, type BuildName, FEAT_COUNTS, FEATS, type Feat } from "../content/builds.ts";
import { CAPTAIN_IDS } from "../content/captains.ts";
import { RANKS } from "../content/ranks.ts";
import { RULES } from "../duel/rules.ts";
import { shortText } from "../schema.ts";
import { isRaid } from "./chart.ts";
import { Counter, FATES, fateOf, stopOf, timesDone, type Voyage, VoyageSchema } from "./voyage.ts";

const fields = VoyageSchema.entries;

const FEAT_TESTS: Readonly<Record<Feat, (voyage: Voyage) => boolean>> = {
  wrecker: ({ tricked }) => tricked >= FEAT_COUNTS.wrecker,
  merciful: (voyage) => timesDone(voyage, "spared a captain") >= FEAT_COUNTS.merciful,
};

export type HallEntry = Readonly<v.InferOutput<typeof HallEntrySchema>>;
export const HallEntrySchema = v.object({
  id: v.string(),
  name: shortText,
  level: Counter,
  score: Counter,
  beaten: fields.beaten,
  fate: v.picklist(FATES),
  seed: v.string(),
  // Version 1 has none of these four.
  rank: v.optional(fields.rank, 1),
  daily: v.optional(v.boolean(), false),
  slow: v.optional(v.boolean(), false),
  /** The voyage ended in a fight with a crew, not with a captain. */
  byCrew: v.optional(v.boolean(), false),
  /** The version of the rules that the voyage began under. It is missing for rules before version 3. */
  rules: fields.rules,
  /** The id of the last captain whom it sailed towards. Without it, they came in the usual order. */
  captain: v.optional(v.picklist(CAPTAIN_IDS)),
  feats: v.optional(v.array(v.picklist(FEATS))),
  /** Details for the summary. Entries from before version 3 of the hall have none. */
  log: v.optional(v.object({ route: fields.route, ticks: fields.ticks, worn: fields.trinkets })),
});

/** Returns undefined unless the voyage has ended. */
export function hallEntryOf(voyage: Voyage): HallEntry | undefined {
  const { id, pirate, score, beaten, seed, rank, daily, slow, route, ticks, worn, rules, captains } = voyage;
  const fate = fateOf(voyage);
  if (!fate) return undefined;
  const { name, level } = pirate;
  const byCrew = isRaid(stopOf(voyage));
  const feats = FEATS.filter((feat) => FEAT_TESTS[feat](voyage));
  // Two copies of the game can end one voyage differently, so the id includes the fate and the score.
  const end = { id: `${id}-${fate}-${score}`, name, level, score, beaten, fate };
  return {
    ...end,
    seed,
    rank,
    daily,
    slow,
    byCrew,
    rules,
    captain: captains.at(beaten),
    feats,
    log: { route, ticks, worn },
  };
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

/** The builds that the entries' victories and feats have unlocked. */
export function unlockedBuilds(entries: readonly HallEntry[]): BuildName[] {
  const earned = entries.flatMap(({ fate, feats = [] }) => [fate, ...feats]);
  return BUILD_NAMES.filter((name) => earned.some((what) => what === BUILDS[name].unlockedBy));
}

/** Whether the voyage began under other rules, so that its score is not comparable and its seed sails differently. */
export function isFromOtherRules({ rules }: HallEntry): boolean {
  return rules !== RULES.version;
}
