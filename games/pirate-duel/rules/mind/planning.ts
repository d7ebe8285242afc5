// Updates a mind's plan from what it has seen: the foe's habits, and its answer to the move that is coming.

import type { Entity } from "keelson";
import type { Habit } from "../../content/vocabulary.ts";
import { sameCell } from "../deck.ts";
import type { Exchange } from "../events.ts";
import { CUE_TICKS } from "../guard.ts";
import { learn, predict, type Situation } from "./habits.ts";
import type { Mind } from "./mind.ts";
import { planPloy } from "./ploys.ts";

const CAMPING_TICKS = 360;
const MOST_HOLD_TICKS = 240;
/** A choice that has been repeated this often is remarked on. */
const REMARKED_REPEATS = 2;

/** Brings the plan up to date with the senses. */
export function updatePlan(mind: Mind): void {
  const { memory, plan, senses, now } = mind;
  if (now > plan.threatAt) plan.answer = "none";
  while (memory.news.length > 0 && memory.news[0].at <= now)
    learnFrom(mind, memory.news.splice(0, 1)[0].exchange);
  if (senses.visible) {
    watchForCamping(mind);
    planAnswer(mind);
  }
  planPloy(mind);
}

/** Whether the foe has stood on one cell for a long time. A common sailor never notices. */
export function camping({ duel, self, plan, senses: { foe, visible } }: Mind): boolean {
  return visible && foe.tick - plan.post.since >= CAMPING_TICKS && !duel.roster.kind(self);
}

function learnFrom(mind: Mind, exchange: Exchange): void {
  const { self, plan, now } = mind;
  const { attacker, target, move, against, answer, loser } = exchange;
  const situation = learn(mind.memory.habits, self, exchange);
  if (situation) remarkOnHabit(mind, attacker === self ? target : attacker, situation);
  if (attacker !== self) {
    plan.aimSpoiled ||=
      move === "shove" && answer === "strike" && loser === self && mind.weapon.kind === "gun";
    if (against !== "staggered" && against !== "open") plan.post = { ...plan.post, since: now };
    return;
  }
  plan.whiffs = against === "far" && answer === "none" ? plan.whiffs + 1 : 0;
  if (loser !== self) return;
  // Wait for a random time, or a foe with a fixed rhythm could start just before them again and again.
  if (against === "busy" || answer === "strike") plan.holdUntil = now + mind.dice.roll(MOST_HOLD_TICKS);
  if (move === "shove") plan.shoveFailed = true;
  // A riposte is too quick to react to, so decide now whether to parry it.
  if (move === "blow" && wouldBlock(mind))
    Object.assign(plan, { answer: "parry", parryAt: now, threatAt: now + CUE_TICKS });
}

function remarkOnHabit(mind: Mind, foe: Entity, situation: Situation): void {
  const prediction = predict(mind.memory.habits[situation]);
  if (mind.personality.wit === 0 || prediction?.length !== 1) return;
  const { next, streak } = prediction;
  // Failing to defend while under fire or off balance is not worth announcing.
  if (next === "trading" && situation !== "answer") return;
  if (streak === (situation === "fire" ? 1 : REMARKED_REPEATS)) announce(mind, foe, next);
}

function wouldBlock(mind: Mind): boolean {
  const habit = mind.expect("riposte");
  return habit ? habit === "swinging" : mind.dice.chance(mind.personality.blocks);
}

function watchForCamping(mind: Mind): void {
  const { plan, senses } = mind;
  const { id, x, y, tick } = senses.foe;
  if (!sameCell(plan.post, senses.foe)) plan.post = { x, y, since: tick };
  if (plan.camperCalled || !camping(mind)) return;
  plan.camperCalled = true;
  announce(mind, id, "camping");
}

function announce({ duel, self }: Mind, foe: Entity, habit: Habit): void {
  duel.world.emit({ type: "notice", fighter: self, foe, habit });
}

/** Each threat gets one decision. Rolling again at every thought would make even a small chance succeed. */
function planAnswer(mind: Mind): void {
  const { duel, self, dice, plan, personality } = mind;
  const { stance, until, atUs } = mind.senses.foe;
  if ((stance !== "winding" && stance !== "aiming" && stance !== "shoving") || until === plan.threatAt)
    return;
  // A shove from out of reach needs no answer.
  if (stance === "shoving" && !mind.besideFoe) return;
  if (!atUs || duel.guard.staggered(self) || until < mind.now) return;
  const { sloppiness } = personality;
  plan.threatAt = until;
  plan.stirredAt = mind.now;
  plan.parryAt = until - CUE_TICKS + dice.roll(2 * sloppiness + 1) - 1;
  if (stance === "aiming") plan.answer = dice.chance(personality.dives) ? "dodge" : "none";
  else plan.answer = stance === "shoving" ? answerShove(mind) : answerBlade(mind);
}

function answerBlade(mind: Mind): "none" | "parry" | "dodge" {
  const { duel, self, senses, personality } = mind;
  const guard = duel.hasBladeReady(self) ? "parry" : "dodge";
  const habit = mind.expect("opener");
  if (habit === "feinting" || habit === "swinging") return habit === "swinging" ? guard : "none";
  const busy = duel.moves.targetState(senses.foe.id) === "busy";
  if (busy && duel.roster.isCrew(self)) return "none";
  if (mind.intent && guard === "parry" && !busy) return mind.intent.next === "feint" ? "parry" : "none";
  const roll = mind.dice.roll(100);
  return roll <= personality.parries
    ? guard
    : roll <= personality.parries + personality.dodges
      ? "dodge"
      : "none";
}

function answerShove(mind: Mind): "none" | "parry" | "dodge" | "strike" {
  const { duel, self, dice, personality } = mind;
  const armed = duel.hasBladeReady(self);
  if (mind.expect("opener") === "shoving" || dice.chance(personality.counters))
    return armed && duel.combat.canAttack(self) ? "strike" : "dodge";
  return armed && dice.chance(personality.parries) ? "parry" : "none";
}
