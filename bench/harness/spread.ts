/** The median of some figures, and the ends of their middle half. */
export interface Spread {
  readonly low: number;
  readonly median: number;
  readonly high: number;
}

/** mitata's percentiles all round down, which would make the spread of a few figures one-sided. */
export function spreadOf(figures: readonly number[]): Spread {
  const sorted = figures.toSorted((a, b) => a - b);
  const quarter = sorted.length >> 2;
  return {
    low: sorted[quarter],
    median: sorted[sorted.length >> 1],
    high: sorted[sorted.length - 1 - quarter],
  };
}

export function median(figures: readonly number[]): number {
  return spreadOf(figures).median;
}

/** Divides lap by lap, so that each time is compared with one measured at the same moment. */
export function ratioOf(laps: readonly number[], over: readonly number[]): Spread {
  return spreadOf(laps.map((time, lap) => time / over[lap]));
}

/** The spread of `change` applied to each figure. It must only rise, or only fall. */
export function mapSpread({ low, median, high }: Spread, change: (figure: number) => number): Spread {
  const ends = [change(low), change(high)];
  return { low: Math.min(...ends), median: change(median), high: Math.max(...ends) };
}
