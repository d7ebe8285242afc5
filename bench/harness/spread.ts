import { statsOf } from "./timing.ts";

/** The median of some figures, and the ends of their middle half. */
export interface Spread {
  readonly low: number;
  readonly median: number;
  readonly high: number;
}

export async function spreadOf(figures: readonly number[]): Promise<Spread> {
  const { p25, p50, p75 } = await statsOf(figures);
  return { low: p25, median: p50, high: p75 };
}

export async function median(figures: readonly number[]): Promise<number> {
  return (await statsOf(figures)).p50;
}

/** Divides lap by lap, so that each time is compared with one measured at the same moment. */
export function ratioOf(laps: readonly number[], over: readonly number[]): Promise<Spread> {
  return spreadOf(laps.map((time, lap) => time / over[lap]));
}

/** The spread of `change` applied to each figure. It must only rise, or only fall. */
export function mapSpread({ low, median, high }: Spread, change: (figure: number) => number): Spread {
  const ends = [change(low), change(high)];
  return { low: Math.min(...ends), median: change(median), high: Math.max(...ends) };
}
