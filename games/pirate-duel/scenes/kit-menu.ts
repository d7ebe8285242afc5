import { ARMORS, armorClass, type MenuItem, weaponLimit } from "keelson";
import type { Kit, Pirate } from "../content/pirate.ts";
import type { Item } from "../content/wares.ts";
import { WEAPON_NAMES, WEAPONS, type WeaponName } from "../content/weapons.ts";
import { recommendKit } from "../rules/pirate-stats.ts";
import { count, isWeapon, itemsOf } from "../voyage/chest.ts";
import { cycle } from "./page.ts";

/** A menu row with a line that explains it. */
export interface Row extends MenuItem {
  readonly hint: string;
}

/** Rows for armour, shield and each weapon. With a `chest`, only what is in it can be chosen. */
export function kitRows(pirate: Pirate, change: (pirate: Pirate) => void, chest?: readonly Item[]): Row[] {
  const owned = (item: Item): number => (chest ? count(chest, item) : Infinity);
  const armors = ARMORS.filter((armor) => armor === "none" || owned(armor) > 0);
  const arms = WEAPON_NAMES.filter((name) => owned(name) > 0);

  const weaponRow = (slot: number): Row => {
    const held: WeaponName | undefined = pirate.weapons[slot];
    const spare = (name: WeaponName): boolean => count(pirate.weapons, name) < owned(name);
    // Only the last slot can be emptied, so that the list never has a gap.
    const last = slot > 0 && slot >= pirate.weapons.length - 1;
    const options = [...arms.filter((name) => held || spare(name)), ...(last ? [undefined] : [])];
    const weapon = held && WEAPONS[held];
    return {
      label: slot === 0 ? "In hand" : `Weapon ${slot + 1}`,
      value: held ?? "nothing",
      hint: weapon ? weapon.description : "An empty place in your belt.",
      adjust(by) {
        const name = cycle(options, held, by);
        const weapons: (WeaponName | undefined)[] = [...pirate.weapons];
        // If the pirate has no spare of that weapon, swap the two slots.
        if (name && !spare(name)) weapons[weapons.lastIndexOf(name)] = held;
        weapons[slot] = name;
        change({ ...pirate, weapons: weapons.filter((name) => name !== undefined) });
      },
    };
  };

  return [
    {
      label: "Armour",
      value: pirate.armor,
      hint: "Each point of AC takes 5% off blades, 1% off guns and 1 off your dexterity.",
      adjust: (by) => change({ ...pirate, armor: cycle(armors, pirate.armor, by) }),
    },
    {
      label: "Shield",
      value: pirate.shield ? "yes" : "no",
      hint: owned("shield") ? "One more point of AC, for one of dexterity." : "You own no shield.",
      adjust: () => change({ ...pirate, shield: !pirate.shield && owned("shield") > 0 }),
    },
    ...Array.from({ length: weaponLimit(pirate.strength) }, (_, slot) => weaponRow(slot)),
  ];
}

export function recommendedKitRow(pirate: Pirate, change: (pirate: Pirate) => void): Row {
  const hint = "Goes back to the kit suggested for these traits.";
  return { label: "Recommended kit", hint, press: () => change({ ...pirate, ...recommendKit(pirate) }) };
}

export function describeItem(item: Item): string {
  if (isWeapon(item)) return `${item}, d${WEAPONS[item].die}. ${WEAPONS[item].description}`;
  if (item === "shield") return "shield. One point of AC, for one of dexterity.";
  const ac = armorClass({ armor: item, shield: false });
  return `${item}. AC ${ac}, for ${9 - ac} points of dexterity.`;
}

export function describeKit(kit: Kit): string {
  return itemsOf(kit).join(", ");
}
