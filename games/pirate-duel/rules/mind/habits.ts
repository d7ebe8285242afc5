// Predicting a foe's next choice from their recent ones. It is plain data, so that a world can keep it.

import type { Entity } from "keelson";
import type { Habit } from "../../content/vocabulary.ts";
import type { Exchange } from "../events.ts";

/** The situations in which a foe can show a habit. */
export type Situation =
  /** Their move when we are free to answer, and when we are staggered. */
  | "opener"
  | "riposte"
  /** How they answer our blade when they are free, and when they are staggered. */
  | "answer"
  | "block"
  /** What they do when we aim at them. */
  | "fire";

/** The foe's latest choices in each situation, oldest first. */
export type Habits = Partial<Record<Situation, readonly Habit[]>>;

/** The loop that a foe's choices have followed for longest. */
export interface Prediction {
  readonly next: Habit;
  /** How many choices there are in the loop. 1 is a plain repetition. */
  readonly length: number;
  /** How many of the latest choices it would have predicted. */
  readonly streak: number;
}

const LONGEST_LOOP = 6;
const REMEMBERED = 2 * LONGEST_LOOP;

const MOVES = { blow: "swinging", feint: "feinting", shove: "shoving" } as const;
const ANSWERS = { parry: "parrying", dodge: "dodging", strike: "trading", none: "trading" } as const;

/** A parry and a dodge both lose to a feint, so they count as the same choice. */
export const isDefensive = (habit: Habit | undefined): boolean => habit === "parrying" || habit === "dodging";

const same = (a: Habit, b: Habit): boolean => a === b || (isDefensive(a) && isDefensive(b));

export function predict(choices: readonly Habit[] = []): Prediction | undefined {
  let best: Prediction | undefined;
  const last = choices.length - 1;
  for (let length = 1; length <= LONGEST_LOOP; length++) {
    let streak = 0;
    while (streak + length <= last && same(choices[last - streak], choices[last - streak - length])) streak++;
    if (streak > (best?.streak ?? 0)) best = { next: choices[last + 1 - length], length, streak };
  }
  return best;
}

/** The chance, in per cent, that a mind acts on a prediction. It is never certain, so it cannot be steered. */
export function trustIn({ streak, length }: Prediction, wit: number): number {
  // Some longer loop fits a few choices by luck, so it needs more proof.
  return Math.max(0, Math.min(85, wit * (streak - (length > 1 ? 2 : 1))));
}

/** Records the choice that the foe made in one of `self`'s exchanges, if they had one, and returns its situation. */
export function learn(habits: Habits, self: Entity, exchange: Exchange): Situation | undefined {
  const shown = exchange.attacker === self ? answerIn(exchange) : moveIn(exchange);
  if (!shown) return undefined;
  const [situation, habit] = shown;
  habits[situation] = [...(habits[situation] ?? []), habit].slice(-REMEMBERED);
  return situation;
}

function moveIn({ move, against, answer, landed }: Exchange): [Situation, Habit] | undefined {
  const atNothing = against === "far" && answer === "none" && !landed;
  if (move === "shot" || against === "open" || atNothing) return undefined;
  return [against === "staggered" ? "riposte" : "opener", MOVES[move]];
}

/** Only a foe who had a choice shows a habit. */
function answerIn({ move, against, answer }: Exchange): [Situation, Habit] | undefined {
  const habit = ANSWERS[answer];
  if (move === "shove" || against === "open") return undefined;
  if ((against === "busy" || against === "far") && !isDefensive(habit)) return undefined;
  if (move === "shot") return ["fire", answer === "dodge" ? "ducking" : "trading"];
  return [against === "staggered" ? "block" : "answer", habit];
}
