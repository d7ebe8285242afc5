/** The median of some samples, and the ends of their middle half. */
export interface Spread {
  readonly low: number;
  readonly median: number;
  readonly high: number;
}

export function spreadOf(samples: readonly number[]): Spread {
  const sorted = samples.toSorted((a, b) => a - b);
  const quarter = sorted.length >> 2;
  return { low: sorted[quarter], median: median(samples), high: sorted[sorted.length - 1 - quarter] };
}

export function median(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1];
}

/** Divides lap by lap, so that each time is compared with one measured at the same moment. */
export function ratioOf(laps: readonly number[], over: readonly number[]): Spread {
  return spreadOf(laps.map((time, lap) => time / over[lap]));
}

export function inverse({ low, median, high }: Spread): Spread {
  return { low: 1 / high, median: 1 / median, high: 1 / low };
}
