// A pirate, a captain or a number as a person types it, on the command line or in an address.

import { ARMORS, clip, weaponLimit } from "keelson";
import { CAPTAIN_IDS, type Captain, findCaptain } from "../content/captains.ts";
import type { Pirate } from "../content/pirate.ts";
import { WEAPON_NAMES } from "../content/weapons.ts";
import { mostHp, rollPirate, TOP_LEVEL, tidyName } from "../rules/pirate-stats.ts";

/** Something typed is not among the valid choices, which the message lists. */
export class BadChoice extends Error {}

export type TypedPirate = Partial<
  Record<"name" | "str" | "dex" | "hp" | "level" | "armor" | "shield" | "weapons", string>
>;

export function chooseNumber(what: string, text: string, least: number, most: number): number {
  const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new BadChoice(`${what} must be a whole number from ${least} to ${most}, not "${clip(text, 30)}".`);
}

export function chooseName<T extends string>(what: string, text: string, names: readonly T[]): T {
  const name = names.find((name) => name === text.trim().toLowerCase());
  if (name) return name;
  throw new BadChoice(`There is no ${what} "${clip(text, 30)}". Choose from: ${names.join(", ")}.`);
}

export function chooseCaptain(text: string): Captain {
  return findCaptain(text) ?? chooseCaptain(chooseName("captain", text, CAPTAIN_IDS));
}

/** The parts of a pirate that were typed, checked against the rules. `rollPirate` supplies the rest. */
export function choosePirate({
  name,
  str,
  dex,
  hp,
  level,
  armor,
  shield,
  weapons,
}: TypedPirate): Partial<Pirate> {
  const chosen: { -readonly [K in keyof Pirate]?: Pirate[K] } = {};
  if (name !== undefined) chosen.name = tidyName(name);
  if (str !== undefined) chosen.strength = chooseNumber("Strength", str, 3, 18);
  if (dex !== undefined) chosen.dexterity = chooseNumber("Dexterity", dex, 3, 18);
  if (level !== undefined) chosen.level = chooseNumber("Level", level, 1, TOP_LEVEL);
  const atLevel = chosen.level ?? 1;
  if (hp !== undefined) chosen.hp = chooseNumber(`Hit points at level ${atLevel}`, hp, 3, mostHp(atLevel));
  // Whoever names a piece of armour gets that and no more.
  if (armor !== undefined) chosen.armor = chooseName("armor", armor, ARMORS);
  if (armor !== undefined || shield !== undefined)
    chosen.shield = chooseName("shield setting", shield ?? "no", ["yes", "no"]) === "yes";
  if (weapons === undefined) return chosen;

  chosen.weapons = weapons.split(",").map((weapon) => chooseName("weapon", weapon, WEAPON_NAMES));
  const limit = weaponLimit(chosen.strength ?? 18);
  if (chosen.weapons.length <= limit) return chosen;
  const who = chosen.strength ? `Strength ${chosen.strength}` : "Any pirate";
  throw new BadChoice(
    `${who} can carry at most ${limit}, not ${chosen.weapons.length} weapons. Strength 3-8 carries 1, 9-12 carries 2, 13-16 carries 3, 17-18 carries 4.`,
  );
}

/** What would have to be typed, beside the seed, to get this pirate again. The name is left out. */
export function typePirate(pirate: Pirate, seed: string): TypedPirate {
  const type = ({ strength, dexterity, hp, level, armor, shield, weapons }: Pirate): TypedPirate => ({
    str: String(strength),
    dex: String(dexterity),
    hp: String(hp),
    level: String(level),
    armor,
    shield: shield ? "yes" : "no",
    weapons: weapons.join(","),
  });
  return JSON.stringify(type(pirate)) === JSON.stringify(type(rollPirate(seed))) ? {} : type(pirate);
}
