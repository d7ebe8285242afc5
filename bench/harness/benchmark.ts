/** A workload that is built and warmed up. `Facts` is any extra data that it reports. */
export interface Benchmark<Facts = undefined> {
  /** What mitata times. */
  call(): unknown;
  /** How many units of work, such as ticks, a call does. */
  readonly units: number;
  readonly callsPerLap: number;
  /** Called after the last lap. */
  facts?(): Facts | Promise<Facts>;
}

const CALLS_PER_LAP = 4;

/** A benchmark that does `work` a fixed number of times in each call. It warms up with four laps. */
export function repeating(units: number, work: () => unknown): Benchmark {
  const call = (): void => {
    for (let i = 0; i < units; i++) work();
  };
  for (let i = 0; i < 4 * CALLS_PER_LAP; i++) call();
  return { call, units, callsPerLap: CALLS_PER_LAP };
}

/**
 * How many small worlds, or maps, a contestant plays before the one that is timed. A real game makes
 * several, and V8 optimises code better while it has seen only one.
 */
export const EARLIER_WORLDS = 3;
