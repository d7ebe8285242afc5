// When each of the four fighting moves can begin.

import type { Entity } from "keelson";
import type { Duel } from "../duel.ts";
import type { Refusal } from "../events.ts";
import { propsPlugin } from "../hazards/props.ts";
import { hook } from "../hooks.ts";
import { tooLate } from "./blows.ts";
import { answerTo, beginMove, emitExchange } from "./exchange.ts";
import { targetOf } from "./targets.ts";

/** A foe within reach has begun a feint at this fighter. */
export const onFeintedAt = hook<[attacker: Entity]>();

/** "not yet" is worth trying again on the next tick. */
type Attempt = (duel: Duel, fighter: Entity) => "done" | "not yet" | Refusal;

/** A gun is in hand, and the fighter is not changing weapon. */
const holdsGun = (duel: Duel, fighter: Entity): boolean =>
  duel.weapon(fighter).kind === "gun" && !duel.combat.gear.wanted(fighter);

const attack: Attempt = (duel, fighter) => {
  const { combat, world } = duel;
  if (!duel.loaded(fighter) && !combat.gear.wanted(fighter)) return "empty";
  if (!duel.canAttack(fighter)) return "not yet";
  const target = targetOf(duel, fighter);
  if (!target) return "done";
  const { name, kind, reach } = duel.weapon(fighter);
  // A blade may start a swing out of reach, but a gun refuses, so that a mistaken key wastes no shot.
  if (kind === "gun" && !world.use(propsPlugin).has(target) && !duel.reaches(fighter, target, reach))
    return duel.sees(fighter, target) ? "too far" : "no shot";
  combat.attack(fighter, target, beginMove(duel, fighter, kind === "gun" ? "shot" : "blow", target));
  world.emit({ type: "windup", attacker: fighter, weapon: name, item: combat.gear.held(fighter) });
  return "done";
};

const parry: Attempt = (duel, fighter) => {
  if (holdsGun(duel, fighter)) return "no blade";
  if (!(duel.free(fighter) || duel.stance(fighter) === "staggered") || !duel.hasBladeReady(fighter))
    return "not yet";
  // Refuse a late parry, or its recovery would leave the fighter open to the next blow too.
  if (tooLate(duel, fighter)) return "too late";
  duel.endings.flight.cancel(fighter);
  duel.guard.setPosture(fighter, "parrying");
  return "done";
};

/** It has the same conditions as a blow, so that a foe cannot tell them apart. With a gun, it lowers the aim. */
const feint: Attempt = (duel, fighter) => {
  if (duel.stance(fighter) === "aiming") return lower(duel, fighter);
  if (holdsGun(duel, fighter)) return "no feint";
  if (!duel.canAttack(fighter) || !duel.hasBladeReady(fighter)) return "not yet";
  return feintOrShove(duel, fighter, "feint");
};

const shove: Attempt = (duel, fighter) =>
  duel.free(fighter) ? feintOrShove(duel, fighter, "shove") : "not yet";

export const START_MOVE = { attack, parry, feint, shove };

function feintOrShove(duel: Duel, fighter: Entity, move: "feint" | "shove"): "done" {
  const target = duel.foe(fighter);
  if (!target) return "done";
  duel.moves.feintOrShove.start(fighter, beginMove(duel, fighter, move, target));
  duel.world.emit({ type: move, fighter });
  if (move === "feint" && duel.moves.targetState(fighter) !== "far")
    duel.world.use(onFeintedAt).run(target, fighter);
  return "done";
}

/** The round is spent, but the shot is kept. */
function lower(duel: Duel, fighter: Entity): "done" {
  const { combat, moves, roster, world } = duel;
  combat.abort(fighter);
  world.emit({ type: "lowered", fighter });
  if (roster.stands(moves.target(fighter))) emitExchange(duel, fighter, answerTo(duel, fighter), null);
  return "done";
}
