import { weaponLimit } from "keelson";
import type { Kit, Pirate } from "../content/pirate.ts";
import type { Item } from "../content/wares.ts";
import { WEAPON_NAMES, WEAPONS, type WeaponName } from "../content/weapons.ts";

/** Everything that can be owned, best first. */
export const ITEMS: readonly Item[] = [
  "plate",
  "blunderbuss",
  "chain",
  "pistol",
  "axe",
  "cutlass",
  "shield",
  "leather",
  "whip",
];

export function isWeapon(item: Item): item is WeaponName {
  return WEAPON_NAMES.some((name) => name === item);
}

export function itemsOf({ armor, shield, weapons }: Kit): Item[] {
  return [...weapons, ...(armor === "none" ? [] : [armor]), ...(shield ? (["shield"] as const) : [])];
}

export function bestOf(items: readonly Item[]): Item | undefined {
  return ITEMS.find((item) => items.includes(item));
}

export function count(items: readonly Item[], item: Item): number {
  return items.filter((other) => other === item).length;
}

/** Returns `items` with one `item` removed. */
export function without<T extends Item>(items: readonly T[], item: Item): T[] {
  const last = (items as readonly Item[]).lastIndexOf(item);
  return items.filter((_, index) => index !== last);
}

/** Equips a new item, if it is a weapon that fits in the belt or armour that beats what is worn. */
export function tryOn(pirate: Pirate, item: Item): Pirate {
  if (item === "shield") return { ...pirate, shield: true };
  if (!isWeapon(item))
    return pirate.armor === "none" || bestOf([pirate.armor, item]) === item
      ? { ...pirate, armor: item }
      : pirate;
  return pirate.weapons.length < weaponLimit(pirate.strength)
    ? { ...pirate, weapons: [...pirate.weapons, item] }
    : pirate;
}

/** Unequips `lost` if the chest has no other, and equips the best spare of the same kind. */
export function replaceLostItem(pirate: Pirate, chest: readonly Item[], lost: Item): Pirate {
  if (count(itemsOf(pirate), lost) <= count(chest, lost)) return pirate;
  const bare: Pirate = {
    ...pirate,
    armor: pirate.armor === lost ? "none" : pirate.armor,
    shield: pirate.shield && lost !== "shield",
    weapons: without(pirate.weapons, lost),
  };
  const spares = itemsOf(bare).reduce<readonly Item[]>(without, chest);
  const replacement = bestOf(spares.filter((item) => item !== "shield" && isWeapon(item) === isWeapon(lost)));
  return replacement && lost !== "shield" ? tryOn(bare, replacement) : bare;
}

function kindOfItem(item: Item): "blade" | "gun" | "armour" {
  return isWeapon(item) ? WEAPONS[item].kind : "armour";
}

/** Whether `item` would let the owner of `chest` do anything new. A gun must fit in the belt beside a blade. */
export function addsTo(chest: readonly Item[], item: Item, strength: number): boolean {
  if (kindOfItem(item) === "gun")
    return chest.filter((owned) => kindOfItem(owned) === "gun").length < weaponLimit(strength) - 1;
  if (chest.includes(item)) return false;
  if (isWeapon(item) || item === "shield") return true;
  return bestOf([item, ...chest.filter((owned) => !isWeapon(owned) && owned !== "shield")]) === item;
}
