// Updates a mind's plan from what it has seen: the foe's habits, and its answer to the move that is coming.

import type { Entity } from "keelson";
import type { Habit } from "../../content/vocabulary.ts";
import { sameCell } from "../deck.ts";
import type { Exchange } from "../events.ts";
import { CUE_TICKS } from "../guard.ts";
import { learn } from "./habits.ts";
import type { Mind } from "./mind.ts";

const CAMPING_TICKS = 360;
const IMPROVISED_WINS = 2;
/** Each feint that fools them lowers their chance to parry or dodge by this much, down to the minimum. */
const FOOLED_PENALTY = 15;
const LEAST_DEFENCE_CHANCE = 40;

/** Brings the plan up to date with the senses. */
export function updatePlan(mind: Mind): void {
  const { memory, plan, senses, now } = mind;
  if (now > plan.threatAt) plan.answer = "none";
  while (memory.news.length > 0 && memory.news[0].at <= now)
    learnFrom(mind, memory.news.splice(0, 1)[0].exchange);
  if (!senses.visible) return;
  watchForCamping(mind);
  planAnswer(mind);
}

/** Whether the foe has stood on one cell for a long time. A common sailor never notices. */
export function camping({ duel, self, plan, senses: { foe, visible } }: Mind): boolean {
  return visible && foe.tick - plan.post.since >= CAMPING_TICKS && !duel.roster.kind(self);
}

function learnFrom(mind: Mind, exchange: Exchange): void {
  const { self, plan, personality, now } = mind;
  const { attacker, target, move, against, answer, loser } = exchange;
  const habit = learn(mind.memory.habits, self, exchange, personality.wit);
  if (habit) announce(mind, attacker === self ? target : attacker, habit);
  if (attacker !== self) {
    plan.fooled += Number(move === "feint" && loser === self);
    plan.aimSpoiled ||=
      move === "shove" && answer === "strike" && loser === self && mind.weapon.kind === "gun";
    if (against !== "staggered" && against !== "open") plan.post = { ...plan.post, since: now };
    return;
  }
  plan.whiffs = against === "far" && answer === "none" ? plan.whiffs + 1 : 0;
  if (against === "ready" && move !== "shot") judgeRoutine(mind, exchange);
  if (loser !== self) return;
  if (move === "shove") plan.shoveFailed = true;
  // A riposte is too quick to react to, so decide now whether to parry it.
  if (move === "blow" && wouldBlock(mind))
    Object.assign(plan, { answer: "parry", parryAt: now, threatAt: now + CUE_TICKS });
}

/** A player can learn the routine, so if it keeps losing, the mind picks random openers for a while. */
function judgeRoutine(mind: Mind, { target, landed, loser }: Exchange): void {
  const { plan, self, personality } = mind;
  const won = loser !== self && (landed || loser === target);
  if (plan.improvising > 0) {
    plan.improvising -= Number(won);
    return;
  }
  plan.beaten = won ? 0 : plan.beaten + 1;
  if (plan.beaten < personality.wit + 2 || mind.knownHabit("answer")) return;
  plan.beaten = 0;
  plan.improvising = IMPROVISED_WINS;
  announce(mind, target, "reading");
}

function wouldBlock(mind: Mind): boolean {
  const habit = mind.habitToExploit("riposte");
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
  if (!atUs || duel.guard.staggered(self) || until < mind.now) return;
  const { sloppiness } = personality;
  plan.threatAt = until;
  plan.stirredAt = mind.now;
  plan.parryAt = until - CUE_TICKS + dice.roll(2 * sloppiness + 1) - 1;
  if (stance === "aiming") plan.answer = dice.chance(personality.dives) ? "dodge" : "none";
  else plan.answer = stance === "shoving" ? answerShove(mind) : answerBlade(mind);
}

function answerBlade(mind: Mind): "none" | "parry" | "dodge" {
  const { parries, dodges } = mind.personality;
  const habit = mind.habitToExploit("opener");
  const armed = mind.duel.hasBladeReady(mind.self);
  if (habit === "feinting") return "none";
  if (habit === "swinging") return armed ? "parry" : "dodge";
  const roll = mind.dice.roll(100);
  const flinch = Math.max(
    Math.min(LEAST_DEFENCE_CHANCE, parries + dodges),
    parries + dodges - FOOLED_PENALTY * mind.plan.fooled,
  );
  return roll > flinch ? "none" : armed && roll <= parries ? "parry" : "dodge";
}

function answerShove(mind: Mind): "none" | "parry" | "dodge" | "strike" {
  const { duel, self, dice, personality } = mind;
  const armed = duel.hasBladeReady(self);
  if (mind.habitToExploit("opener") === "shoving" || dice.chance(personality.counters))
    return armed && duel.combat.canAttack(self) ? "strike" : "dodge";
  return armed && dice.chance(personality.parries) ? "parry" : "none";
}
