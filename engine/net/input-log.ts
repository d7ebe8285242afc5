import type { AnyCommand } from "../sim/commands.ts";
import { MIB } from "../util/limits.ts";
import { BadMessage, type TimedCommand } from "./messages.ts";

const MOST_IN_TICK = 16;
/** In characters of JSON. It fits the largest command that a world accepts. */
const MOST_TICK_JSON = 4500;
/** A batch of this size still fits a message after one more tick is added. */
const MOST_BATCH_JSON = 2000;
const MOST_LOG_JSON = 32 * MIB;
const NONE: readonly never[] = [];

const sizeOf = (commands: readonly unknown[]): number => JSON.stringify(commands).length;
const fits = (commands: readonly unknown[]): boolean =>
  commands.length <= MOST_IN_TICK && sizeOf(commands) <= MOST_TICK_JSON;

/** The latest of `commands` that fit in one tick. */
export function latestThatFit<T>(commands: readonly T[]): readonly T[] {
  const kept = commands.slice(-MOST_IN_TICK);
  while (!fits(kept)) kept.shift();
  return kept;
}

/** Every command of one seat since the run began. A side that rejoins rebuilds the run from these. */
export class InputLog {
  /** The first tick whose commands are not yet known. */
  known: number;
  readonly #ticks = new Map<number, readonly AnyCommand[]>();
  #size = 0;

  constructor(known: number) {
    this.known = known;
  }

  get full(): boolean {
    return this.#size > MOST_LOG_JSON;
  }

  at(tick: number): readonly AnyCommand[] {
    return this.#ticks.get(tick) ?? NONE;
  }

  /** Adds the commands of the next tick. */
  append(commands: readonly AnyCommand[]): void {
    if (commands.length > 0) {
      this.#ticks.set(this.known, commands);
      this.#size += sizeOf(commands);
    }
    this.known++;
  }

  /** Adds a message's commands for the ticks before `to`, and returns the first new tick that has one. */
  extend(to: number, given: readonly TimedCommand[], check: (command: unknown) => AnyCommand): number {
    const added = new Map<number, AnyCommand[]>();
    for (const [tick, command] of given) {
      if (tick >= to) throw new BadMessage("a command for a tick that it had not reached");
      if (tick >= this.known) added.set(tick, [...(added.get(tick) ?? []), check(command)]);
    }
    if (![...added.values()].every(fits)) throw new BadMessage("too many commands for one tick");
    while (this.known < to) this.append(added.get(this.known) ?? NONE);
    return Math.min(...added.keys());
  }

  /** The known commands from tick `from` on, in batches that each fit a message. */
  *batches(from: number): Generator<readonly [from: number, to: number, given: TimedCommand[]]> {
    for (let to = from; from < this.known; from = to) {
      const given: TimedCommand[] = [];
      for (let size = 0; to < this.known && size < MOST_BATCH_JSON; to++) {
        for (const command of this.at(to)) {
          given.push([to, command]);
          size += sizeOf([to, command]);
        }
      }
      yield [from, to, given];
    }
  }
}
