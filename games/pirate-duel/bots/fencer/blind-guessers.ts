// Ways of guessing that pay no attention to the foe. They are how we know that no counted loop wins.

import type { Exchange, Notice } from "../../rules/events.ts";
import { type Habits, learn, type Situation } from "../../rules/mind/habits.ts";
import type { Foe } from "../bot.ts";
import type { DefenderState, Guesser, Style } from "./style.ts";

export const GUESSES = ["opener", "riposte", "answer", "block"] as const satisfies readonly Situation[];
type Guess = (typeof GUESSES)[number];

/** For each kind of guess, the answers that are given round and round. `u` is the usual blow or parry, and `o` the other. */
export interface Loops extends Readonly<Record<Guess, string>>, Partial<Pick<Style, "peek" | "boldness">> {
  /** It moves on in a loop only when the foe names its habit. */
  readonly whenCalled?: boolean;
}

export class LoopGuesser implements Guesser {
  readonly #foe: number;
  readonly #loops: Loops;
  readonly #places: Partial<Record<Situation, number>> = {};
  readonly #choices: Habits = {};
  #latest: Situation | undefined;

  constructor({ id }: Foe, loops: Loops) {
    this.#foe = id;
    this.#loops = loops;
  }

  see(event: Exchange | Notice): void {
    if (event.type === "exchange") this.#latest = learn(this.#choices, this.#foe, event);
    if (this.#latest && (event.type === "notice") === Boolean(this.#loops.whenCalled))
      this.#places[this.#latest] = (this.#places[this.#latest] ?? 0) + 1;
  }

  feintChance(_: Foe, state: DefenderState): number {
    return this.#other(state === "ready" ? "answer" : "block");
  }

  guardChance(_: Foe, state: DefenderState): number {
    return this.#other(state === "ready" ? "opener" : "riposte");
  }

  #other(guess: Guess): number {
    const loop = this.#loops[guess];
    return Number(loop[(this.#places[guess] ?? 0) % loop.length] === "o");
  }
}
