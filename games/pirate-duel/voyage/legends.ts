import { type Fate, fateOf, type Voyage } from "./voyage.ts";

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

/** Two copies can bring one voyage to two different ends, which must be told apart. */
export function legendId({ id, phase, score }: Voyage): string {
  return `${id}-${phase}-${score}`;
}

/** The ends that a voyage's save holds: those of earlier voyages, and its own if it has come. */
export function legendsIn(saved: (Voyage & { readonly ended?: readonly Legend[] }) | undefined): Legend[] {
  if (!saved) return [];
  const { pirate, score, beaten, seed, ended = [] } = saved;
  const fate = fateOf(saved);
  const own = fate && {
    id: legendId(saved),
    name: pirate.name,
    level: pirate.level,
    score,
    beaten,
    fate,
    seed,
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
