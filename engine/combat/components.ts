import { component } from "../core/component.ts";

/** `dexterity` is the effective one, after armour. */
export const Stats = component("stats", {
  strength: Uint8Array,
  dexterity: Uint8Array,
  level: Uint8Array,
  hp: Int16Array,
  maxHp: Int16Array,
});

export const ArmorClass = component("armorClass", { ac: Uint8Array });

/** Weapon entities. Slots fill from the first, and 0 is an empty one. */
export const Inventory = component("inventory", {
  slot0: Int32Array,
  slot1: Int32Array,
  slot2: Int32Array,
  slot3: Int32Array,
  held: Int32Array,
  /** The held item's type again, which saves every attack two cache misses in a large world. */
  heldType: Uint16Array,
  /** The weapon being changed to, or 0. */
  wanted: Int32Array,
  /** The change has begun, rather than waiting for the attack's round to end. */
  changing: Uint8Array,
});

export const Attacker = component("attacker", {
  target: Int32Array,
  /** The tick at which the last attack's round is over. */
  readyAt: Int32Array,
});

export const WeaponState = component("weapon", {
  type: Uint16Array,
  /** Ticks of reloading still needed when it was last fired or put away; 0 when it is ready. */
  reloadLeft: Uint16Array,
});
