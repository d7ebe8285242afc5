/** One side of a race, built and warmed up. `Facts` is what it has to tell besides its times. */
export interface Lane<Facts = undefined> {
  /** Does a stretch of the work, and returns how many times over: ticks, say. */
  lap(): number;
  /** Asked after the last lap. */
  facts?(): Facts;
}

/** A lane that calls `work` so many `times` a lap, after a few laps for the compiler. */
export function repeating(times: number, work: () => unknown): Lane {
  const lap = (): number => {
    for (let i = 0; i < times; i++) work();
    return times;
  };
  for (let i = 0; i < 4; i++) lap();
  return { lap };
}
