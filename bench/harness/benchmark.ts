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

/** A benchmark that does `work` a fixed number of times in each call. It warms up with four laps. */
export function repeating(units: number, work: () => unknown, callsPerLap = 4): Benchmark {
  const call = (): void => {
    for (let i = 0; i < units; i++) work();
  };
  for (let i = 0; i < 4 * callsPerLap; i++) call();
  return { call, units, callsPerLap };
}

/**
 * How many small worlds, or maps, a contestant plays before the one that is timed. A real game makes
 * several, and V8 optimises code better while it has seen only one.
 */
export const EARLIER_WORLDS = 3;
