// What happens as a wind-up ends: whether the blow or shot is rolled, parried or out of reach.

import { distance, type Entity, type Weapon } from "keelson";
import { attackIsRolled } from "../combat.ts";
import { type Duel, duelPlugin } from "../duel.ts";
import { explosionsPlugin } from "../hazards/explosions.ts";
import { propsPlugin } from "../hazards/props.ts";
import { modifier } from "../hooks.ts";
import type { DuelWorld } from "../world.ts";
import { answerTo, emitExchange, inReach } from "./exchange.ts";
import { groundPlugin } from "./ground.ts";

/** A parry this soon after a blow was meant for it. */
const LATE_TICKS = 24;

/** What a defender's parry does to the attacker. `staggered` is whether the parry was made out of a stagger. */
export const parryEffect = modifier<"none" | "staggered" | "open", [staggered: boolean]>();

export function blowsPlugin(world: DuelWorld): void {
  const duel = world.use(duelPlugin);
  world
    .use(attackIsRolled)
    .add((attacker, rolled, target, weapon) => rolled && resolveAttack(duel, attacker, target, weapon));
}

/** Returns whether the attack is to be rolled. */
function resolveAttack(duel: Duel, attacker: Entity, target: Entity, weapon: Weapon): boolean {
  const { world, roster, movement, guard } = duel;
  if (world.use(propsPlugin).has(target)) {
    world.emit({ type: "smash", attacker, item: duel.combat.gear.held(attacker), kind: weapon.kind });
    world.use(explosionsPlugin).strike(target, attacker);
  }
  if (!roster.stands(target)) return false;
  const answer = answerTo(duel, attacker);
  const reached = inReach(duel, attacker);
  const guarded = guard.posture(target) === "parrying" && duel.hasBladeReady(target);
  if (reached && !(guarded && weapon.kind === "blade")) {
    emitExchange(duel, attacker, answer, null, true);
    world.use(groundPlugin).beforeRoll(attacker, target);
    interruptTarget(duel, target, weapon);
    return true;
  }
  const staggered = guard.staggered(target);
  const effect = reached
    ? world.use(parryEffect).apply(target, staggered ? "none" : "staggered", staggered)
    : "none";
  if (reached) guard.setPosture(target, "ready");
  if (effect !== "none") guard.setPosture(attacker, effect);
  const short = distance(movement.position(attacker), movement.position(target)) > weapon.reach;
  const by = reached ? "parry" : short || duel.sees(attacker, target) ? "reach" : "cover";
  const item = duel.combat.gear.held(attacker);
  emitExchange(duel, attacker, answer, effect === "none" ? null : attacker);
  world.emit({ type: "foiled", attacker, weapon: weapon.name, item, kind: weapon.kind, by });
  return false;
}

/** Whether a parry now would be for a blow that has already landed, with no other on its way. */
export function tooLate(duel: Duel, fighter: Entity): boolean {
  const coming = (foe: Entity): boolean => duel.cue(foe) !== "none" && duel.moves.target(foe) === fighter;
  return duel.moves.missedParry.running(fighter) && !duel.roster.standing().some(coming);
}

/** A rolled attack, hit or miss, ends the target's opening and spoils their shove. */
function interruptTarget(duel: Duel, target: Entity, { kind }: Weapon): void {
  const stance = duel.stance(target);
  if (duel.guard.staggered(target) || stance === "open") duel.guard.setPosture(target, "ready");
  if (stance === "shoving") duel.moves.feintOrShove.cancel(target);
  if (kind !== "blade") return;
  if (stance === "recovering") duel.world.emit({ type: "refused", fighter: target, why: "too early" });
  else if (duel.hasBladeReady(target)) duel.moves.missedParry.start(target, LATE_TICKS);
}
