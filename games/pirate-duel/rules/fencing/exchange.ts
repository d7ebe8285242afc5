// What blows, shots, feints and shoves share: how long they take, and how they were answered.

import type { Entity } from "keelson";
import { armOf } from "../../content/weapons.ts";
import type { Duel } from "../duel.ts";
import type { Answer, Exchange, Gambit } from "../events.ts";

/** Long enough for a slow reaction to answer it. */
export const SHOVE_TICKS = 33;

/** Notes a gambit's start, and returns its ticks. */
export function begin(duel: Duel, fighter: Entity, move: Gambit, target: Entity): number {
  const { quick, reach } = armOf(duel.weapon(fighter));
  const footing = footingOf(duel, target);
  const hurried = footing === "staggered" || footing === "open";
  const ticks = move === "shove" ? SHOVE_TICKS : Math.min(hurried ? quick : Infinity, windUp(duel, fighter));
  const near = duel.props.has(target) || duel.reaches(fighter, target, move === "shove" ? 1 : reach);
  // An opening that will close first leaves its victim a choice after all.
  const closing = footing === "open" && duel.stanceLeft(target) <= ticks;
  duel.gambits.note(fighter, move, target, !near ? "far" : closing ? "busy" : footing, ticks);
  duel.endings.flight.cancel(fighter);
  return ticks;
}

/** The ticks of a blow or an aim that is not hurried. */
function windUp(duel: Duel, fighter: Entity): number {
  const { haste = 0, aim = 0 } = duel.roster.knacks(fighter);
  const { windUp, kind } = duel.weapon(fighter);
  return windUp - haste - (kind === "gun" ? aim : 0);
}

export function inReach(duel: Duel, fighter: Entity): boolean {
  const reach = duel.gambits.move(fighter) === "shove" ? 1 : duel.weapon(fighter).reach;
  return duel.reaches(fighter, duel.gambits.target(fighter), reach);
}

/** What the target of `fighter`'s gambit has done about it, as things stand. */
export function answerTo(duel: Duel, fighter: Entity): Answer {
  if (!inReach(duel, fighter)) return duel.gambits.against(fighter) === "far" ? "none" : "dodge";
  const stance = duel.stance(duel.gambits.target(fighter));
  if (stance === "parrying" || stance === "recovering") return "parry";
  const striking =
    stance === "winding" || stance === "feinting" || stance === "aiming" || stance === "shoving";
  return striking ? "strike" : "none";
}

export function report(
  duel: Duel,
  attacker: Entity,
  answer: Answer,
  loser: Entity | null,
  landed = false,
): void {
  const { gambits, world } = duel;
  const [target, move, against] = [
    gambits.target(attacker),
    gambits.move(attacker),
    gambits.against(attacker),
  ];
  // A blow at an opening is no choice, and so no part of a routine.
  const hurried = move !== "shove" && gambits.ticks(attacker) < windUp(duel, attacker);
  const chosen = move !== "shot" && !hurried && against !== "open" && against !== "staggered";
  if (chosen && duel.sees(target, attacker)) gambits.noteOpener(attacker);
  world.emit({ type: "exchange", attacker, target, move, against, answer, landed, loser });
}

function footingOf(duel: Duel, target: Entity): Exchange["against"] {
  if (duel.guard.reeling(target)) return "staggered";
  const stance = duel.stance(target);
  if (stance === "open" || stance === "recovering") return "open";
  return duel.free(target) || stance === "parrying" ? "ready" : "busy";
}
