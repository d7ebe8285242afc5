import type { Component, Entity, Fields, Store } from "../ecs/component.ts";
import type { LinkColumn } from "../ecs/link-column.ts";
import type { Random } from "../sim/random.ts";
import type { System } from "../sim/schedule.ts";
import type { Timer } from "../sim/timer.ts";
import type { WorldWith } from "../sim/world.ts";
import { ArmorClass, Attacker, Inventory, SLOTS, statsWith } from "./components.ts";
import type { CombatEvent } from "./events.ts";
import { Gear } from "./gear.ts";
import {
  type BaseFighter,
  type CombatRules,
  type KindOf,
  type Roll,
  reloads,
  type StatStore,
  wholeAnswer,
  withDefaults,
} from "./rule-set.ts";
import type { Fighter, Weapon } from "./tables.ts";

/** The game's part in a fight. Combat knows no map, so reach, cover and parries are decided here. */
export interface Referee<Kind extends string = Weapon["kind"]> {
  /** Asked as a wind-up ends. If false, the attack is not rolled, though a shot is still spent. */
  allows?(attacker: Entity, target: Entity, weapon: Weapon<Kind>): boolean;
  /** Called for each hit that hurts, once all of the tick's attacks have been rolled, and by `damage`. */
  wounded?(target: Entity, attacker: Entity): void;
  /** Called once when a fighter's hit points reach 0. `attacker` is 0 if nobody did it. */
  slain?(target: Entity, attacker: Entity): void;
}

/** Each further die of one hit is rolled for the attacker's id plus a multiple of this, which is above any id. */
const NEXT_DIE = 1 << 24;

/**
 * Fighters and their attacks: wind-up, a roll of 1-100 against the chance to hit, then damage.
 * `F` is what `enlist` takes, for a rule set of your own.
 */
export class Combat<F extends BaseFighter = Fighter> {
  /** Rolls the attacks whose wind-up is over. It runs in the "attack" phase, unless you give it to `world.schedule`. */
  readonly system: System;
  /** Weapons, reloads and weapon changes. */
  declare readonly gear: Gear<KindOf<F>>;
  /** Each fighter's hp and maxHp, with strength, effective dexterity and level, or the rule set's own stats. */
  declare readonly stats: StatStore<F>;
  /** Each fighter's armour class. */
  declare readonly armor: Store<typeof ArmorClass.fields>;
  readonly #world: WorldWith<CombatEvent<KindOf<F>>>;
  readonly #referee: Referee<KindOf<F>>;
  readonly #rules: CombatRules<F>;
  readonly #statsComponent: Component;
  readonly #hp: Int16Array;
  readonly #aimedAt: Int32Array;
  readonly #readyAt: Int32Array;
  readonly #targets: LinkColumn;
  readonly #windUp: Timer;
  readonly #hitDice: Random;
  readonly #damageDice: Random;
  /** This tick's hits, as pairs of attacker and damage. */
  readonly #hits: number[] = [];
  #hitsLength = 0;
  /** Counts each fighter's deaths. It is only compared within one wound, so it does not need saving. */
  readonly #deaths: Uint8Array;
  /** The id that the next damage die is rolled for. */
  #roller = 0;

