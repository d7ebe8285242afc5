// Feints and shoves. Neither is rolled or does damage: each is a guess, and whoever loses it is left open.

import type { Entity, System } from "keelson";
import type { Duel } from "../duel.ts";
import type { Answer } from "../events.ts";
import { answerTo, inReach, report } from "./exchange.ts";
import { interrupt, push, wayBack } from "./push.ts";

/** How a trick will end. */
interface Verdict {
  readonly fighter: Entity;
  readonly target: Entity;
  readonly answer: Answer;
  /** A shove that moves its target, and perhaps no more. */
  readonly pushes: boolean;
  readonly loser: Entity | null;
}

/** Settles the feints and shoves that end in this tick. */
export function tricking(duel: Duel): System {
  const { roster, gambits } = duel;
  const due: Entity[] = [];
  const gather = gambits.trick.system((fighter) => due.push(fighter));
  return function tricks() {
    gather();
    if (due.length === 0) return;
    const ending = due.splice(0).filter((one) => roster.stands(one) && roster.stands(gambits.target(one)));
    // All are judged before any takes effect, so that neither seat has an edge.
    const verdicts = ending.map((fighter) => judge(duel, fighter, ending));
    for (const verdict of verdicts) carryOut(duel, verdict);
  };
}

function judge(duel: Duel, fighter: Entity, ending: readonly Entity[]): Verdict {
  const [target, answer] = [duel.gambits.target(fighter), answerTo(duel, fighter)];
  const verdict = { fighter, target, answer, pushes: false };
  // With nobody in reach from first to last, there was no guess to lose.
  if (answer === "none" && !inReach(duel, fighter)) return { ...verdict, loser: null };
  if (duel.gambits.move(fighter) === "feint")
    return { ...verdict, loser: answer === "parry" || answer === "dodge" ? target : fighter };

  const stance = duel.stance(target);
  if (answer !== "dodge" && stance !== "open" && duel.charms.spend(fighter, "bullying"))
    return { ...verdict, pushes: true, loser: target };
  const meetsBlow = stance === "winding" && !duel.gambits.feinting(target);
  if (answer === "dodge" || meetsBlow || duel.roster.knacks(target).rooted)
    return { ...verdict, loser: fighter };
  const mutual = ending.includes(target) && duel.gambits.target(target) === fighter;
  const feinted = ending.includes(target) && duel.gambits.move(target) === "feint";
  if (mutual && !feinted) return { ...verdict, answer: "strike", loser: null };
  const caught = answer === "parry" || stance === "aiming" || duel.gambits.feinting(target) || feinted;
  return { ...verdict, pushes: true, loser: caught ? target : null };
}

function carryOut(duel: Duel, { fighter, target, answer, pushes, loser }: Verdict): void {
  const { roster, guard, gambits, movement } = duel;
  // An earlier verdict of this tick may have put either in the sea.
  if (!roster.stands(fighter) || !roster.stands(target)) return;
  const way = wayBack(duel, fighter, target);
  if (pushes) gambits.trick.cancel(target);
  const pushed = pushes && push(duel, fighter, target);
  // A short weapon follows, to stay in reach.
  if (pushed === "moved" && way && duel.weapon(fighter).reach === 1) movement.push(fighter, way);
  // Only someone who could have answered is pinned, or a wall would hold them for ever.
  const pinned = pushed === "pinned" && guard.posture(target) === "ready";
  let opened = loser ?? (pinned ? target : null);
  if (opened && (pushed === "overboard" || !roster.stands(opened) || spared(duel, fighter, opened)))
    opened = null;
  if (opened) {
    interrupt(duel, opened);
    guard.adopt(opened, "open");
  }
  report(duel, fighter, answer, opened, pushes);
}

function spared({ roster, gambits, charms }: Duel, fighter: Entity, loser: Entity): boolean {
  const flourish = loser === fighter && gambits.move(fighter) === "feint" && roster.knacks(fighter).flourish;
  return flourish || charms.spend(loser, "reprieves");
}
