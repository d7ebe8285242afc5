/** What a rank makes harder. */
export interface Hardships {
  /** Per cent on every price in port. */
  readonly markup: number;
  /** Per cent off the healing that follows a captain. */
  readonly festering: number;
  /** Levels for every captain. */
  readonly seasoning: number;
  /** More sailors in every crew, from the second leg on. */
  readonly sailors: number;
}

export interface Rank {
  readonly name: string;
  /** What it adds to the ranks below it. */
  readonly hardship: string;
  readonly adds: Partial<Hardships>;
}

/** Rank 1 comes first. A victory at one opens the next, and the score is multiplied by its number. */
export const RANKS: readonly Rank[] = [
  { name: "Freebooter", hardship: "The sea as it comes.", adds: {} },
  { name: "Buccaneer", hardship: "Ports charge half as much again.", adds: { markup: 50 } },
  { name: "Corsair", hardship: "Beating a captain heals half as much.", adds: { festering: 50 } },
  { name: "Sea Wolf", hardship: "Every captain is two levels higher.", adds: { seasoning: 2 } },
  { name: "Scourge", hardship: "After the first leg, every crew has one more sailor.", adds: { sailors: 1 } },
];

export function hardship(rank: number, kind: keyof Hardships): number {
  return RANKS.slice(0, rank).reduce((sum, { adds }) => sum + (adds[kind] ?? 0), 0);
}

export function describeRank(rank: number): string {
  return `${RANKS[rank - 1].name} (rank ${rank})`;
}
