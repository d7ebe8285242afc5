/** One thing that a mind might do. */
export interface Tactic<Situation> {
  /** How well it fits just now: 0 for not at all, 1 for perfectly. */
  score(situation: Situation): number;
  /** Does it. */
  act(situation: Situation): void;
}

/** One choice of a mind. A tactic has no score if its weight was too low for it to be asked. */
export interface Decision {
  readonly situation: unknown;
  readonly tactics: readonly { readonly name: string; readonly weight: number; readonly score?: number }[];
  readonly chosen: string | undefined;
}

let onDecision: ((decision: Decision) => void) | undefined;

/** Calls `watcher` with each decision that any mind makes during `work`. */
export function watchMinds(watcher: (decision: Decision) => void, work: () => void): void {
  onDecision = watcher;
  try {
    work();
  } finally {
    onDecision = undefined;
  }
}

/**
 * A utility AI: the function returned carries out the tactic whose score times its weight is highest.
 * The weights are the personality. A tactic with no weight is never considered, and ties go to the first.
 */
export function utility<Name extends string, Situation>(
  tactics: Readonly<Record<Name, Tactic<Situation>>>,
  weights: Readonly<Partial<Record<NoInfer<Name>, number>>>,
): (situation: Situation) => void {
  const known: { name: string; tactic: Tactic<Situation>; weight: number }[] = [];
  for (const name in tactics) {
    const weight = weights[name];
    if (weight) known.push({ name, tactic: tactics[name], weight });
  }
  return (situation) => {
    const scores = onDecision && new Map<string, number>();
    let best: (typeof known)[number] | undefined;
    let highest = 0;
    for (const option of known) {
      // No score is above 1, so a weight this low cannot win.
      if (option.weight <= highest) continue;
      const score = option.tactic.score(situation);
      scores?.set(option.name, score);
      if (option.weight * score <= highest) continue;
      best = option;
      highest = option.weight * score;
    }
    onDecision?.({
      situation,
      tactics: known.map(({ name, weight }) => ({ name, weight, score: scores?.get(name) })),
      chosen: best?.name,
    });
    best?.tactic.act(situation);
  };
}
