import { fold, hashText } from "../util/hash.ts";

/** A named stream of dice. Streams of one seed are independent, so using one never shifts another. */
export class Random {
  /** @internal How many dice have been rolled, which with the seed is the whole state. */
  draws = 0;
  #key = 0;
  #salt = 0;

  /** A stream outside any world, for visual effects and bots. Inside a simulation use `world.random`. */
  constructor(seed: string, stream: string) {
    this.reset(seed, stream, 0);
  }

  /** @internal */
  reset(seed: string, stream: string, draws: number): void {
    this.#key = hashText(hashText(1, seed), stream);
    this.#salt = hashText(hashText(2, stream), seed);
    this.draws = draws;
  }

  /** The sum of `count` dice: `roll(6, 3)` is 3d6. */
  roll(sides: number, count = 1): number {
    if (count === Infinity) throw new RangeError("Cannot roll Infinity dice: give a whole count.");
    let sum = 0;
    for (let i = 0; i < count; i++, this.draws++) sum += this.rollFor(-1, this.draws, sides);
    return sum;
  }

  /** One die fixed by who rolls and when, so the order in which entities are visited cannot matter. */
  rollFor(entity: number, tick: number, sides: number): number {
    const bits = fold(fold(fold(this.#key, entity), tick), this.#salt);
    const fraction = (bits >>> 0) * 2.3283064365386963e-10; // times 2^-32
    return sides >= 1 && sides <= 0x7fffffff ? 1 + ((fraction * sides) | 0) : rollUnusualDie(fraction, sides);
  }

  /** True `percent` times in a hundred. */
  chance(percent: number): boolean {
    return this.roll(100) <= percent;
  }

  /** One of `choices`, each as likely as the next. */
  pick<T>(choices: readonly T[]): T {
    if (choices.length === 0) throw new RangeError("Cannot pick from an empty list: check its length first.");
    return choices[this.roll(choices.length) - 1];
  }

  /** Reorders `items` in place, and returns them. */
  shuffle<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.roll(last + 1) - 1;
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}

/** A die with no sides rolls 1. One with over 2^31 sides can roll only 2^32 of them, evenly spread. */
function rollUnusualDie(fraction: number, sides: number): number {
  if (!Number.isFinite(sides)) throw new RangeError(`A die cannot have ${sides} sides: give a whole number.`);
  return 1 + Math.floor(fraction * Math.max(0, sides));
}
