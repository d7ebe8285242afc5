// When each of the four fighting moves can begin.

import type { Entity } from "keelson";
import type { Duel } from "../duel.ts";
import type { Refusal } from "../events.ts";
import { tooLate } from "./blows.ts";
import { answerTo, begin, report } from "./exchange.ts";
import { targetOf } from "./targets.ts";

/** "not yet" is worth trying again on the next tick. */
type Attempt = (duel: Duel, fighter: Entity) => "done" | "not yet" | Refusal;

/** A gun is in hand, and nothing else is on its way. */
const holdsGun = (duel: Duel, fighter: Entity): boolean =>
  duel.weapon(fighter).kind === "gun" && !duel.combat.gear.wanted(fighter);

const attack: Attempt = (duel, fighter) => {
  const { combat, world } = duel;
  if (!duel.loaded(fighter) && !combat.gear.wanted(fighter)) return "empty";
  if (!duel.canAttack(fighter)) return "not yet";
  const target = targetOf(duel, fighter);
  if (!target) return "done";
  const { name, kind, reach } = duel.weapon(fighter);
  // A blade may swing at where the foe will be, but a shot is too dear to waste on a slip.
  if (kind === "gun" && !duel.props.has(target) && !duel.reaches(fighter, target, reach))
    return duel.sees(fighter, target) ? "too far" : "no shot";
  combat.attack(fighter, target, begin(duel, fighter, kind === "gun" ? "shot" : "blow", target));
  world.emit({ type: "windup", attacker: fighter, weapon: name, item: combat.gear.held(fighter) });
  return "done";
};

const parry: Attempt = (duel, fighter) => {
  if (holdsGun(duel, fighter)) return "no blade";
  if (!(duel.free(fighter) || duel.stance(fighter) === "staggered") || !duel.hasBladeReady(fighter))
    return "not yet";
  // The blow is cost enough, without being caught off guard for the next.
  if (tooLate(duel, fighter)) return "too late";
  duel.endings.flight.cancel(fighter);
  duel.guard.adopt(fighter, "parrying");
  return "done";
};

/** It needs all that a blow would, or it could be told from one. With a gun, it lowers the aim. */
const feint: Attempt = (duel, fighter) => {
  if (duel.stance(fighter) === "aiming") return lower(duel, fighter);
  if (holdsGun(duel, fighter)) return "no feint";
  if (!duel.canAttack(fighter) || !duel.hasBladeReady(fighter)) return "not yet";
  return trick(duel, fighter, "feint");
};

const shove: Attempt = (duel, fighter) => (duel.free(fighter) ? trick(duel, fighter, "shove") : "not yet");

export const FENCING = { attack, parry, feint, shove };

function trick(duel: Duel, fighter: Entity, move: "feint" | "shove"): "done" {
  const target = duel.foe(fighter);
  if (!target) return "done";
  duel.gambits.trick.start(fighter, begin(duel, fighter, move, target));
  duel.world.emit({ type: move, fighter });
  if (move === "feint" && duel.gambits.against(fighter) !== "far" && duel.charms.spend(target, "warnings"))
    duel.gambits.call(fighter);
  return "done";
}

/** The round is spent, but the shot is kept. */
function lower(duel: Duel, fighter: Entity): "done" {
  const { combat, gambits, roster, world } = duel;
  combat.abort(fighter);
  world.emit({ type: "lowered", fighter });
  if (roster.stands(gambits.target(fighter))) report(duel, fighter, answerTo(duel, fighter), null);
  return "done";
}
