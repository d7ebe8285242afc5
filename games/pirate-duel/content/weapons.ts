import type { Weapon } from "keelson";

/** The engine's weapon, with the duel's own fields. */
export interface DuelWeapon extends Weapon {
  readonly description: string;
  /** The wind-up against a foe who is staggered or open. */
  readonly quick: number;
  /** A miss at a foe who is off balance knocks them down. */
  readonly trips?: boolean;
  /** How many cells a shot throws its target back, hit or miss. */
  readonly throws?: number;
}

/** Keyed by the name that the command line and saved files use. */
export const WEAPONS = {
  cutlass: {
    name: "cutlass",
    kind: "blade",
    die: 6,
    reach: 1,
    windUp: 48,
    quick: 27,
    description: "The quickest blow, and the quickest riposte.",
  },
  pistol: {
    name: "pistol",
    kind: "gun",
    die: 12,
    reach: 12,
    windUp: 69,
    quick: 42,
    reloadRounds: 10,
    description: "Longest reach, armour barely matters, and it knocks down.",
  },
  axe: {
    name: "axe",
    kind: "blade",
    die: 8,
    reach: 1,
    windUp: 69,
    quick: 33,
    description: "The heaviest blade: slow to raise, but quick on an opening.",
  },
  whip: {
    name: "whip",
    kind: "blade",
    die: 6,
    reach: 3,
    windUp: 57,
    quick: 39,
    trips: true,
    description: "Strikes from three paces, and a miss on an opening trips.",
  },
  blunderbuss: {
    name: "blunderbuss",
    kind: "gun",
    die: 20,
    reach: 3,
    windUp: 69,
    quick: 42,
    throws: 3,
    reloadRounds: 14,
    description: "The biggest bang, at three paces. It throws the foe back.",
  },
} as const satisfies Record<string, DuelWeapon>;

export type WeaponName = keyof typeof WEAPONS;

export const WEAPON_NAMES = Object.values(WEAPONS).map(({ name }) => name);

/** The entry for a weapon that the engine hands back. */
export function duelWeaponOf(weapon: Weapon): DuelWeapon {
  return WEAPONS[weapon.name as WeaponName];
}
