import type { Entity, Store } from "../ecs/component.ts";
import type { System } from "../sim/schedule.ts";
import type { Timer } from "../sim/timer.ts";
import type { WorldWith } from "../sim/world.ts";
import { Attacker, Inventory, WeaponState } from "./components.ts";
import type { CombatEvent } from "./events.ts";
import { checkWeapon, wholeAnswer } from "./rule-set.ts";
import { Slots } from "./slots.ts";
import type { Weapon } from "./tables.ts";
import { WeaponTypes } from "./weapon-types.ts";

/** What `Gear` needs from `Combat` and its rule set. */
interface Owner<Kind extends string> {
  readonly hp: Int16Array;
  readonly unarmed: Weapon<Kind>;
  weaponLimit(fighter: Entity): number;
  swapTicks(fighter: Entity): number;
  reloadTicks(weapon: Weapon<Kind>): number;
  abortAttack(fighter: Entity): void;
}

/** What fighters carry: weapons, reloading, and changing from one to another. It is `combat.gear`. */
export class Gear<Kind extends string = Weapon["kind"]> {
  /** Finishes reloads and weapon changes. It runs in the "start" phase, unless you give it to `world.schedule`. */
  readonly system: System;
  readonly #world: WorldWith<CombatEvent<Kind>>;
  readonly #combat: Owner<Kind>;
  readonly #types: WeaponTypes<Kind>;
  readonly #slots: Slots;
  /** Each fighter's held weapon again, which saves every attack two cache misses in a large world. */
  readonly #wielded: Weapon<Kind>[] = [];
  readonly #inventory: Store<typeof Inventory.fields>;
  readonly #attackers: Store<typeof Attacker.fields>;
  readonly #weapons: Store<typeof WeaponState.fields>;
  readonly #reload: Timer;
  readonly #swap: Timer;

  /** @internal */
  constructor(world: WorldWith<CombatEvent<Kind>>, combat: Owner<Kind>) {
    this.#world = world;
    this.#combat = combat;
    this.#types = new WeaponTypes(world, combat);
    this.#slots = new Slots(world);
    this.#inventory = world.store(Inventory);
    this.#attackers = world.store(Attacker);
    this.#weapons = world.store(WeaponState);
    this.#reload = world.timer("keelson.reload");
    this.#swap = world.timer("keelson.swap");
    world.onCleanUp((entity) => this.#forget(entity));
    world.onRestore(() => {
      this.#wielded.length = 0;
      for (let fighter = 0; fighter <= world.ids.last; fighter++) this.#hold(fighter, this.held(fighter));
    });

    const reloads = this.#reload.system((fighter) => this.#finishReload(fighter, this.held(fighter)));
    const swaps = this.#swap.system((fighter) =>
      this.#inventory.changing[fighter] ? this.#finishSwap(fighter) : this.#beginSwap(fighter),
    );
    const gear: System = () => {
      reloads();
      swaps();
    };
    this.system = gear;
    world.phases.addByDefault("start", gear);
  }

  /**
   * Names weapons for snapshots, which then restore the same objects even if their numbers have changed.
   * A weapon that the set-up does not use must be declared.
   */
  declare(weapons: Readonly<Record<string, Weapon<Kind>>>): void {
    this.#types.kinds.declare(weapons);
  }

  /** Makes a loaded weapon that nobody carries. */
  forge(weapon: Weapon<Kind>): Entity {
    this.assertForgeable(weapon);
    const item = this.#world.spawn();
    this.#types.kinds.set(item, this.#types.catalog.kindOf(weapon));
    this.#world.add(item, WeaponState);
    return item;
  }

  /** What kind of weapon `item` is. */
  weapon(item: Entity): Weapon<Kind> {
    this.#world.assertAlive(item);
    return this.#types.of(item);
  }

  /** Who carries `item`, or 0. */
  owner(item: Entity): Entity {
    return this.#slots.owner[item];
  }

  /** The item in hand, or 0 for the unarmed. During a change it is still the old one. */
  held(fighter: Entity): Entity {
    return this.#inventory.held[fighter];
  }

  /** What kind of weapon is in hand: with none, the rule set's `unarmed`. */
  wielded(fighter: Entity): Weapon<Kind> {
    return this.#wielded[fighter] ?? this.#combat.unarmed;
  }

