// A captain decides how to play each guess beforehand, and a tell gives the decision away more often than not.
// To play it straight is to swing a real blow, or stand firm. To play it sly is to feint, or parry.

import type { Entity, Random } from "keelson";
import type { Opener, TellStyle } from "../../content/personality.ts";
import type { Exchange } from "../events.ts";

/** How the guesses were played while one tell was showing. */
export interface Tally {
  readonly tell: string;
  readonly straight: number;
  readonly sly: number;
}

/** It is plain data, so that a world can keep it. */
export interface Intent {
  /** The personality's routine, in an order that the dice chose. */
  readonly routine: readonly Opener[];
  /** The tell for straight, then the tell for sly, in this fight. */
  readonly tells: readonly [string, string];
  readonly beat: number;
  readonly next: Opener;
  readonly tell: string;
  /** In the style's order, which gives nothing away. */
  readonly tallies: readonly Tally[];
  /** How many guesses in a row the foe has won. */
  readonly outguessed: number;
}

export function rollIntent(routine: readonly Opener[], style: TellStyle, dice: Random): Intent {
  const [first, second] = style.tells;
  const fresh: Intent = {
    routine: dice.shuffle([...routine]),
    tells: dice.chance(style.swapped) ? [second, first] : [first, second],
    beat: 0,
    next: "attack",
    tell: first,
    tallies: style.tells.map((tell) => ({ tell, straight: 0, sly: 0 })),
    outguessed: 0,
  };
  return decide(fresh, style, dice);
}

/** Whether both sides had a free choice in an exchange of `self`'s, so that the intent applied to it. */
export function isGuess({ attacker, move, against, answer, landed }: Exchange, self: Entity): boolean {
  if ((move !== "blow" && move !== "feint") || (attacker !== self && answer === "strike")) return false;
  return against === "ready" || (against === "far" && (answer !== "none" || landed));
}

/** Counts a guess that has ended, and decides the next. */
export function afterGuess(
  intent: Intent,
  style: TellStyle,
  dice: Random,
  self: Entity,
  guess: Exchange,
): Intent {
  const flinched = guess.answer === "parry" || guess.answer === "dodge";
  const feinted = guess.move === "feint";
  const mine = guess.attacker === self;
  const played = (mine ? feinted : flinched) ? "sly" : "straight";
  const lost = (feinted === flinched) !== mine;
  const tallies = intent.tallies.map((tally) =>
    tally.tell === intent.tell ? { ...tally, [played]: tally[played] + 1 } : tally,
  );
  const outguessed = lost ? intent.outguessed + 1 : 0;
  return decide({ ...intent, tallies, outguessed, beat: intent.beat + 1 }, style, dice);
}

function decide(intent: Intent, style: TellStyle, dice: Random): Intent {
  const { routine, beat, outguessed, tells } = intent;
  const planned = dice.chance(style.whim) ? dice.pick(routine) : routine[beat % routine.length];
  const next = outguessed > 0 && dice.chance(style.temper) ? "attack" : planned;
  return { ...intent, next, tell: tells[Number((next === "feint") !== dice.chance(style.lies))] };
}
