// The ground that a rolled attack wins. A blade that misses drives the target back, or knocks down one who has
// no room to give. A shot, hit or miss, puts the target on the deck.

import type { Entity } from "keelson";
import { duelWeaponOf } from "../../content/weapons.ts";
import { type Duel, duelPlugin } from "../duel.ts";
import { hook, modifier } from "../hooks.ts";
import type { DuelWorld } from "../world.ts";
import { knockDown, pushAndFollow, throwBack } from "./push.ts";

/** An attack that is rolled in this tick, and how its target stood before it. */
interface Rolled {
  readonly attacker: Entity;
  readonly target: Entity;
  readonly offBalance: boolean;
  readonly down: boolean;
  hit: boolean;
}

/** How many cells this fighter's attack throws its target back, hit or miss. */
export const throwCells = modifier<number>();
/** Whether an attack that misses this fighter can move or floor them. */
export const givesGround = modifier<boolean>();
/** This fighter's attack has been rolled and has taken its ground. It may have killed its target. */
export const afterAttack = hook<[attack: Rolled]>();
/** The same, for a target who is still standing. */
export const afterAttacked = hook<[attack: Rolled]>();

export function groundPlugin(world: DuelWorld): { beforeRoll(attacker: Entity, target: Entity): void } {
  const duel = world.use(duelPlugin);
  const rolled: Rolled[] = [];
  world.listen((event) => {
    if (event.type === "attack") rolled[rolled.length - 1].hit = event.hit;
  });
  // Nobody moves until all of the tick's attacks are rolled, so that neither seat has an edge.
  world.schedule("resolve", function ground() {
    if (rolled.length === 0) return;
    const attacks = rolled.splice(0);
    // Two who strike at once hold their ground, except in a volley, where everyone does.
    const traded = ({ attacker, target }: Rolled): boolean =>
      !duel.roster.isCrew(attacker) && attacks.some((other) => other.attacker === target);
    for (const attack of attacks) {
      if (!duel.roster.stands(attack.attacker) || traded(attack)) continue;
      takeGround(duel, attack);
      world.use(afterAttack).run(attack.attacker, attack);
      if (duel.roster.stands(attack.target)) world.use(afterAttacked).run(attack.target, attack);
    }
  });
  return {
    beforeRoll(attacker, target) {
      const [offBalance, down] = [duel.offBalance(target), duel.guard.down(target)];
      rolled.push({ attacker, target, offBalance, down, hit: false });
    },
  };
}

function takeGround(duel: Duel, attack: Rolled): void {
  const { attacker, target, offBalance, down, hit } = attack;
  const { world, roster } = duel;
  if (!roster.stands(target) || (!hit && !world.use(givesGround).apply(target, true))) return;
  const { kind, trips, throws = 0 } = duelWeaponOf(duel.weapon(attacker));
  const cells = world.use(throwCells).apply(attacker, throws);
  if (kind === "gun" || cells > 0) {
    const pushed = throwBack(duel, attacker, target, cells);
    if (cells > 0 && pushed === "moved") world.emit({ type: "driven", fighter: target });
    if (kind === "gun" && pushed !== "overboard") knockDown(duel, target);
    // A target who is in a move of their own holds their ground. So does anyone against a common sailor.
  } else if (!hit && duel.free(target) && !roster.kind(attacker)) {
    const pushed = trips && offBalance ? "pinned" : pushAndFollow(duel, attacker, target);
    if (pushed === "moved") world.emit({ type: "driven", fighter: target });
    // One who was already down is not knocked down again, or misses could keep them down for ever.
    if (pushed === "pinned" && !down) knockDown(duel, target);
  }
}
