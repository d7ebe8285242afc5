import type { Entity, Store } from "../core/ecs/component.ts";
import type { System, Timer } from "../core/timer.ts";
import type { WorldWith } from "../core/world.ts";
import { Belts } from "./belts.ts";
import { Attacker, Inventory, SLOTS, Stats, WeaponState } from "./components.ts";
import type { CombatEvent } from "./events.ts";
import { type CombatRules, checkWeapon, wholeAnswer } from "./rule-set.ts";
import type { Weapon } from "./tables.ts";
import { WeaponTypes } from "./weapon-types.ts";

type Rules = Pick<CombatRules, "weaponLimit" | "swapTicks" | "reloadTicks" | "unarmed">;

/** What fighters carry: weapons, reloading, and changing from one to another. It is `combat.gear`. */
export class Gear {
  /** Finishes reloads and weapon changes. Schedule it before orders, or a weapon is ready a tick late. */
  readonly system: System;
  readonly #world: WorldWith<CombatEvent>;
  readonly #rules: Rules;
  readonly #abortAttack: (fighter: Entity) => void;
  readonly #types: WeaponTypes;
  readonly #belts: Belts;
  /** Each fighter's held weapon again, which saves every attack two cache misses in a large world. */
  readonly #wielded: Weapon[];
  readonly #stats: Store<typeof Stats.fields>;
  readonly #inventory: Store<typeof Inventory.fields>;
  readonly #attackers: Store<typeof Attacker.fields>;
  readonly #weapons: Store<typeof WeaponState.fields>;
  readonly #reload: Timer;
  readonly #swap: Timer;

  /** @internal */
  constructor(world: WorldWith<CombatEvent>, rules: Rules, abortAttack: (fighter: Entity) => void) {
    this.#world = world;
    this.#rules = rules;
    this.#abortAttack = abortAttack;
    this.#types = new WeaponTypes(world, rules);
    this.#belts = new Belts(world);
    this.#wielded = this.#types.of.slice();
    this.#stats = world.store(Stats);
    this.#inventory = world.store(Inventory);
    this.#attackers = world.store(Attacker);
    this.#weapons = world.store(WeaponState);
    this.#reload = world.timer("keelson.reload");
    this.#swap = world.timer("keelson.swap");
    world.onCleanUp((entity) => this.#forget(entity));
    world.onRestore(() => {
      for (let fighter = 0; fighter <= world.capacity; fighter++) this.#hold(fighter, this.held(fighter));
    });

    const reloads = this.#reload.optionalSystem((fighter) => this.#finishReload(fighter));
    const swaps = this.#swap.optionalSystem((fighter) =>
      this.#inventory.changing[fighter] ? this.#finishSwap(fighter) : this.#beginSwap(fighter),
    );
    const gear: System = () => {
      reloads();
      swaps();
    };
    this.system = gear;
  }

  /**
   * Names weapons for snapshots, which then restore these very objects however they have been tuned.
   * Any other is known by its fields, and comes back as an equal copy if this world has never forged it.
   */
  declare(weapons: Readonly<Record<string, Weapon>>): void {
    this.#types.catalog.declare(weapons);
  }

