// Noticing what a foe keeps doing. It is plain data, so that a world can keep it.

import type { Entity } from "keelson";
import type { Habit } from "../../content/vocabulary.ts";
import type { Exchange } from "../events.ts";

/** The choices that a foe makes again and again. */
export type Choice =
  /** How they go for us when we are free to answer, and when we are staggered. */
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

export type Habits = Partial<Record<Choice, Run>>;

const MOVES = { blow: "swinging", feint: "feinting", shove: "shoving" } as const;
const ANSWERS = { parry: "parrying", dodge: "dodging", strike: "trading", none: "trading" } as const;

/** Both of these fall for a feint, so one carries on a run of the other. */
export const flinches = (habit: Habit | undefined): boolean => habit === "parrying" || habit === "dodging";

/** What the foe is expected to do, by someone whom `wit` repeats convince. */
export function expected(habits: Habits, choice: Choice, wit: number): Habit | undefined {
  const run = habits[choice];
  return run && run.length >= wit + Number(run.wary) ? run.habit : undefined;
}

/** Takes in one of `self`'s exchanges. Returns the foe's habit, if this is what has given it away. */
export function learn(habits: Habits, self: Entity, exchange: Exchange, wit: number): Habit | undefined {
  const shown = exchange.attacker === self ? answerIn(exchange) : moveIn(exchange);
  if (!shown) return undefined;
  const [choice, habit] = shown;
  const trusted = expected(habits, choice, wit) !== undefined;
  const run = habits[choice] ?? { habit, length: 0, wary: false };
  const again = run.habit === habit || (flinches(run.habit) && flinches(habit));
  habits[choice] = { habit, length: again ? run.length + 1 : 1, wary: run.wary || (trusted && !again) };
  // Nobody changes plan because a foe under fire or off balance fails to defend.
  const unremarkable = habit === "trading" && choice !== "answer";
  return trusted || unremarkable ? undefined : expected(habits, choice, wit);
}

function moveIn({ move, against, answer, landed }: Exchange): [Choice, Habit] | undefined {
  const atNothing = against === "far" && answer === "none" && !landed;
  if (move === "shot" || against === "open" || atNothing) return undefined;
  return [against === "staggered" ? "riposte" : "opener", MOVES[move]];
}

/** Only a foe who had a choice shows a habit. */
function answerIn({ move, against, answer }: Exchange): [Choice, Habit] | undefined {
  const habit = ANSWERS[answer];
  if (move === "shove" || against === "open") return undefined;
  if ((against === "busy" || against === "far") && !flinches(habit)) return undefined;
  if (move === "shot") return ["fire", answer === "dodge" ? "ducking" : "trading"];
  return [against === "staggered" ? "block" : "answer", habit];
}
