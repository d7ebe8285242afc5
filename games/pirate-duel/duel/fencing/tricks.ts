// Feints and shoves. Neither is rolled or does damage: each is a guess, and whoever loses it is left open.

import { DIRECTIONS, type Entity, neighbor, type System } from "keelson";
import { sameCell } from "../deck.ts";
import type { Duel } from "../duel.ts";
import type { Answer } from "../protocol.ts";
import { answerTo, inReach, report } from "./exchange.ts";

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
  return () => {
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
  const meetsBlow = stance === "winding" && !duel.gambits.feinting(target);
  if (answer === "dodge" || meetsBlow) return { ...verdict, loser: fighter };
  const mutual = ending.includes(target) && duel.gambits.target(target) === fighter;
  const feinted = ending.includes(target) && duel.gambits.move(target) === "feint";
  if (mutual && !feinted) return { ...verdict, answer: "strike", loser: null };
  const caught = answer === "parry" || stance === "aiming" || stance === "winding" || feinted;
  return { ...verdict, pushes: true, loser: caught ? target : null };
}

function carryOut(duel: Duel, { fighter, target, answer, pushes, loser }: Verdict): void {
  const pinned = pushes && !push(duel, fighter, target);
  // Only someone who could have answered is pinned, or a wall would hold them for ever.
  const opened = loser ?? (pinned && duel.guard.posture(target) === "ready" ? target : null);
  if (opened) leaveOpen(duel, opened);
  report(duel, fighter, answer, opened, pushes);
}

/** False if something is at the target's back. A short weapon follows, to stay in reach. */
function push(duel: Duel, fighter: Entity, target: Entity): boolean {
  const [from, to] = [duel.movement.position(fighter), duel.movement.position(target)];
  const way = DIRECTIONS.find((direction) => sameCell(neighbor(from, direction), to));
  duel.gambits.trick.cancel(target);
  if (!way || !duel.movement.push(target, way)) return false;
  if (duel.weapon(fighter).reach === 1) duel.movement.push(fighter, way);
  return true;
}

function leaveOpen({ combat, gambits, guard, endings }: Duel, fighter: Entity): void {
  combat.abort(fighter);
  gambits.trick.cancel(fighter);
  endings.flight.cancel(fighter);
  guard.adopt(fighter, "open");
}
