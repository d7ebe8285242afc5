import { fold, hashText } from "./hash.ts";

/** A named stream of dice. Streams of one seed are independent, so using one never shifts another. */
export class Random {
  readonly #key: number;
  readonly #salt: number;
  #draws = 0;

  /** A stream outside any world, for looks and bots. Inside a simulation use `world.random`. */
  constructor(seed: string, stream: string) {
    this.#key = hashText(hashText(1, seed), stream);
    this.#salt = hashText(hashText(2, stream), seed);
  }

  /** @internal The stream's whole state, for the checksum. */
  get state(): number {
    return fold(this.#key, this.#draws);
  }

  /** The sum of `count` dice: `roll(6, 3)` is 3d6. */
  roll(sides: number, count = 1): number {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += this.rollFor(-1, this.#draws++, sides);
    return sum;
  }

  /** One die fixed by who rolls and when, so the order in which entities are visited cannot matter. */
  rollFor(entity: number, tick: number, sides: number): number {
    const bits = fold(fold(fold(this.#key, entity), tick), this.#salt);
    return 1 + (((bits >>> 0) * 2.3283064365386963e-10 * sides) | 0); // times 2^-32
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
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }
}

/** A fresh seed that is short enough to read out to a friend. Never call it inside a tick. */
export function randomSeed(): string {
  return String(100_000_000 + Math.floor(Math.random() * 900_000_000));
}
