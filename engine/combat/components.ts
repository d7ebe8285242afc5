import { component, EntityRef, SelfKeptRef } from "../core/ecs/component.ts";

/** `dexterity` is the effective one, after armour. */
export const Stats = component("keelson.stats", {
  strength: Uint8Array,
  dexterity: Uint8Array,
  level: Uint8Array,
  hp: Int16Array,
  maxHp: Int16Array,
});

export const ArmorClass = component("keelson.armorClass", { ac: Uint8Array });

export const SLOTS = 4;

/** Weapon entities. A living fighter's slots fill from the first, and 0 is an empty one. */
export const Inventory = component("keelson.inventory", {
  slot0: SelfKeptRef,
  slot1: SelfKeptRef,
  slot2: SelfKeptRef,
  slot3: SelfKeptRef,
  held: SelfKeptRef,
  /** The weapon being changed to, or 0. */
  wanted: SelfKeptRef,
  /** The change has begun, rather than waiting for the attack's round to end. */
  changing: Uint8Array,
  /** The weapon that was ready has gone from the hand, so the change cannot be called off. */
  committed: Uint8Array,
});

export const Attacker = component("keelson.attacker", {
  target: EntityRef,
  /** The tick at which the last attack's round is over. */
  readyAt: Int32Array,
});

export const WeaponState = component("keelson.weapon", {
  /** Who carries it, or 0. */
  owner: SelfKeptRef,
  /** Ticks of reloading still needed when it was last fired or put away; 0 when it is ready. */
  reloadLeft: Int32Array,
});
