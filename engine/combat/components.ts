import {
  type Component,
  component,
  type Fields,
  IndexedRef,
  ManagedRef,
  undeclaredComponent,
} from "../ecs/component.ts";

/** `dexterity` is the effective one, after armour. */
export const Stats = component("keelson.stats", {
  strength: Uint8Array,
  dexterity: Uint8Array,
  level: Uint8Array,
  hp: Int16Array,
  maxHp: Int16Array,
});

/** `Stats` with a rule set's own fields added. */
export function statsWith(own: Fields | undefined): Component {
  if (!own) return Stats;
  if ("hp" in own || "maxHp" in own)
    throw new RangeError("Every fighter has hp and maxHp: leave them out of stats.");
  return undeclaredComponent(Stats.name, { ...Stats.fields, ...own });
}

export const ArmorClass = component("keelson.armorClass", { ac: Uint8Array });

export const SLOTS = 4;

/** Weapon entities. A living fighter's slots fill from the first, and 0 is an empty one. */
export const Inventory = component("keelson.inventory", {
  slot0: ManagedRef,
  slot1: ManagedRef,
  slot2: ManagedRef,
  slot3: ManagedRef,
  held: ManagedRef,
  /** The weapon being changed to, or 0. */
  wanted: ManagedRef,
  /** The change has begun, rather than waiting for the attack's round to end. */
  changing: Uint8Array,
  /** The old weapon has been put away, so the change cannot be cancelled. */
  committed: Uint8Array,
});

export const Attacker = component("keelson.attacker", {
  target: IndexedRef,
  /** The tick at which the last attack's round is over. */
  readyAt: Int32Array,
});

export const WeaponState = component("keelson.weapon", {
  /** Who carries it, or 0. */
  owner: ManagedRef,
  /** Ticks of reloading still needed when it was last fired or put away; 0 when it is ready. */
  reloadLeft: Int32Array,
});