  /** Whether the weapon in hand is out: not being put away, nor just picked up and yet to be drawn. */
  drawn(fighter: Entity): boolean {
    return this.#inventory.committed[fighter] === 0;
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
    return this.#slots.slot(fighter, slot);
  }

  /** Every item that `fighter` has, in slot order. */
  carried(fighter: Entity): Entity[] {
    return this.#slots.carried(fighter);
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

  /** Counts `ticks` towards the reload of a carried `item` that is not in hand, where it would otherwise wait. */
  reloadStowed(item: Entity, ticks: number): void {
    this.#world.assertAlive(item);
    const fighter = this.owner(item);
    if (!fighter || this.held(fighter) === item)
      throw new Error(`Item ${item} is not stowed: pick one of gear.carried(fighter) that is not in hand.`);
    if (!(Number.isInteger(ticks) && ticks >= 0))
      throw new RangeError(`A reload cannot advance by ${ticks} ticks: give a whole number from 0.`);
    const { reloadLeft } = this.#weapons;
    if (reloadLeft[item] > ticks) reloadLeft[item] -= ticks;
    else if (reloadLeft[item] > 0) this.#finishReload(fighter, item);
  }

  /** Ticks left of a change that has begun, otherwise 0. */
  swapLeft(fighter: Entity): number {
    return this.#inventory.changing[fighter] ? this.#swap.remaining(fighter) : 0;
  }

  /**
   * Adds `item` to what `fighter` carries, from whoever had it. At the carrying limit it replaces the weapon
   * in hand, which is returned; otherwise this returns 0. Getting it ready takes a change of
   * weapon, and a wind-up with the old one is lost. If it lies on a map, `movement.remove` it too.
   */
  take(fighter: Entity, item: Entity): Entity {
    this.#world.assertAlive(fighter);
    if (item === fighter) throw new RangeError(`Entity ${item} cannot carry itself.`);
    if (this.owner(item) === fighter) return 0;
    this.drop(item);
    const carried = this.carried(fighter);
    if (carried.length > 0 && carried.length < this.#combat.weaponLimit(fighter)) {
      this.#slots.fill(fighter, [...carried, item]);
      return 0;
    }
    const dropped = this.held(fighter);
    this.#pauseReload(fighter);
    this.#slots.fill(fighter, dropped ? carried.with(carried.indexOf(dropped), item) : [item]);
    this.#holdUndrawn(fighter, item);
    this.#draw(fighter, item);
    return dropped;
  }

  /** Takes `item` from whoever carries it. If it was in hand, they change to another, or fight unarmed. */
  drop(item: Entity): void {
    this.#world.assertAlive(item);
    const fighter = this.owner(item);
    if (!fighter) return;
    const rest = this.carried(fighter).filter((other) => other !== item);
    const [held, wanted] = [this.held(fighter), this.wanted(fighter)];
    // The dead keep their gaps, so that they can be looted slot by slot.
    if (this.#combat.hp[fighter] === 0) this.#slots.vacate(item);
    else this.#slots.fill(fighter, rest);
    if (item === wanted && item !== held) this.swap(fighter, held);
    if (item !== held) return;
    this.#pauseReload(fighter);
    const changingToAnother = wanted !== 0 && wanted !== item;
    this.#holdUndrawn(fighter, changingToAnother ? wanted : (rest[0] ?? 0));
    if (!changingToAnother) this.#draw(fighter, this.held(fighter));
  }

  /** Changes to a carried `item` once the last attack's round is over. Changing again restarts the delay. */
  swap(fighter: Entity, item: Entity): void {
    this.#world.assertAlive(fighter);
    const { held, wanted, committed } = this.#inventory;
    if (this.owner(item) !== fighter) throw notCarried(fighter, item);
    if (item !== held[fighter] || committed[fighter]) {
      this.#want(fighter, item);
    } else {
      // Nothing has been put away yet, so cancel the change.
      wanted[fighter] = 0;
      this.#swap.cancel(fighter);
    }
  }

  /** @internal Throws if `forge` would refuse `weapon`. */
  assertForgeable(weapon: Weapon<Kind>): void {
    checkWeapon(weapon, this.#combat);
    this.#types.catalog.kindOf(weapon);
  }

  /** @internal Gives a new fighter their weapons, the first one ready. */
  arm(fighter: Entity, weapons: readonly Weapon<Kind>[]): void {
    for (const weapon of weapons) {
      const item = this.forge(weapon);
      if (this.held(fighter)) {
        this.take(fighter, item);
      } else {
        this.#slots.fill(fighter, [item]);
        this.#hold(fighter, item);
      }
    }
  }

  /** @internal Empties the weapon in hand, and starts its reload. */
  discharge(fighter: Entity, weapon: Weapon<Kind>): void {
    const ticks = wholeAnswer(this.#combat.reloadTicks(weapon), "reloadTicks") || 1;
    this.#weapons.reloadLeft[this.held(fighter)] = ticks;
    this.#reload.start(fighter, ticks);
  }

  /** @internal Pauses a reload, and cancels a change of weapon. */
  interrupt(fighter: Entity): void {
    this.#pauseReload(fighter);
    this.#endChange(fighter);
  }

  /** @internal */
  resumeReload(fighter: Entity): void {
    const left = this.#weapons.reloadLeft[this.held(fighter)];
    if (left > 0 && !this.#reload.running(fighter) && this.drawn(fighter)) this.#reload.start(fighter, left);
  }

  /** A despawned fighter's weapons are despawned too. A despawned weapon is dropped. */
  #forget(entity: Entity): void {
    if (this.held(entity)) {
      for (const item of this.carried(entity)) this.#world.despawn(item);
      this.#slots.fill(entity, []);
      this.#hold(entity, 0);
    }
    this.drop(entity);
    this.#types.kinds.set(entity, 0);
  }

  #hold(fighter: Entity, item: Entity): void {
    this.#inventory.held[fighter] = item;
    while (this.#wielded.length < fighter) this.#wielded.push(this.#combat.unarmed);
    this.#wielded[fighter] = this.#types.of(item);
  }

  /** Puts in the hand an item that is not ready. Any blow begun with the last one is lost. */
  #holdUndrawn(fighter: Entity, item: Entity): void {
    this.#combat.abortAttack(fighter);
    this.#hold(fighter, item);
    this.#inventory.committed[fighter] = 1;
  }

  /** Starts a change to `item`, unless there is none or the carrier has no hit points, as a corpse or a chest. */
  #draw(fighter: Entity, item: Entity): void {
    if (item && this.#combat.hp[fighter] !== 0) this.#want(fighter, item);
    else this.#endChange(fighter);
  }

  #want(fighter: Entity, item: Entity): void {
    this.#inventory.wanted[fighter] = item;
    const wait = this.#attackers.readyAt[fighter] - this.#world.tickFor(fighter);
    if (wait > 0) this.#swap.start(fighter, wait);
    else this.#beginSwap(fighter);
  }

  #beginSwap(fighter: Entity): void {
    const ticks = wholeAnswer(this.#combat.swapTicks(fighter), "swapTicks");
    const item = this.wanted(fighter);
    this.#pauseReload(fighter);
    this.#inventory.changing[fighter] = 1;
    this.#inventory.committed[fighter] = 1;
    if (this.#world.observed) this.#world.emit({ type: "swap", fighter, ticks, item });
    // A listener may have killed or disarmed the fighter.
    if (!this.#inventory.changing[fighter]) return;
    if (ticks > 0) this.#swap.start(fighter, ticks);
    else this.#finishSwap(fighter);
  }

  #finishSwap(fighter: Entity): void {
    this.#hold(fighter, this.wanted(fighter));
    this.#endChange(fighter);
    this.resumeReload(fighter);
  }

  #endChange(fighter: Entity): void {
    const { wanted, changing, committed } = this.#inventory;
    this.#swap.cancel(fighter);
    wanted[fighter] = 0;
    changing[fighter] = 0;
    committed[fighter] = 0;
  }

  #pauseReload(fighter: Entity): void {
    if (!this.#reload.running(fighter)) return;
    this.#weapons.reloadLeft[this.held(fighter)] = Math.max(1, this.#reload.remaining(fighter));
    this.#reload.cancel(fighter);
  }

  #finishReload(fighter: Entity, item: Entity): void {
    this.#weapons.reloadLeft[item] = 0;
    if (this.#world.observed) this.#world.emit({ type: "reloaded", fighter, item });
  }
}

function notCarried(fighter: Entity, item: Entity): Error {
  return new Error(`Fighter ${fighter} does not carry item ${item}: pick one of gear.carried(fighter).`);
}
