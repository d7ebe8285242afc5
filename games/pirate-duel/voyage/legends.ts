import { RANKS } from "../content/ranks.ts";
import { isRaid } from "./chart.ts";
import { type Charter, type Fate, fateOf, stopOf, type Voyage } from "./voyage.ts";

/** A line in the hall of fame. */
export interface Legend extends Charter {
  readonly id: string;
  readonly name: string;
  readonly level: number;
  readonly score: number;
  readonly beaten: number;
  readonly fate: Fate;
  readonly slow: boolean;
  /** It ended at a prize or a cave, short of the next captain. */
  readonly byCrew: boolean;
}

/** Two copies can bring one voyage to two different ends, which must be told apart. */
export function legendId({ id, phase, score }: Voyage): string {
  return `${id}-${phase}-${score}`;
}

/** The ends that a voyage's save holds: those of earlier voyages, and its own if it has come. */
export function legendsIn(saved: (Voyage & { readonly ended?: readonly Legend[] }) | undefined): Legend[] {
  if (!saved) return [];
  const { pirate, score, beaten, seed, rank, daily, slow, ended = [] } = saved;
  const fate = fateOf(saved);
  const own = fate && {
    id: legendId(saved),
    name: pirate.name,
    level: pirate.level,
    score,
    beaten,
    fate,
    seed,
    rank,
    daily,
    slow,
    byCrew: isRaid(stopOf(saved)),
  };
  return own ? [...ended, own] : [...ended];
}

/** Those of `legends` that are not in `hall`. */
export function missingFrom(hall: readonly Legend[], legends: readonly Legend[]): Legend[] {
  const ids = new Set(hall.map(({ id }) => id));
  return legends.filter(({ id }) => !ids.has(id) && ids.add(id));
}

export function merge(hall: readonly Legend[], legends: readonly Legend[]): Legend[] {
  return [...hall, ...missingFrom(hall, legends)];
}

/** The highest rank that may be sailed: one above the best victory. */
export function openRank(legends: readonly Legend[]): number {
  const best = legends.reduce(
    (best, { fate, rank }) => (fate === "victory" ? Math.max(best, rank) : best),
    0,
  );
  return Math.min(RANKS.length, best + 1);
}
