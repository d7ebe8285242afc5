import type { Entity, Store } from "../core/ecs/component.ts";
import type { ArmorClass, Stats } from "./components.ts";
import {
  armorClass,
  chanceToHit,
  effectiveDexterity,
  type Fighter,
  swapRounds,
  TICKS_PER_ROUND,
  type Weapon,
  weaponLimit,
} from "./tables.ts";

/** What every rule set needs to know of a fighter. What they wear is the rule set's own affair. */
export type Combatant = Omit<Fighter, "armor" | "shield">;

/** Every fighter's numbers, as `Combat` has them. */
interface FighterStores {
  readonly stats: Store<typeof Stats.fields>;
  readonly armor: Store<typeof ArmorClass.fields>;
}

/** The sum of `count` dice, or of one. */
export type Roll = (sides: number, count?: number) => number;

/** The numbers of a fight. `Combat` takes any of them, and has the tables of the pirate duel for the rest. */
export interface CombatRules<F extends Combatant = Fighter> {
  /** From 0 to 255. It is kept as `combat.armor.ac`, and means what `chance` and `damage` make of it. */
  armorClass(fighter: F): number;
  /** The dexterity that is left in that armour. */
  dexterity(rolled: number, ac: number): number;
  /** How many weapons can be carried, from 1 to 4. */
  weaponLimit(strength: number): number;
  /** In per cent: an attack hits if its roll of 1-100 is at most this. */
  chance(attacker: Entity, target: Entity, weapon: Weapon, fighters: FighterStores): number;
  /** What a hit does. Take any dice from `roll`. */
  damage(attacker: Entity, target: Entity, weapon: Weapon, roll: Roll, fighters: FighterStores): number;
  /** Ticks from the start of one attack to the next. A longer wind-up lengthens it. */
  roundTicks(attacker: Entity, weapon: Weapon): number;
  swapTicks(dexterity: number): number;
  reloadTicks(gun: Weapon): number;
  /** The blade of a fighter who has no weapon. It takes up no entity. */
  readonly unarmed: Weapon;
}

const DEFAULT_RULES: CombatRules = {
  armorClass,
  dexterity: effectiveDexterity,
  weaponLimit,
  chance: (attacker, target, { kind }, { stats: { strength, dexterity, level }, armor }) =>
    chanceToHit(kind === "gun", strength[attacker], dexterity[attacker], level[attacker], armor.ac[target]),
  damage: (_attacker, _target, weapon, roll) => roll(weapon.die),
  roundTicks: () => TICKS_PER_ROUND,
  swapTicks: (dexterity) => swapRounds(dexterity) * TICKS_PER_ROUND,
  reloadTicks: (gun) => (gun.reloadRounds ?? 0) * TICKS_PER_ROUND,
  unarmed: { name: "fist", kind: "blade", die: 2, reach: 1, windUp: 30 },
};

/** `rules` may be a class's instance, so its methods are looked up by name and keep their `this`. */
export function withDefaults<F extends Combatant>(rules: Partial<CombatRules<F>>): CombatRules<F> {
  const entries = Object.entries(DEFAULT_RULES).map(([name, usual]) => {
    const rule = rules[name as keyof CombatRules];
    return [name, typeof rule === "function" ? rule.bind(rules) : (rule ?? usual)];
  });
  const all: CombatRules<F> = Object.fromEntries(entries);
  checkWeapon(all.unarmed, all);
  if (all.unarmed.kind !== "blade")
    throw new RangeError('The unarmed weapon has no shot to hold: make it a "blade", of any reach.');
  return all;
}

const MOST = 1e9;

/** A rule's answer as a whole number, so that `0.35` rounds of reloading needs no arithmetic by the game. */
export function wholeAnswer(value: number, rule: keyof CombatRules): number {
  if (!(value <= MOST))
    throw new RangeError(`The combat rule ${rule} gave ${value}: give a number up to ${MOST}.`);
  return value > 0 ? (value + 0.5) | 0 : 0;
}

/** Throws now for a weapon that would otherwise fail in mid-fight. */
export function checkWeapon(weapon: Weapon, rules: Pick<CombatRules, "reloadTicks">): void {
  if (!(weapon?.windUp >= 1 && weapon.windUp <= MOST))
    throw new RangeError(`The ${weapon?.name ?? "weapon"} needs a windUp from 1 to ${MOST} ticks.`);
  if (weapon.kind !== "gun") return;
  const ticks = rules.reloadTicks(weapon);
  if (!(ticks > 0 && ticks <= MOST))
    throw new RangeError(
      `The ${weapon.name} is a gun, and cannot reload in ${ticks} ticks: give it reloadRounds, or mend reloadTicks.`,
    );
}
