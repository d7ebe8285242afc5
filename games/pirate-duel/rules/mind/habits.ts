// Noticing what a foe keeps doing. It is plain data, so that a world can keep it.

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

/** The latest choice of one kind, and how many times running it has been made. */
interface Run {
  habit: Habit;
  length: number;
  /** They once broke a habit that we had trusted, so it takes one more repeat to convince us. */
  wary: boolean;
}

export type Habits = Partial<Record<Situation, Run>>;

const MOVES = { blow: "swinging", feint: "feinting", shove: "shoving" } as const;
const ANSWERS = { parry: "parrying", dodge: "dodging", strike: "trading", none: "trading" } as const;

/** A parry and a dodge both lose to a feint, so they count as the same habit. */
export const isDefensive = (habit: Habit | undefined): boolean => habit === "parrying" || habit === "dodging";

/** The foe's habit, if they have repeated it at least `wit` times. */
export function expected(habits: Habits, choice: Situation, wit: number): Habit | undefined {
  const run = habits[choice];
  return run && run.length >= wit + Number(run.wary) ? run.habit : undefined;
}

/** Records one of `self`'s exchanges. Returns the foe's habit if this exchange has just established it. */
export function learn(habits: Habits, self: Entity, exchange: Exchange, wit: number): Habit | undefined {
  const shown = exchange.attacker === self ? answerIn(exchange) : moveIn(exchange);
  if (!shown) return undefined;
  const [choice, habit] = shown;
  const trusted = expected(habits, choice, wit) !== undefined;
  const run = habits[choice] ?? { habit, length: 0, wary: false };
  const again = run.habit === habit || (isDefensive(run.habit) && isDefensive(habit));
  habits[choice] = { habit, length: again ? run.length + 1 : 1, wary: run.wary || (trusted && !again) };
  // Failing to defend while under fire or off balance is not worth announcing.
  const unremarkable = habit === "trading" && choice !== "answer";
  return trusted || unremarkable ? undefined : expected(habits, choice, wit);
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
