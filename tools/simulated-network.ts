import { Random } from "keelson";

export interface Conditions {
  readonly roundTripMs: number;
  /** Each message takes up to this much more or less than half a round trip, but overtakes none. */
  readonly jitterMs: number;
}

/** An ordered channel between sides 0 and 1, in virtual time. The same seed gives the same delays. */
export class SimulatedNetwork {
  /** What each side has sent, whether or not it arrived. */
  readonly sent = [0, 1].map(() => ({ messages: 0 }));
  readonly #conditions: Conditions;
  readonly #deliver: (to: number, text: string) => void;
  readonly #dice: Random;
  /** By the side that they are going to. */
  readonly #flying: { readonly due: number; readonly text: string }[][] = [[], []];
  #now = 0;
  #stalledUntil = 0;
  #down = false;

  constructor(seed: string, conditions: Conditions, deliver: (to: number, text: string) => void) {
    this.#dice = new Random(seed, "network");
    this.#conditions = conditions;
    this.#deliver = deliver;
  }

  send(from: number, text: string): void {
    this.sent[from].messages++;
    if (this.#down) return;
    const { roundTripMs, jitterMs } = this.#conditions;
    const jitter = (jitterMs * (this.#dice.roll(201) - 101)) / 100;
    this.#flying[1 - from].push({ due: this.#now + roundTripMs / 2 + jitter, text });
  }

  /** Lets time pass, and delivers whatever is then due. */
  advance(ms: number): void {
    this.#now += ms;
    if (this.#now < this.#stalledUntil) return;
    for (const [to, queue] of this.#flying.entries())
      while (queue.length > 0 && queue[0].due <= this.#now) this.#deliver(to, queue.splice(0, 1)[0].text);
  }

  /** Holds everything up for a while, and loses nothing. */
  stall(ms: number): void {
    this.#stalledUntil = Math.max(this.#stalledUntil, this.#now + ms);
  }

  /** Loses what is in flight, and all that is sent until `mend`. */
  drop(): void {
    this.#down = true;
    for (const queue of this.#flying) queue.length = 0;
  }

  mend(): void {
    this.#down = false;
  }
}
