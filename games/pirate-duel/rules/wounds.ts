// Sorts the damage that fighters survive into hooks for other rules.

import type { Entity } from "keelson";
import { combatPlugin, onDamage } from "./combat.ts";
import { hook } from "./hooks.ts";
import { Duelist } from "./roster.ts";
import type { DuelWorld } from "./world.ts";

/** A fighter has survived damage from any cause. */
export const onWounded = hook();
/** A fighter has survived another's hit. It runs after `onWounded`. */
export const onHitTaken = hook<[attacker: Entity]>();
/** The same hit, from the attacker's side. It runs last. */
export const onHit = hook<[target: Entity]>();

export function woundsPlugin(world: DuelWorld): void {
  const { hp } = world.use(combatPlugin).stats;
  world.use(onDamage).add((target, attacker) => {
    if (hp[target] === 0) return;
    world.use(onWounded).run(target);
    if (attacker === 0 || !world.has(attacker, Duelist)) return;
    world.use(onHitTaken).run(target, attacker);
    world.use(onHit).run(attacker, target);
  });
}
