// How the skilled and expert bots predict one foe, from the tells and exchanges that they have seen.

import type { Random } from "keelson";
import { CAPTAINS } from "../../content/captains.ts";
import type { Exchange, Notice } from "../../rules/events.ts";
import {
  type Habits,
  isDefensive,
  learn,
  predict,
  type Situation,
  trustIn,
} from "../../rules/mind/habits.ts";
import type { Foe } from "../bot.ts";
import type { DefenderState, Guesser } from "./style.ts";

export interface Insight {
  /** The chance, in per cent, that it looks at the tell before a guess. */
  readonly attention: number;
  /** The `wit` that it credits a captain with. At 0 it does not think about its own habits. */
  readonly foeWit: number;
}

/** How often a tell is taken to be true. */
const TRUTH = 0.8;
/** Before any evidence: how often a captain feints at a staggered foe, and blocks a riposte. */
const RIPOSTE_FEINTS = 0.33;
const BLOCKS = 0.45;

/** The tells that mean the same in every fight, as a player learns from the captain's description. */
const KNOWN_TELLS = new Map(
  CAPTAINS.flatMap(({ personality: { tell } }) =>
    tell?.swapped === 0
      ? tell.tells.map((word, sly): [string, number] => [word, sly ? TRUTH : 1 - TRUTH])
      : [],
  ),
);

export class FoeModel implements Guesser {
  readonly #foe: number;
  readonly #dice: Random;
  readonly #insight: Insight;
  readonly #theirs: Habits = {};
  /** The bot's own choices, as the foe has seen them. */
  readonly #mine: Habits = {};

  constructor({ id }: Foe, dice: Random, insight: Insight) {
    this.#foe = id;
    this.#dice = dice;
    this.#insight = insight;
  }

  see(event: Exchange | Notice): void {
    if (event.type === "notice") return;
    learn(this.#mine, this.#foe, event);
    learn(this.#theirs, event.attacker === this.#foe ? event.target : event.attacker, event);
  }

  feintChance(foe: Foe, state: DefenderState): number {
    if (state === "ready") return this.#allowForWit("answer", this.#slyChance(foe, "opener"));
    return this.#allowForWit("block", this.#slyShare("riposte", RIPOSTE_FEINTS));
  }

  guardChance(foe: Foe, state: DefenderState): number {
    if (state === "ready") return this.#allowForWit("opener", this.#slyChance(foe, "answer"));
    return this.#allowForWit("riposte", this.#slyShare("block", BLOCKS));
  }

  /** The chance that the foe plays the next guess sly, from the tell if it is noticed. */
  #slyChance({ tell, tallies }: Foe, situation: Situation): number {
    // Without the tell it is nearly a toss-up, so the dice keep the bot from forming a habit.
    if (!tell || !this.#dice.chance(this.#insight.attention))
      return this.#slyShare(situation, 0.5) + (this.#dice.roll(41) - 21) / 100;
    let evidence = 0;
    for (const tally of tallies) evidence += (tally.sly - tally.straight) * (tally.tell === tell ? 1 : -1);
    let odds = 1;
    for (let i = 0; i < Math.abs(evidence); i++) odds *= evidence > 0 ? 3 : 1 / 3;
    const meansSly = odds / (1 + odds);
    return KNOWN_TELLS.get(tell) ?? meansSly * TRUTH + (1 - meansSly) * (1 - TRUTH);
  }

  /** The share of the foe's choices that were feints or guards, starting from `usual`. */
  #slyShare(situation: Situation, usual: number): number {
    const choices = this.#theirs[situation] ?? [];
    const sly = choices.filter((choice) => choice === "feinting" || isDefensive(choice)).length;
    return (sly + 3 * usual) / (choices.length + 3);
  }

  /** A captain who sees a pattern in the bot's choices may play against it, whatever they had meant to do. */
  #allowForWit(situation: Situation, slyChance: number): number {
    const pattern = predict(this.#mine[situation]);
    if (!pattern) return slyChance;
    const trust = trustIn(pattern, this.#insight.foeWit) / 100;
    return trust * Number(pattern.next === "swinging" || isDefensive(pattern.next)) + (1 - trust) * slyChance;
  }
}
