import type { Random } from "../sim/random.ts";

/** A line, and the facts that must all hold for it to be said. */
export type Bark<Facts> = readonly [when: Partial<Facts>, text: string];

/** Picks what a character says: of the lines that fit, the most specific, and none of them twice. */
export class Barks<Facts extends object> {
  readonly #lines: readonly Bark<Facts>[];
  readonly #said: number[] = [];
  readonly #random: Random;

  /** Give it a stream of dice of its own, so that editing a line never changes a fight. */
  constructor(lines: readonly Bark<Facts>[], random: Random) {
    this.#lines = [...lines];
    this.#random = random;
  }

  /**
   * The line for these facts, if any is left. Its number is added to `said`. Inside a simulation pass a
   * list that the world keeps, in `world.state` or a component, so that snapshots hold it.
   * With `weigh`, any line that fits can be picked, as often as its weight says: a whole number from 0,
   * given how many conditions the line has, and its number.
   */
  pick(facts: Facts, said = this.#said, weigh?: (fit: number, line: number) => number): string | undefined {
    const line = weigh ? this.#weighted(facts, said, weigh) : this.#closest(facts, said);
    if (line === undefined) return undefined;
    said.push(line);
    return this.#lines[line][1];
  }

  #closest(facts: Facts, said: readonly number[]): number | undefined {
    let closest = 0;
    let candidates: number[] = [];
    for (let line = 0; line < this.#lines.length; line++) {
      const fit = conditionsMet(this.#lines[line][0], facts);
      if (fit < closest || said.includes(line)) continue;
      if (fit > closest) [closest, candidates] = [fit, []];
      candidates.push(line);
    }
    return candidates.length === 0 ? undefined : this.#random.pick(candidates);
  }

  #weighted(
    facts: Facts,
    said: readonly number[],
    weigh: (fit: number, line: number) => number,
  ): number | undefined {
    let total = 0;
    const tops = this.#lines.map(([when], line) => {
      const fit = conditionsMet(when, facts);
      if (fit >= 0 && !said.includes(line)) total += Math.max(0, weigh(fit, line));
      return total;
    });
    if (!(total >= 1)) return undefined;
    const roll = this.#random.roll(total);
    return tops.findIndex((top) => roll <= top);
  }
}

/** How many conditions there are, or -1 if any fails. */
function conditionsMet<Facts>(when: Partial<Facts>, facts: Facts): number {
  let count = 0;
  for (const fact in when) {
    if (when[fact] !== facts[fact]) return -1;
    count++;
  }
  return count;
}
