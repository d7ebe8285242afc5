/** A workload that is built and warmed up. `Facts` is any extra data that it reports. */
export interface Benchmark<Facts = undefined> {
  /** Runs one timed sample, and returns how many units of work it did, such as ticks. */
  lap(): number;
  /** Called after the last lap. */
  facts?(): Facts;
}

/** A benchmark that calls `work` a fixed number of times in each lap. It warms up with four laps. */
export function repeating(times: number, work: () => unknown): Benchmark {
  const lap = (): number => {
    for (let i = 0; i < times; i++) work();
    return times;
  };
  for (let i = 0; i < 4; i++) lap();
  return { lap };
}
