import { ARMORS, clip, type Fighter, Random, weaponLimit, whole } from "keelson";
import * as v from "valibot";
import type { Kit, Pirate, Traits } from "../content/pirate.ts";
import { WEAPON_NAMES, WEAPONS, type WeaponName } from "../content/weapons.ts";
import { shortText } from "../schema.ts";

export const NAME_CELLS = 16;
export const TOP_LEVEL = 20;
export const DEFAULT_NAME = "Stowaway";
/** Ticks for a straight step with no armour: six cells a second. */
const STEP_TICKS = 10;

export const PirateSchema: v.GenericSchema<Pirate> = v.pipe(
  v.object({
    name: v.pipe(shortText, v.transform(storedName)),
    strength: whole(3, 18),
    dexterity: whole(3, 18),
    hp: whole(1, mostHp(TOP_LEVEL)),
    level: whole(1, TOP_LEVEL),
    armor: v.picklist(ARMORS),
    shield: v.boolean(),
    weapons: v.pipe(v.array(v.picklist(WEAPON_NAMES)), v.minLength(1)),
  }),
  v.check(
    ({ strength, weapons }) => weapons.length <= weaponLimit(strength),
    "too many weapons for the strength",
  ),
);

export function mostHp(level: number): number {
  return 18 + 6 * (level - 1);
}

/** Ticks for a straight step: 5% more for each point of armour, to the nearest tick. */
export function stepTicks(ac: number): number {
  return Math.round((STEP_TICKS * (100 + 5 * (9 - ac))) / 100);
}

/** How much longer a step takes than with no armour, in per cent. */
export function burden(ac: number): number {
  return (100 * stepTicks(ac)) / STEP_TICKS - 100;
}

/** A name as the screen can show it. */
export function tidyName(name: string): string {
  return clip(name.trim(), NAME_CELLS).trim() || DEFAULT_NAME;
}

/** Old saves counted some scripts by letter and not by cell, so a stored name of up to 16 letters is kept whole. */
function storedName(name: string): string {
  const letters = /^[ -~]*$/.test(name) ? Infinity : [...new Intl.Segmenter("en").segment(name)].length;
  return (letters <= NAME_CELLS && clip(name, Infinity).trim()) || tidyName(name);
}

/** 3d6 each, and a d6 of hit points for each level above the first. */
export function rollTraits(dice: Random, level: number): Traits {
  return { strength: dice.roll(6, 3), dexterity: dice.roll(6, 3), hp: dice.roll(6, 2 + level), level };
}

/** A pirate for `seed` with the recommended kit, except where `given` says otherwise. */
export function rollPirate(seed: string, given: Partial<Pirate> = {}): Pirate {
  const dice = new Random(seed, "pirate");
  let traits: Traits;
  do traits = rollTraits(dice, given.level ?? 1);
  while (
    given.strength === undefined &&
    weaponLimit(traits.strength) < Math.min(4, given.weapons?.length ?? 0)
  );
  const body = { ...traits, ...given };
  return { name: DEFAULT_NAME, ...traits, ...recommendKit(body), ...given };
}

/**
 * A kit for beginners: chain, and a blade to parry with. Only a pirate who still changes weapon quickly in chain
 * starts with the pistol, since anyone else would spend two rounds defenceless after the shot.
 */
export function recommendKit({ strength, dexterity }: Traits): Kit {
  const limit = weaponLimit(strength);
  const quick = dexterity >= 16 && limit > 1;
  const weapons: WeaponName[] = quick
    ? ["pistol", "cutlass", "axe", "whip"]
    : ["cutlass", "pistol", "axe", "whip"];
  // At exactly 16, a shield's one point would double the time to change weapon.
  return { armor: "chain", shield: dexterity !== 16, weapons: weapons.slice(0, limit) };
}

export function fighterOf(pirate: Pirate): Fighter {
  return { ...pirate, weapons: pirate.weapons.map((name) => WEAPONS[name]) };
}
