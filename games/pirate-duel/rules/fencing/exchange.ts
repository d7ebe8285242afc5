// What blows, shots, feints and shoves share: how long they take, and how they were answered.

import type { Entity } from "keelson";
import type { Answer, FencingMove, TargetState } from "../../content/vocabulary.ts";
import { duelWeaponOf } from "../../content/weapons.ts";
import type { Duel } from "../duel.ts";
import { propsPlugin } from "../hazards/props.ts";
import { modifier } from "../hooks.ts";

/** Long enough for a slow reaction to answer it. */
export const SHOVE_TICKS = 33;

/** The length of a fighter's wind-up or aim, when the target is not off balance. */
export const windUpTicks = modifier<number>();
/** Whether a fighter's move, if it ended now, would touch its target. */
export const moveReaches = modifier<boolean>();

/** Records the start of a move, and returns its length in ticks. */
export function beginMove(duel: Duel, fighter: Entity, move: FencingMove, target: Entity): number {
  const { quick, reach } = duelWeaponOf(duel.weapon(fighter));
  const state = stateOf(duel, target);
  const hurried = state === "staggered" || state === "open";
  const ticks = move === "shove" ? SHOVE_TICKS : Math.min(hurried ? quick : Infinity, windUp(duel, fighter));
  const near =
    duel.world.use(propsPlugin).has(target) || duel.reaches(fighter, target, move === "shove" ? 1 : reach);
  // If the opening ends before the move does, the target can still answer.
  const closing = state === "open" && duel.stanceLeft(target) <= ticks;
  duel.moves.start(fighter, move, target, !near ? "far" : closing ? "busy" : state, ticks);
  // A stagger lasts until the riposte ends, or a late riposte would outlast any block.
  if (state === "staggered" && near && move !== "shove") duel.guard.prolong(target, ticks + 1);
  duel.endings.flight.cancel(fighter);
  return ticks;
}

/** The ticks of a blow or an aim that is not hurried. */
function windUp(duel: Duel, fighter: Entity): number {
  return duel.world.use(windUpTicks).apply(fighter, duel.weapon(fighter).windUp);
}

export function inReach(duel: Duel, fighter: Entity): boolean {
  const reach = duel.moves.move(fighter) === "shove" ? 1 : duel.weapon(fighter).reach;
  return duel.world.use(moveReaches).apply(fighter, duel.reaches(fighter, duel.moves.target(fighter), reach));
}

/** What the target of `fighter`'s move has done about it so far. */
export function answerTo(duel: Duel, fighter: Entity): Answer {
  if (!inReach(duel, fighter)) return duel.moves.targetState(fighter) === "far" ? "none" : "dodge";
  const stance = duel.stance(duel.moves.target(fighter));
  if (stance === "parrying" || stance === "recovering") return "parry";
  const striking =
    stance === "winding" || stance === "feinting" || stance === "aiming" || stance === "shoving";
  return striking ? "strike" : "none";
}

/** Sends the `exchange` event for a move that has ended. */
export function emitExchange(
  duel: Duel,
  attacker: Entity,
  answer: Answer,
  loser: Entity | null,
  landed = false,
): void {
  const { moves, world } = duel;
  const [target, move, against] = [moves.target(attacker), moves.move(attacker), moves.targetState(attacker)];
  // A blow at an opening was not a free choice, so it does not count as an opener.
  const hurried = move !== "shove" && moves.ticks(attacker) < windUp(duel, attacker);
  const chosen = move !== "shot" && !hurried && against !== "open" && against !== "staggered";
  if (chosen && duel.sees(target, attacker)) moves.addOpener(attacker);
  world.emit({ type: "exchange", attacker, target, move, against, answer, landed, loser });
}

function stateOf(duel: Duel, target: Entity): TargetState {
  if (duel.guard.staggered(target)) return "staggered";
  const stance = duel.stance(target);
  if (stance === "open" || stance === "recovering") return "open";
  return duel.free(target) || stance === "parrying" ? "ready" : "busy";
}
