// The engine's Combat with the default tables, and hooks for the rules that decide and follow an attack.

import { Combat, type Entity, type Weapon } from "keelson";
import { WEAPONS } from "../content/weapons.ts";
import { hook, modifier } from "./hooks.ts";
import type { DuelWorld } from "./world.ts";

/** Whether an attacker's blow or shot is rolled, asked as its wind-up ends. */
export const attackIsRolled = modifier<boolean, [target: Entity, weapon: Weapon]>();
/** A fighter has lost hit points, perhaps the last. `attacker` is 0 for a hazard. */
export const onDamage = hook<[attacker: Entity]>();
export const onDeath = hook<[attacker: Entity]>();

export function combatPlugin(world: DuelWorld): Combat {
  const combat = new Combat(world, {
    allows: (attacker, target, weapon) => world.use(attackIsRolled).apply(attacker, true, target, weapon),
    wounded: (target, attacker) => world.use(onDamage).run(target, attacker),
    slain: (target, attacker) => world.use(onDeath).run(target, attacker),
  });
  combat.gear.declare(WEAPONS);
  return combat;
}
