/** One thing that a mind might do. */
export interface Tactic<Situation> {
  /** How well it fits just now: 0 for not at all, 1 for perfectly. */
  score(situation: Situation): number;
  /** Does it. */
  act(situation: Situation): void;
}

/**
 * A utility AI: the function returned carries out the tactic whose score times its weight is highest.
 * The weights are the personality. A tactic with no weight is never considered, and ties go to the first.
 */
export function utility<Name extends string, Situation>(
  tactics: Readonly<Record<Name, Tactic<Situation>>>,
  weights: Readonly<Partial<Record<NoInfer<Name>, number>>>,
): (situation: Situation) => void {
  const known: { tactic: Tactic<Situation>; weight: number }[] = [];
  for (const name in tactics) {
    const weight = weights[name];
    if (weight) known.push({ tactic: tactics[name], weight });
  }
  return (situation) => {
    let best: Tactic<Situation> | undefined;
    let highest = 0;
    for (const { tactic, weight } of known) {
      // No score is above 1, so a weight this low cannot win.
      if (weight <= highest) continue;
      const worth = weight * tactic.score(situation);
      if (worth <= highest) continue;
      best = tactic;
      highest = worth;
    }
    best?.act(situation);
  };
}
