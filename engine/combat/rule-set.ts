import type { Entity, Store } from "../ecs/component.ts";
import type { TypedArray } from "../snapshot/section.ts";
import { type ArmorClass, SLOTS, type Stats } from "./components.ts";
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

/** What every fighter has, whatever the rule set. `Kind` is the kinds of weapon. */
export interface BaseFighter<Kind extends string = string> {
  readonly hp: number;
  /** The first starts in hand. With none, the fighter is unarmed. */
  readonly weapons: readonly Weapon<Kind>[];
}

/** A fighter with the default tables' strength, dexterity and level, for a rule set with armour of its own. */
export type Combatant = Omit<Fighter, "armor" | "shield">;

type HasOwnKinds<F extends BaseFighter> = F["weapons"][number]["kind"] extends Weapon["kind"] ? false : true;

/** The kinds of weapon in `F`'s rule set. */
export type KindOf<F extends BaseFighter> =
  HasOwnKinds<F> extends true ? F["weapons"][number]["kind"] : Weapon["kind"];

/** The names of `F`'s numbers, other than its hit points. */
type StatOf<F> = Exclude<{ [K in keyof F]-?: F[K] extends number | undefined ? K : never }[keyof F], "hp">;

type NumberArray = Exclude<TypedArray, BigInt64Array | BigUint64Array>;

type StatArrays<F> = { readonly [K in StatOf<F>]: new (length: number) => NumberArray };

/** `combat.stats`: an array for each stat, indexed by entity. */
export type StatStore<F> = Store<typeof Stats.fields> & {
  readonly [K in Exclude<StatOf<F>, keyof typeof Stats.fields>]: NumberArray;
};

/** Every fighter's numbers, as `Combat` has them. */
interface FighterStores<F> {
  readonly stats: StatStore<F>;
  readonly armor: Store<typeof ArmorClass.fields>;
}

/** The sum of `count` dice, or of one. */
export type Roll = (sides: number, count?: number) => number;

/** The numbers of a fight. `Combat` takes any of them, and has the tables of the pirate duel for the rest. */
export interface CombatRules<F extends BaseFighter = Fighter> {
  /**
   * The rule set's own stats, each with its typed array: `{ luck: Uint8Array }`. They are copied from each
   * fighter to `combat.stats`, with 0 for one that is left out. With these, the tables for strength,
   * dexterity and armour no longer apply: you must give `chance`, and by default a fighter carries four
   * weapons and changes in one round.
   */
  readonly stats?: Partial<StatArrays<F>>;
  /** From 0 to 255. It is kept as `combat.armor.ac`, and means what `chance` and `damage` make of it. */
  armorClass(fighter: F): number;
  /** The dexterity that is left in that armour. */
  dexterity(rolled: number, ac: number): number;
  /** How many weapons can be carried, from 1 to 4. `stats` has the fighter's numbers by name. */
  weaponLimit(strength: number, stats: Readonly<Record<StatOf<F>, number>>): number;
  /** In per cent: an attack hits if its roll of 1-100 is at most this. */
  chance(attacker: Entity, target: Entity, weapon: Weapon<KindOf<F>>, fighters: FighterStores<F>): number;
  /** What a hit does. Take any dice from `roll`. */
  damage(
    attacker: Entity,
    target: Entity,
    weapon: Weapon<KindOf<F>>,
    roll: Roll,
    fighters: FighterStores<F>,
  ): number;
  /** Ticks from the start of one attack to the next. A longer wind-up lengthens it. */
  roundTicks(attacker: Entity, weapon: Weapon<KindOf<F>>, fighters: FighterStores<F>): number;
  /** Ticks to change weapon. */
  swapTicks(dexterity: number, fighter: Entity, fighters: FighterStores<F>): number;
  /** Ticks to reload a weapon that needs it. */
  reloadTicks(weapon: Weapon<KindOf<F>>): number;
  /** The weapon of a fighter who has none. It takes up no entity, and cannot be one that reloads. */
  readonly unarmed: Weapon<KindOf<F>>;
}

