import type { Weapon } from "keelson";

/** A weapon with what the screens say of it. */
export interface Arm extends Weapon {
  /** Lying on the deck, or beside its bearer. */
  readonly glyph: string;
  readonly virtue: string;
}

/** Keyed by the name that the command line and saved files use. */
export const WEAPONS = {
  cutlass: {
    name: "cutlass",
    kind: "blade",
    die: 6,
    reach: 1,
    windUp: 33,
    glyph: ")",
    virtue: "Quickest blow: hard to parry, good for a riposte.",
  },
  pistol: {
    name: "pistol",
    kind: "gun",
    die: 12,
    reach: 12,
    windUp: 54,
    reloadRounds: 10,
    glyph: "r",
    virtue: "Longest reach, and armour barely matters.",
  },
  axe: {
    name: "axe",
    kind: "blade",
    die: 8,
    reach: 1,
    windUp: 42,
    glyph: "P",
    virtue: "A boarding axe: the heaviest blade, but slow.",
  },
  whip: {
    name: "whip",
    kind: "blade",
    die: 6,
    reach: 3,
    windUp: 39,
    glyph: "~",
    virtue: "A little slower than a cutlass, but strikes from three paces.",
  },
  blunderbuss: {
    name: "blunderbuss",
    kind: "gun",
    die: 20,
    reach: 3,
    windUp: 54,
    reloadRounds: 14,
    glyph: "F",
    virtue: "The biggest bang, at three paces.",
  },
} as const satisfies Record<string, Arm>;

export type WeaponName = keyof typeof WEAPONS;

export const WEAPON_NAMES = Object.values(WEAPONS).map(({ name }) => name);

/** The entry for a weapon that the engine hands back. */
export function armOf(weapon: Weapon): (typeof WEAPONS)[WeaponName] {
  return WEAPONS[weapon.name as WeaponName];
}
