// Feints and shoves. Neither is rolled or does damage: each is a guess, and whoever loses it is left open.

import type { Entity } from "keelson";
import type { Answer } from "../../content/vocabulary.ts";
import { type Duel, duelPlugin } from "../duel.ts";
import { hook, modifier } from "../hooks.ts";
import type { DuelWorld } from "../world.ts";
import { answerTo, emitExchange, inReach } from "./exchange.ts";
import { interrupt, knockDown, pushAndFollow } from "./push.ts";

/** Whether a fighter's shove wins whatever the target's answer. It is not asked if the target dodged or is already open. */
export const shoveAlwaysWins = modifier<boolean>();
/** Whether a shove at this fighter fails, and leaves the shover open. */
export const resistsShove = modifier<boolean>();
/** Whether a feint that fools nobody leaves this fighter open. */
export const failedFeintOpens = modifier<boolean>();
/** Whether this fighter is left open after losing a feint or a shove. It is asked after `failedFeintOpens`. */
export const lostGuessOpens = modifier<boolean>();
/** This fighter's shove has pushed a foe into another cell. */
export const onShoved = hook<[target: Entity]>();

/** How a feint or a shove will end. */
interface Verdict {
  readonly fighter: Entity;
  readonly target: Entity;
  readonly answer: Answer;
  /** It is a shove that pushes its target. */
  readonly pushes: boolean;
  readonly loser: Entity | null;
}

/** Settles the feints and shoves that end in this tick. */
export function feintsAndShovesPlugin(world: DuelWorld): void {
  const duel = world.use(duelPlugin);
  const { roster, moves } = duel;
  const due: Entity[] = [];
  const gather = moves.feintOrShove.system((fighter) => due.push(fighter));
  // After the steps, so that a last-moment dodge counts.
  world.schedule("move", function feintsAndShoves() {
    gather();
    if (due.length === 0) return;
    const ending = due.splice(0).filter((one) => roster.stands(one) && roster.stands(moves.target(one)));
    // All are judged before any takes effect, so that neither seat has an edge.
    const verdicts = ending.map((fighter) => judge(duel, fighter, ending));
    for (const verdict of verdicts) carryOut(duel, verdict);
  });
}

function judge(duel: Duel, fighter: Entity, ending: readonly Entity[]): Verdict {
  const [target, answer] = [duel.moves.target(fighter), answerTo(duel, fighter)];
  const verdict = { fighter, target, answer, pushes: false };
  const stance = duel.stance(target);
  // Nobody loses if the target was never in reach, has tumbled out of an opening, or is rowing.
  const tumbled = answer === "dodge" && duel.moves.targetState(fighter) === "open";
  if ((answer === "none" && !inReach(duel, fighter)) || tumbled || stance === "fleeing")
    return { ...verdict, loser: null };
  if (duel.moves.move(fighter) === "feint")
    return { ...verdict, loser: answer === "parry" || answer === "dodge" ? target : fighter };

  if (answer !== "dodge" && stance !== "open" && duel.world.use(shoveAlwaysWins).apply(fighter, false))
    return { ...verdict, pushes: true, loser: target };
  // A sailor's blow is aimed at a cell, and so cannot meet a shove.
  const meetsBlow = stance === "winding" && !duel.moves.feinting(target) && !duel.roster.isCrew(target);
  // Like a feint, it loses to a staggered foe who does not block. Otherwise it would be a riposte with no risk.
  if (
    answer === "dodge" ||
    meetsBlow ||
    stance === "staggered" ||
    duel.world.use(resistsShove).apply(target, false)
  )
    return { ...verdict, loser: fighter };
  const mutual = ending.includes(target) && duel.moves.target(target) === fighter;
  const feinted = ending.includes(target) && duel.moves.move(target) === "feint";
  if (mutual && !feinted) return { ...verdict, answer: "strike", loser: null };
  const caught = answer === "parry" || stance === "aiming" || duel.moves.feinting(target) || feinted;
  return { ...verdict, pushes: true, loser: caught ? target : null };
}

function carryOut(duel: Duel, { fighter, target, answer, pushes, loser }: Verdict): void {
  const { roster, guard, moves } = duel;
  // An earlier verdict of this tick may have put either in the sea.
  if (!roster.stands(fighter) || !roster.stands(target)) return;
  if (pushes) moves.feintOrShove.cancel(target);
  const pushed = pushes && pushAndFollow(duel, fighter, target);
  const topples = pushes && pushed !== "overboard" && guard.posture(target) === "open" && !guard.down(target);
  // A push into a wall opens only a target who was ready, or repeated shoves would keep them open for ever.
  const pinned = pushed === "pinned" && guard.posture(target) === "ready";
  let opened = loser ?? (pinned ? target : null);
  if (opened && (pushed === "overboard" || !roster.stands(opened) || !leavesOpen(duel, fighter, opened)))
    opened = null;
  if (opened) {
    interrupt(duel, opened);
    guard.setPosture(opened, "open");
  }
  emitExchange(duel, fighter, answer, opened, pushes);
  if (topples) knockDown(duel, target);
  if (pushed === "moved" && roster.stands(target)) duel.world.use(onShoved).run(fighter, target);
}

function leavesOpen({ world, moves }: Duel, fighter: Entity, loser: Entity): boolean {
  const failedFeint = loser === fighter && moves.move(fighter) === "feint";
  if (failedFeint && !world.use(failedFeintOpens).apply(fighter, true)) return false;
  return world.use(lostGuessOpens).apply(loser, true);
}
