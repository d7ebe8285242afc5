/** Ticks in a round, the unit of attacks, reloads and weapon changes. */
export const TICKS_PER_ROUND = 90;

/** Body armour, lightest first. */
export const ARMORS = ["none", "leather", "chain", "plate"] as const;

/** A kind of body armour. */
export type Armor = (typeof ARMORS)[number];

/** A kind of weapon. Each one carried is an entity with its own state: never change this object. */
export interface Weapon<Kind extends string = "blade" | "gun"> {
  readonly name: string;
  /**
   * In the default tables, blades use strength or dexterity and armour hinders them, and guns use dexterity
   * and hold one shot. A rule set can have kinds of its own.
   */
  readonly kind: Kind;
  /** Sides of the damage die. */
  readonly die: number;
  /** How far it reaches, in cells. The game's referee enforces this. */
  readonly reach: number;
  /** Ticks from the start of an attack to its roll, from 1. */
  readonly windUp: number;
  /** Rounds to reload after each attack. A gun needs it, a blade ignores it, and any other kind may have it. */
  readonly reloadRounds?: number;
}

/** A fighter as the default tables describe one. */
export interface Fighter {
  readonly strength: number;
  readonly dexterity: number;
  readonly hp: number;
  readonly level: number;
  readonly armor: Armor;
  readonly shield: boolean;
  /** The first starts in hand. With none, the fighter is unarmed. */
  readonly weapons: readonly Weapon[];
}

const UNARMORED = 9;

/** From 9 with nothing to 2 in plate with a shield: lower is better. */
export function armorClass({ armor, shield }: Pick<Fighter, "armor" | "shield">): number {
  return UNARMORED - 2 * ARMORS.indexOf(armor) - Number(shield);
}

/** Dexterity less a point for each point of armour, but at least 1. Every rule uses this one. */
export function effectiveDexterity(dexterity: number, ac: number): number {
  return Math.max(1, dexterity - (UNARMORED - ac));
}

/** How many weapons a fighter can carry, the one in hand included. */
export function weaponLimit(strength: number): number {
  if (strength >= 17) return 4;
  if (strength >= 13) return 3;
  return strength >= 9 ? 2 : 1;
}

/** Rounds to change weapon, by effective dexterity. */
export function swapRounds(dexterity: number): number {
  if (dexterity >= 18) return 0;
  return dexterity >= 12 ? 1 : 2;
}

/** Points of chance from a trait. It is a table because branches are slower in the hot loop. */
const TRAIT_BONUS = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 5, 5, 10, 10, 15);

/** The chance to hit from bare numbers. `dexterity` is the effective one. */
export function chanceToHit(
  gun: boolean,
  strength: number,
  dexterity: number,
  level: number,
  ac: number,
): number {
  const trait = gun ? dexterity : Math.max(strength, dexterity);
  // Armour barely slows a ball, so guns lose one point per AC where blades lose five.
  const hindrance = (UNARMORED - ac) * (gun ? 1 : 5);
  const chance = 55 + TRAIT_BONUS[Math.min(trait, 18)] + 5 * (level - 1) - hindrance;
  return Math.min(95, Math.max(5, chance));
}

/** The per-cent chance that `attacker` hits armour class `targetAc` with `weapon`. */
export function hitChance(attacker: Fighter, weapon: Weapon, targetAc: number): number {
  const dexterity = effectiveDexterity(attacker.dexterity, armorClass(attacker));
  return chanceToHit(weapon.kind === "gun", attacker.strength, dexterity, attacker.level, targetAc);
}
