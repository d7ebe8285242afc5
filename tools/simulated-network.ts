import { Random } from "keelson";

export interface Conditions {
  readonly roundTripMs: number;
  /** Each message's delay varies by up to this much either way. Messages still arrive in order. */
  readonly jitterMs: number;
}

/** An ordered channel between sides 0 and 1, in virtual time. The same seed gives the same delays. */
export class SimulatedNetwork {
  /** What each side has sent, whether or not it arrived. */
  readonly sent = [0, 1].map(() => ({ messages: 0 }));
  readonly #conditions: Conditions;
  readonly #deliver: (to: number, text: string) => void;
  readonly #dice: Random;
  /** Undelivered messages, indexed by the receiving side. */
  readonly #inFlight: { readonly due: number; readonly text: string }[][] = [[], []];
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
    this.#inFlight[1 - from].push({ due: this.#now + roundTripMs / 2 + jitter, text });
  }

  /** Lets time pass, and delivers whatever is then due. */
  advance(ms: number): void {
    this.#now += ms;
    if (this.#now < this.#stalledUntil) return;
    for (const [to, queue] of this.#inFlight.entries())
      while (queue.length > 0 && queue[0].due <= this.#now) this.#deliver(to, queue.splice(0, 1)[0].text);
  }

  /** Delays all delivery for `ms`, without losing messages. */
  stall(ms: number): void {
    this.#stalledUntil = Math.max(this.#stalledUntil, this.#now + ms);
  }

  /** Loses what is in flight, and all that is sent until `mend`. */
  drop(): void {
    this.#down = true;
    for (const queue of this.#inFlight) queue.length = 0;
  }

  mend(): void {
    this.#down = false;
  }
}