/** A rule set with its own stats. If it has its own kinds of weapon too, it must say what the unarmed use. */
export type RuleSet<F extends BaseFighter> = Partial<CombatRules<F>> &
  Pick<CombatRules<F>, "chance" | (HasOwnKinds<F> extends true ? "unarmed" : never)> & {
    readonly stats: StatArrays<F>;
  };

const DEFAULT_RULES: CombatRules = {
  stats: undefined,
  armorClass,
  dexterity: effectiveDexterity,
  weaponLimit,
  chance: (attacker, target, { kind }, { stats: { strength, dexterity, level }, armor }) =>
    chanceToHit(kind === "gun", strength[attacker], dexterity[attacker], level[attacker], armor.ac[target]),
  damage: (_attacker, _target, weapon, roll) => roll(weapon.die),
  roundTicks: () => TICKS_PER_ROUND,
  swapTicks: (dexterity) => swapRounds(dexterity) * TICKS_PER_ROUND,
  reloadTicks: (weapon) => (weapon.reloadRounds ?? 0) * TICKS_PER_ROUND,
  unarmed: { name: "fist", kind: "blade", die: 2, reach: 1, windUp: 30 },
};

const DEFAULTS_WITH_OWN_STATS: CombatRules = {
  ...DEFAULT_RULES,
  armorClass: () => 0,
  dexterity: (rolled) => rolled,
  weaponLimit: () => SLOTS,
  swapTicks: () => TICKS_PER_ROUND,
};

/** `rules` may be a class's instance, so its methods are looked up by name and keep their `this`. */
export function withDefaults<F extends BaseFighter>(rules: Partial<CombatRules<F>>): CombatRules<F> {
  if (rules.stats && !rules.chance)
    throw new TypeError("A rule set with its own stats needs its own chance.");
  const entries = Object.entries(rules.stats ? DEFAULTS_WITH_OWN_STATS : DEFAULT_RULES).map(
    ([name, usual]) => {
      const rule = rules[name as keyof CombatRules];
      return [name, typeof rule === "function" ? rule.bind(rules) : (rule ?? usual)];
    },
  );
  const all: CombatRules<F> = Object.fromEntries(entries);
  checkWeapon(all.unarmed, all);
  if (reloads(all.unarmed))
    throw new RangeError("The unarmed weapon cannot reload: it must not be a gun, or have reloadRounds.");
  return all;
}

/** Whether an attack empties `weapon`. */
export function reloads({ kind, reloadRounds }: Weapon<string>): boolean {
  return kind !== "blade" && (kind === "gun" || reloadRounds !== undefined);
}

const MOST = 1e9;

/** Rounds a rule's answer to a whole number, so that a game can give `0.35` rounds of reloading. */
export function wholeAnswer(value: number, rule: keyof CombatRules): number {
  if (!(value <= MOST))
    throw new RangeError(`The combat rule ${rule} gave ${value}: give a number up to ${MOST}.`);
  return value > 0 ? (value + 0.5) | 0 : 0;
}

/** Throws now for a weapon that would otherwise fail in mid-fight. */
export function checkWeapon<Kind extends string>(
  weapon: Weapon<Kind>,
  rules: { reloadTicks(weapon: Weapon<Kind>): number },
): void {
  if (!(weapon?.windUp >= 1 && weapon.windUp <= MOST))
    throw new RangeError(`The ${weapon?.name ?? "weapon"} needs a windUp from 1 to ${MOST} ticks.`);
  if (!reloads(weapon)) return;
  const ticks = rules.reloadTicks(weapon);
  if (!(ticks > 0 && ticks <= MOST))
    throw new RangeError(
      `The ${weapon.name} is a ${weapon.kind}, and cannot reload in ${ticks} ticks: give it reloadRounds above 0, or mend reloadTicks.`,
    );
}
