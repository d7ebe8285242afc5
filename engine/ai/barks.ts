import type { Random } from "../core/random.ts";

/** A line, and the facts that must all hold for it to be said. */
export type Bark<Facts> = readonly [when: Partial<Facts>, text: string];

/** Picks what a character says: of the lines that fit, the most specific, and none of them twice. */
export class Barks<Facts extends object> {
  readonly #unsaid: Bark<Facts>[];
  readonly #random: Random;

  /** Give it dice from outside the world, so that editing a line never changes a fight. */
  constructor(lines: readonly Bark<Facts>[], random: Random) {
    this.#unsaid = [...lines];
    this.#random = random;
  }

  /** The line for these facts, if any is left. */
  pick(facts: Facts): string | undefined {
    const fits = this.#unsaid.map(([when]) => closeness(when, facts));
    const closest = Math.max(0, ...fits);
    const candidates = this.#unsaid.filter((_, i) => fits[i] === closest);
    if (candidates.length === 0) return undefined;
    const line = this.#random.pick(candidates);
    this.#unsaid.splice(this.#unsaid.indexOf(line), 1);
    return line[1];
  }
}

/** How many conditions there are, or -1 if any fails. */
function closeness<Facts>(when: Partial<Facts>, facts: Facts): number {
  let count = 0;
  for (const fact in when) {
    if (when[fact] !== facts[fact]) return -1;
    count++;
  }
  return count;
}
