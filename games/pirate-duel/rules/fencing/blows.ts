// What becomes of a blow or a shot as it lands: whether it is rolled, and how it leaves both fighters.

import { distance, type Entity, type Weapon } from "keelson";
import type { Duel } from "../duel.ts";
import { strikeProp } from "../hazards/explosions.ts";
import { answerTo, inReach, report } from "./exchange.ts";
import { push } from "./push.ts";

/** A parry this soon after a blow was meant for it. */
const LATE_TICKS = 24;

/** True if the attack is to be rolled. */
export function land(duel: Duel, attacker: Entity, target: Entity, weapon: Weapon): boolean {
  const { world, roster, movement, guard } = duel;
  if (duel.props.has(target)) {
    world.emit({ type: "smash", attacker, item: duel.combat.gear.held(attacker), kind: weapon.kind });
    strikeProp(duel, target, attacker);
  }
  if (!roster.stands(target)) return false;
  const answer = answerTo(duel, attacker);
  const reached = inReach(duel, attacker);
  const guarded = guard.posture(target) === "parrying" && duel.hasBladeReady(target);
  if (reached && !(guarded && weapon.kind === "blade")) {
    report(duel, attacker, answer, null, true);
    strike(duel, target, weapon);
    return true;
  }
  const { bind, counter } = roster.knacks(target);
  const blocked = guard.reeling(target);
  const staggers = reached && (!blocked || counter);
  if (reached) guard.adopt(target, "ready");
  if (staggers) guard.adopt(attacker, bind || blocked ? "open" : "staggered");
  const short = distance(movement.position(attacker), movement.position(target)) > weapon.reach;
  const by = reached ? "parry" : short ? "reach" : "cover";
  const item = duel.combat.gear.held(attacker);
  report(duel, attacker, answer, staggers ? attacker : null);
  world.emit({ type: "foiled", attacker, weapon: weapon.name, item, kind: weapon.kind, by });
  return false;
}

/** What else a wound does, by way of trinkets on either side. */
export function wounded(duel: Duel, target: Entity, attacker: Entity): void {
  const { roster, combat, charms, loot, endings } = duel;
  endings.flight.cancel(target);
  if (combat.stats.hp[target] === 0) return;
  if (duel.dying(target) && charms.spend(target, "swigs")) loot.swig(target);
  if (!roster.everyone().includes(attacker)) return;
  if (duel.props.has(roster.sailors.target[target])) roster.sailors.target[target] = 0;
  const cut = duel.weapon(attacker).kind === "blade" && roster.stands(attacker);
  if (cut && charms.spend(target, "barbs")) duel.guard.adopt(attacker, "staggered");
  if (roster.knacks(attacker).knockback) push(duel, attacker, target);
}

/** Whether a parry now would be for a blow that has already landed, with no other on its way. */
export function tooLate(duel: Duel, fighter: Entity): boolean {
  const coming = (foe: Entity): boolean => duel.cue(foe) !== "none" && duel.gambits.target(foe) === fighter;
  return duel.gambits.unmet.running(fighter) && !duel.roster.standing().some(coming);
}

/** Hit or miss, an attack uses up an opening and spoils a shove. */
function strike(duel: Duel, target: Entity, { kind }: Weapon): void {
  const stance = duel.stance(target);
  if (duel.guard.reeling(target) || stance === "open") duel.guard.adopt(target, "ready");
  if (stance === "shoving") duel.gambits.trick.cancel(target);
  if (kind !== "blade") return;
  if (stance === "recovering") duel.world.emit({ type: "refused", fighter: target, why: "too early" });
  else if (duel.hasBladeReady(target)) duel.gambits.unmet.start(target, LATE_TICKS);
}
