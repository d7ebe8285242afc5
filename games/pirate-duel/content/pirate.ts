import type { Armor } from "keelson";
import type { WeaponName } from "./weapons.ts";

/** What a pirate wears and carries. The first weapon starts in hand. */
export interface Kit {
  readonly armor: Armor;
  readonly shield: boolean;
  readonly weapons: readonly WeaponName[];
}

export interface Traits {
  readonly strength: number;
  /** As rolled, before armour. */
  readonly dexterity: number;
  readonly hp: number;
  readonly level: number;
}

/** A fighter as plain data, fit for a saved file. */
export interface Pirate extends Traits, Kit {
  readonly name: string;
}