  /** Adds attacks and gear to the world. `rules` are those that differ from the default tables. */
  constructor(
    world: WorldWith<CombatEvent<KindOf<NoInfer<F>>>>,
    referee: Referee<KindOf<NoInfer<F>>> = {},
    rules: Partial<CombatRules<F>> = {},
  ) {
    if (world.parts(Combat).push(this) > 1)
      throw new Error("A world has one Combat: share it, as a plugin can.");
    this.#world = world;
    this.#referee = referee;
    this.#rules = withDefaults(rules);
    this.#statsComponent = statsWith(rules.stats as Fields | undefined);
    this.stats = world.store(this.#statsComponent) as StatStore<F>;
    this.gear = new Gear(world, {
      hp: this.stats.hp,
      unarmed: this.#rules.unarmed,
      weaponLimit: (fighter) => this.#weaponLimit(this.#statsBy((stat) => this.stats[stat as "hp"][fighter])),
      swapTicks: (fighter) => this.#rules.swapTicks(this.stats.dexterity[fighter], fighter, this),
      reloadTicks: this.#rules.reloadTicks,
      abortAttack: (fighter) => this.abort(fighter),
    });
    this.armor = world.store(ArmorClass);
    const { target, readyAt } = world.store(Attacker);
    this.#hp = this.stats.hp;
    this.#aimedAt = target;
    this.#readyAt = readyAt;
    this.#targets = world.tables.of(Attacker).links as LinkColumn;
    this.#windUp = world.timer("keelson.windUp");
    this.#deaths = new Uint8Array(world.capacity + 1);
    this.#hitDice = world.random("hit");
    this.#damageDice = world.random("damage");

    const rollAll = this.#windUp.system((attacker) => this.#roll(attacker));
    world.sleepers.onWake((fighter, since) => {
      if (readyAt[fighter] > since) readyAt[fighter] += world.tick - since;
    });
    // Every roll comes before any damage, so that two fighters can kill each other.
    const combat: System = () => {
      this.#hitsLength = 0;
      rollAll();
      const hits = this.#hits;
      for (let i = 0; i < this.#hitsLength; i += 2) this.#wound(target[hits[i]], hits[i + 1], hits[i]);
    };
    this.system = combat;
    world.phases.addByDefault("attack", combat);
  }

  /** Makes `entity` a fighter, or throws and changes nothing. Each weapon takes up one more entity. */
  enlist(entity: Entity, fighter: F): void {
    const world = this.#world;
    const weapons = fighter.weapons as readonly Weapon<KindOf<F>>[];
    const ac = this.#rules.armorClass(fighter);
    if (Number.isNaN(ac))
      throw new RangeError(
        "The fighter needs armor and a shield, or the rule set an armorClass or its own stats.",
      );
    const stats = this.#statsBy((stat) => Reflect.get(fighter, stat === "maxHp" ? "hp" : stat) as number);
    if (stats.dexterity !== undefined) stats.dexterity = this.#rules.dexterity(stats.dexterity, ac);
    const limit = this.#weaponLimit(stats);
    if (weapons.length > limit)
      throw new RangeError(`The rules let this fighter carry up to ${limit} weapons, not ${weapons.length}.`);
    for (const weapon of weapons) this.gear.assertForgeable(weapon);
    world.assertFits(ArmorClass, { ac });
    world.assertRoom(weapons.length);
    world.add(entity, this.#statsComponent, stats);
    world.add(entity, ArmorClass, { ac });
    world.add(entity, Attacker);
    world.add(entity, Inventory);
    this.gear.arm(entity, weapons);
  }

  /** The per-cent chance that `attacker` hits `target`, with the weapon in hand unless another is named. */
  chance(attacker: Entity, target: Entity, weapon = this.gear.wielded(attacker)): number {
    return this.#rules.chance(attacker, target, weapon, this);
  }

  /** Whom the last attack was aimed at, or 0 if they have been despawned. */
  target(attacker: Entity): Entity {
    return this.#aimedAt[attacker];
  }

  /** Ticks until the round of the last attack is over. */
  roundLeft(fighter: Entity): number {
    return Math.max(0, this.#readyAt[fighter] - this.#world.tickFor(fighter));
  }

  /** Whether an attack has started and is yet to be rolled. */
  windingUp(fighter: Entity): boolean {
    return this.#windUp.running(fighter);
  }

  /** Ticks until the attack under way is rolled. */
  windUpLeft(fighter: Entity): number {
    return this.#windUp.remaining(fighter);
  }

  /** Whether `fighter` is alive, has a weapon ready, and began no attack within the last round. */
  canAttack(fighter: Entity): boolean {
    const rested = this.#readyAt[fighter] <= this.#world.tickFor(fighter);
    return rested && this.#hp[fighter] > 0 && this.gear.ready(fighter);
  }

  /** Starts a wind-up if `canAttack`, and says whether it did. It lasts `ticks`, or as long as the weapon's. */
  attack(attacker: Entity, target: Entity, ticks?: number): boolean {
    const world = this.#world;
    const { gear } = this;
    const readyAt = this.#readyAt;
    world.assertAlive(attacker);
    world.assertAlive(target);
    const now = world.tickFor(attacker);
    // This repeats `canAttack`, as V8 inlines only so many calls into a caller.
    if (readyAt[attacker] > now || !(this.#hp[attacker] > 0) || !gear.ready(attacker)) return false;
    const weapon = gear.wielded(attacker);
    const windUp = ticks ?? (weapon.windUp + 0.5) | 0;
    const round = wholeAnswer(this.#rules.roundTicks(attacker, weapon, this), "roundTicks");
    if (ticks === undefined && windUp > 0) this.#windUp.startAt(attacker, now + windUp);
    else this.#windUp.start(attacker, windUp);
    if (this.#aimedAt[attacker] !== target) this.#targets.put(attacker, target);
    readyAt[attacker] = now + Math.max(round, windUp + 1);
    return true;
  }

  /** Turns the attack under way on another target, such as whoever has stepped into its path. */
  retarget(attacker: Entity, target: Entity): void {
    this.#world.assertAlive(attacker);
    this.#world.assertAlive(target);
    this.#targets.put(attacker, target);
  }

  /** Abandons a wind-up. Its round is still spent, but a shot is not. */
  abort(attacker: Entity): void {
    this.#windUp.cancel(attacker);
  }

  /** Wounds and kills at once, as a hit does, for a trap or poison. Returns the hit points lost. */
  damage(target: Entity, points: number, source: Entity = 0): number {
    this.#world.assertAlive(target);
    if (source !== 0) this.#world.assertAlive(source);
    if (!(points >= 0 && Math.floor(points) === points))
      throw new RangeError(`A fighter cannot take ${points} damage: give a whole number from 0.`);
    const lost = Math.min(points, Math.max(0, this.#hp[target]));
    this.#wound(target, points, source);
    return lost;
  }

  /** Restores up to `points`, even to the slain, and returns the hit points gained. */
  heal(fighter: Entity, points: number): number {
    this.#world.assertAlive(fighter);
    if (!(points >= 0))
      throw new RangeError(`A fighter cannot heal by ${points}: give a number from 0, or call damage.`);
    const { hp, maxHp } = this.stats;
    const before = hp[fighter];
    hp[fighter] = Math.max(0, Math.min(before + points, maxHp[fighter]));
    if (before === 0 && hp[fighter] > 0) this.gear.resumeReload(fighter);
    return hp[fighter] - before;
  }

  /** One fighter's value for each stat. */
  #statsBy(read: (stat: string) => number): Record<string, number> {
    const numbers: Record<string, number> = {};
    for (const stat in this.#statsComponent.fields) numbers[stat] = read(stat);
    return numbers;
  }

  #weaponLimit(stats: Record<string, number>): number {
    return Math.min(SLOTS, this.#rules.weaponLimit(stats.strength ?? 0, stats as never));
  }

  #roll(attacker: Entity): void {
    const world = this.#world;
    const target = this.#aimedAt[attacker];
    const weapon = this.gear.wielded(attacker);
    if (reloads(weapon)) this.gear.discharge(attacker, weapon);
    if (this.#hp[target] === 0 || this.#referee.allows?.(attacker, target, weapon) === false) return;

    const chance = this.chance(attacker, target, weapon);
    const roll = this.#hitDice.rollFor(attacker, world.tick, 100);
    const hit = roll <= chance;
    let damage = 0;
    if (hit) {
      this.#roller = attacker;
      damage = wholeAnswer(this.#rules.damage(attacker, target, weapon, this.#rollDamage, this), "damage");
      this.#hits[this.#hitsLength++] = attacker;
      this.#hits[this.#hitsLength++] = damage;
    }
    if (world.observed) {
      const { name, kind } = weapon;
      const item = this.gear.held(attacker);
      world.emit({ type: "attack", attacker, target, weapon: name, item, kind, chance, roll, hit, damage });
    }
  }

  readonly #rollDamage: Roll = (sides, count = 1) => {
    let sum = 0;
    for (let i = 0; i < count; i++) {
      sum += this.#damageDice.rollFor(this.#roller, this.#world.tick, sides);
      this.#roller += NEXT_DIE;
    }
    return sum;
  };

  #wound(target: Entity, damage: number, source: Entity): void {
    const hp = this.#hp;
    if (hp[target] === 0 || damage === 0) return;
    hp[target] = Math.max(0, hp[target] - damage);
    const deaths = this.#deaths[target];
    this.#referee.wounded?.(target, source);
    // The referee may have healed a mortal wound, or dealt one and so had the death reported already.
    if (hp[target] <= 0 && this.#deaths[target] === deaths) this.#die(target, source);
  }

  #die(fighter: Entity, source: Entity): void {
    this.#deaths[fighter]++;
    this.abort(fighter);
    this.gear.interrupt(fighter);
    this.#referee.slain?.(fighter, source);
  }
}
