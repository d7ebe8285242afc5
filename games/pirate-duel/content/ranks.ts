/** The ways in which foes and the sea can behave worse than usual. `duel/hardships.ts` applies them. */
export const HARDSHIPS = ["drilled", "waves", "liars", "veterans", "no quarter"] as const;
export type Hardship = (typeof HARDSHIPS)[number];

export interface Rank {
  readonly name: string;
  /** What it adds to the ranks below it, in words and as a rule. */
  readonly text: string;
  readonly adds?: Hardship;
}

/** Rank 1 comes first. A victory at one opens the next, and the score is multiplied by its number. */
export const RANKS: readonly Rank[] = [
  { name: "Freebooter", text: "The sea as it comes." },
  { name: "Buccaneer", text: "Crews attack sooner, and step off each other's marks.", adds: "drilled" },
  { name: "Corsair", text: "Waves break over every deck.", adds: "waves" },
  { name: "Sea Wolf", text: "Captains' tells lie more often.", adds: "liars" },
  { name: "Scourge", text: "Every captain tumbles, and their parries leave you open.", adds: "veterans" },
];

export function hardshipsAt(rank: number): Hardship[] {
  return RANKS.slice(0, rank).flatMap(({ adds }) => adds ?? []);
}

export function describeRank(rank: number): string {
  return `${RANKS[rank - 1].name} (rank ${rank})`;
}