  /** Makes a loaded weapon that nobody carries. */
  forge(weapon: Weapon): Entity {
    checkWeapon(weapon, this.#rules);
    const item = this.#world.spawn();
    this.#types.set(item, weapon);
    this.#world.add(item, WeaponState);
    return item;
  }

  /** What kind of weapon `item` is. */
  weapon(item: Entity): Weapon {
    this.#world.assertAlive(item);
    return this.#types.of[item];
  }

  /** Who carries `item`, or 0. */
  owner(item: Entity): Entity {
    return this.#belts.owner[item];
  }

  /** The item in hand, or 0 for the unarmed. During a change it is still the old one. */
  held(fighter: Entity): Entity {
    return this.#inventory.held[fighter];
  }

  /** What kind of weapon is in hand: with none, the rule set's `unarmed`. */
  wielded(fighter: Entity): Weapon {
    return this.#wielded[fighter];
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
    return this.#belts.slot(fighter, slot);
  }

  /** Every item that `fighter` has, in slot order. */
  carried(fighter: Entity): Entity[] {
    return this.#belts.carried(fighter);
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
   * Adds `item` to what `fighter` carries, from whoever had it. At the strength limit it replaces the weapon
   * in hand, which is returned; otherwise this returns 0. Getting it ready takes a change of
   * weapon, and a wind-up with the old one is lost. If it lies on a map, `movement.remove` it too.
   */
  take(fighter: Entity, item: Entity): Entity {
    this.#world.assertAlive(fighter);
    if (item === fighter) throw new RangeError(`Entity ${item} cannot carry itself.`);
    if (this.owner(item) === fighter) return 0;
    this.drop(item);
    const carried = this.carried(fighter);
    if (carried.length > 0 && carried.length < this.limit(this.#stats.strength[fighter])) {
      this.#belts.fill(fighter, [...carried, item]);
      return 0;
    }
    const dropped = this.held(fighter);
    this.#pauseReload(fighter);
    this.#belts.fill(fighter, dropped ? carried.with(carried.indexOf(dropped), item) : [item]);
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
    if (this.#stats.hp[fighter] === 0) this.#belts.vacate(item);
    else this.#belts.fill(fighter, rest);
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
      // Back to the weapon in hand before anything was put away: no harm done.
      wanted[fighter] = 0;
      this.#swap.cancel(fighter);
    }
  }

  /** @internal */
  limit(strength: number): number {
    return Math.min(SLOTS, this.#rules.weaponLimit(strength));
  }

  /** @internal Gives a new fighter their weapons, the first one ready. */
  arm(fighter: Entity, weapons: readonly Weapon[]): void {
    for (const weapon of weapons) {
      const item = this.forge(weapon);
      if (this.held(fighter)) {
        this.take(fighter, item);
      } else {
        this.#belts.fill(fighter, [item]);
        this.#hold(fighter, item);
      }
    }
  }

  /** @internal Spends the shot in the held gun. */
  discharge(fighter: Entity, gun: Weapon): void {
    const ticks = wholeAnswer(this.#rules.reloadTicks(gun), "reloadTicks") || 1;
    this.#weapons.reloadLeft[this.held(fighter)] = ticks;
    this.#reload.start(fighter, ticks);
  }

  /** @internal Stops a reload, and calls off a change of weapon. */
  stopHands(fighter: Entity): void {
    this.#pauseReload(fighter);
    this.#endChange(fighter);
  }

  /** @internal */
  resumeReload(fighter: Entity): void {
    const left = this.#weapons.reloadLeft[this.held(fighter)];
    if (left > 0 && !this.#reload.running(fighter) && this.drawn(fighter)) this.#reload.start(fighter, left);
  }

  /** Weapons go with their owner, and an owner outlives a weapon. */
  #forget(entity: Entity): void {
    if (this.held(entity)) {
      for (const item of this.carried(entity)) this.#world.despawn(item);
      this.#belts.fill(entity, []);
      this.#hold(entity, 0);
    }
    this.drop(entity);
    this.#types.clear(entity);
  }

  #hold(fighter: Entity, item: Entity): void {
    this.#inventory.held[fighter] = item;
    this.#wielded[fighter] = this.#types.of[item] ?? this.#rules.unarmed;
  }

  /** Puts in the hand an item that is not ready. Any blow begun with the last one is lost. */
  #holdUndrawn(fighter: Entity, item: Entity): void {
    this.#abortAttack(fighter);
    this.#hold(fighter, item);
    this.#inventory.committed[fighter] = 1;
  }

  /** The dead, and chests, have no hands to change weapon with. Bare hands need no change. */
  #draw(fighter: Entity, item: Entity): void {
    if (item && this.#stats.hp[fighter] !== 0) this.#want(fighter, item);
    else this.#endChange(fighter);
  }

  #want(fighter: Entity, item: Entity): void {
    this.#inventory.wanted[fighter] = item;
    const wait = this.#attackers.readyAt[fighter] - this.#world.tick;
    if (wait > 0) this.#swap.start(fighter, wait);
    else this.#beginSwap(fighter);
  }

  #beginSwap(fighter: Entity): void {
    const ticks = wholeAnswer(this.#rules.swapTicks(this.#stats.dexterity[fighter]), "swapTicks");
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

  #finishReload(fighter: Entity): void {
    const item = this.held(fighter);
    this.#weapons.reloadLeft[item] = 0;
    if (this.#world.observed) this.#world.emit({ type: "reloaded", fighter, item });
  }
}

function notCarried(fighter: Entity, item: Entity): Error {
  return new Error(`Fighter ${fighter} does not carry item ${item}: pick one of gear.carried(fighter).`);
}
