import { measure } from "mitata";

/** mitata's statistics of some samples. */
export type Stats = Pick<Awaited<ReturnType<typeof measure>>, "samples" | "min" | "max" | "avg" | "p75">;

/**
 * Has mitata time exactly `calls` calls of `work`, in nanoseconds. By default it calls for as long as it likes,
 * so contestants that have state would play different numbers of ticks. The caller must warm up first.
 */
export async function time(work: () => unknown, calls = 1, now?: () => number): Promise<Stats> {
  // mitata makes one untimed call first, and awaits the others if that one gives a promise.
  let next = async (): Promise<void> => {
    next = work as typeof next;
  };
  const { samples, min, max, avg, p75 } = await measure(() => next(), {
    min_samples: calls,
    max_samples: calls,
    min_cpu_time: 0,
    warmup_threshold: -1,
    samples_threshold: 1e9,
    gc: false,
    now,
  });
  return { samples, min, max, avg, p75 };
}

/** The statistics of figures that are already known. mitata has no call for that, so its clock reads each in turn. */
export function statsOf(figures: readonly number[]): Promise<Stats> {
  const remaining = figures.values();
  const readings: number[] = [];
  return time(
    () => readings.push(remaining.next().value as number),
    figures.length,
    () => readings.pop() ?? 0,
  );
}
