import type { Entity, Store } from "../core/component.ts";
import type { System, Timer } from "../core/timer.ts";
import type { WorldWith } from "../core/world.ts";
import { Attacker, Inventory, Stats, WeaponState } from "./components.ts";
import type { CombatEvent } from "./events.ts";
import { swapRounds, TICKS_PER_ROUND, type Weapon, weaponLimit } from "./tables.ts";

/** What fighters carry: weapons, reloading, and changing from one to another. It is `combat.gear`. */
export class Gear {
  /** Finishes reloads and weapon changes. Schedule it before orders, so a weapon is usable on the dot. */
  readonly system: System;
  readonly #world: WorldWith<CombatEvent>;
  readonly #types: Weapon[] = [];
  readonly #stats: Store<typeof Stats.fields>;
  readonly #inventory: Store<typeof Inventory.fields>;
  readonly #attackers: Store<typeof Attacker.fields>;
  readonly #weapons: Store<typeof WeaponState.fields>;
  readonly #slots: readonly Int32Array[];
  readonly #reload: Timer;
  readonly #swap: Timer;

  /** @internal */
  constructor(world: WorldWith<CombatEvent>) {
    this.#world = world;
    this.#stats = world.store(Stats);
    this.#inventory = world.store(Inventory);
    this.#attackers = world.store(Attacker);
    this.#weapons = world.store(WeaponState);
    const { slot0, slot1, slot2, slot3 } = this.#inventory;
    this.#slots = [slot0, slot1, slot2, slot3];
    this.#reload = world.timer();
    this.#swap = world.timer();
    world.onDespawn((entity) => {
      for (const item of this.carried(entity)) world.despawn(item);
    });

    const reloads = this.#reload.system((fighter) => this.#finishReload(fighter));
    const swaps = this.#swap.system((fighter) =>
      this.#inventory.changing[fighter] ? this.#finishSwap(fighter) : this.#beginSwap(fighter),
    );
    this.system = () => {
      reloads();
      swaps();
    };
  }

  /** Makes a loaded weapon that nobody carries. */
  forge(weapon: Weapon): Entity {
    if (!this.#types.includes(weapon)) this.#types.push(checked(weapon));
    const item = this.#world.spawn();
    this.#world.add(item, WeaponState, { type: this.#types.indexOf(weapon) });
    return item;
  }

  /** What kind of weapon `item` is. */
  weapon(item: Entity): Weapon {
    this.#world.assertAlive(item);
    return this.#types[this.#weapons.type[item]];
  }

  /** The item in hand. During a change it is still the old one. */
  held(fighter: Entity): Entity {
    return this.#inventory.held[fighter];
  }

  /** What kind of weapon is in hand. */
  wielded(fighter: Entity): Weapon {
    return this.#types[this.#inventory.heldType[fighter]];
  }

  /** @internal Whether a living fighter's weapon is neither reloading nor being changed. */
  ready(fighter: Entity): boolean {
    return this.#inventory.wanted[fighter] === 0 && !this.#reload.running(fighter);
  }

  /** The item that `fighter` is changing to or about to, or 0. */
  wanted(fighter: Entity): Entity {
    return this.#inventory.wanted[fighter];
  }

  /** The item in a slot from 0 to 3, or 0. */
  slot(fighter: Entity, slot: number): Entity {
    return slot < this.#slots.length ? this.#slots[slot][fighter] : 0;
  }

  /** Every item that `fighter` has, in slot order. */
  carried(fighter: Entity): Entity[] {
    return this.#slots.map((slot) => slot[fighter]).filter((item) => item !== 0);
  }

  /** Whether `item` is ready to use. A blade always is. */
  loaded(item: Entity): boolean {
    return this.#weapons.reloadLeft[item] === 0;
  }

  /** Ticks of reloading that `fighter`'s `item` still needs. */
  reloadLeft(fighter: Entity, item: Entity): number {
    const underWay = item === this.held(fighter) && this.#reload.running(fighter);
    return underWay ? this.#reload.remaining(fighter) : this.#weapons.reloadLeft[item];
  }

  /** Ticks left of a change that has begun, otherwise 0. */
  swapLeft(fighter: Entity): number {
    return this.#inventory.changing[fighter] ? this.#swap.remaining(fighter) : 0;
  }

  /**
   * Adds `item` to what `fighter` carries. At the strength limit it replaces the weapon in hand,
   * which is returned, and getting it ready takes a change of weapon. Otherwise returns 0.
   */
  take(fighter: Entity, item: Entity): Entity {
    this.#world.assertAlive(fighter);
    this.#world.assertAlive(item);
    const carried = this.carried(fighter);

    if (carried.length < weaponLimit(this.#stats.strength[fighter])) {
      this.#slots[carried.length][fighter] = item;
      if (carried.length === 0) this.#hold(fighter, item);
      return 0;
    }
    const dropped = this.held(fighter);
    this.#pauseReload(fighter);
    this.#slots[carried.indexOf(dropped)][fighter] = item;
    this.#hold(fighter, item);
    this.#want(fighter, item);
    return dropped;
  }

  /** Changes to a carried `item` once the last attack's round is over. Changing again restarts the delay. */
  swap(fighter: Entity, item: Entity): void {
    this.#world.assertAlive(fighter);
    const { slot0, slot1, slot2, slot3, held, wanted, changing } = this.#inventory;
    const has =
      slot0[fighter] === item ||
      slot1[fighter] === item ||
      slot2[fighter] === item ||
      slot3[fighter] === item;
    if (!has || item === 0) throw notCarried(fighter, item);
    if (item !== held[fighter] || changing[fighter]) {
      this.#want(fighter, item);
    } else {
      // Back to the weapon in hand before anything was put away: no harm done.
      wanted[fighter] = 0;
      this.#swap.cancel(fighter);
    }
  }

  /** @internal Spends the shot in the held gun. */
  discharge(fighter: Entity, gun: Weapon): void {
    const ticks = (gun.reloadRounds ?? 0) * TICKS_PER_ROUND;
    this.#weapons.reloadLeft[this.held(fighter)] = ticks;
    this.#reload.start(fighter, ticks);
  }

  /** @internal Stops whatever a dead fighter's hands were doing. */
  slacken(fighter: Entity): void {
    this.#pauseReload(fighter);
    this.#swap.cancel(fighter);
    this.#inventory.wanted[fighter] = 0;
    this.#inventory.changing[fighter] = 0;
  }

  /** @internal */
  resumeReload(fighter: Entity): void {
    const left = this.#weapons.reloadLeft[this.held(fighter)];
    if (left > 0 && !this.#reload.running(fighter)) this.#reload.start(fighter, left);
  }

  #hold(fighter: Entity, item: Entity): void {
    this.#inventory.held[fighter] = item;
    this.#inventory.heldType[fighter] = this.#weapons.type[item];
  }

  #want(fighter: Entity, item: Entity): void {
    this.#inventory.wanted[fighter] = item;
    const wait = this.#attackers.readyAt[fighter] - this.#world.tick;
    if (wait > 0) this.#swap.start(fighter, wait);
    else this.#beginSwap(fighter);
  }

  #beginSwap(fighter: Entity): void {
    const ticks = swapRounds(this.#stats.dexterity[fighter]) * TICKS_PER_ROUND;
    this.#pauseReload(fighter);
    this.#inventory.changing[fighter] = 1;
    if (this.#world.observed) this.#world.emit({ type: "swap", fighter, ticks, item: this.wanted(fighter) });
    if (ticks > 0) this.#swap.start(fighter, ticks);
    else this.#finishSwap(fighter);
  }

  #finishSwap(fighter: Entity): void {
    const { wanted, changing } = this.#inventory;
    this.#swap.cancel(fighter);
    this.#hold(fighter, wanted[fighter]);
    wanted[fighter] = 0;
    changing[fighter] = 0;
    this.resumeReload(fighter);
  }

  #pauseReload(fighter: Entity): void {
    if (!this.#reload.running(fighter)) return;
    this.#weapons.reloadLeft[this.held(fighter)] = Math.max(1, this.#reload.remaining(fighter));
    this.#reload.cancel(fighter);
  }

  #finishReload(fighter: Entity): void {
    const item = this.held(fighter);
    this.#weapons.reloadLeft[item] = 0;
    if (this.#world.observed) this.#world.emit({ type: "reloaded", fighter, item });
  }
}

function checked(weapon: Weapon): Weapon {
  if (!(weapon.windUp >= 1 && weapon.windUp < TICKS_PER_ROUND)) {
    throw new RangeError(`The ${weapon.name} needs a windUp from 1 to ${TICKS_PER_ROUND - 1} ticks.`);
  }
  if (weapon.kind === "gun" && !weapon.reloadRounds) {
    throw new RangeError(`The ${weapon.name} is a gun: give it reloadRounds.`);
  }
  return weapon;
}

function notCarried(fighter: Entity, item: Entity): Error {
  return new Error(`Fighter ${fighter} does not carry item ${item}: pick one of gear.carried(fighter).`);
}
