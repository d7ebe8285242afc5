import type { Entity, Store } from "../core/component.ts";
import type { Random } from "../core/random.ts";
import type { System, Timer } from "../core/timer.ts";
import type { WorldWith } from "../core/world.ts";
import { ArmorClass, Attacker, Inventory, Stats } from "./components.ts";
import type { CombatEvent } from "./events.ts";
import { Gear } from "./gear.ts";
import {
  armorClass,
  chanceToHit,
  effectiveDexterity,
  type Fighter,
  TICKS_PER_ROUND,
  type Weapon,
  weaponLimit,
} from "./tables.ts";

/** The game's say in a fight. Combat knows no map, so reach, cover and parries are decided here. */
export interface Referee {
  /** Asked as a wind-up ends. If false, the attack is not rolled, though a shot is still spent. */
  allows?(attacker: Entity, target: Entity, weapon: Weapon): boolean;
  /** Called for each hit, once all of the tick's attacks have been rolled. */
  wounded?(target: Entity, attacker: Entity): void;
  /** Called once when a fighter's hit points reach 0. */
  slain?(target: Entity, attacker: Entity): void;
}

/** Fighters and their attacks: wind-up, a roll of 1-100 against the chance to hit, then damage. */
export class Combat {
  /** Rolls the attacks whose wind-up is over. Put it in `world.schedule`, after `gear.system`. */
  readonly system: System;
  /** Weapons, reloads and weapon changes. */
  readonly gear: Gear;
  /** Each fighter's strength, effective dexterity, level, hp and maxHp. */
  readonly stats: Store<typeof Stats.fields>;
  /** Each fighter's armour class. */
  readonly armor: Store<typeof ArmorClass.fields>;
  readonly #world: WorldWith<CombatEvent>;
  readonly #referee: Referee;
  readonly #attackers: Store<typeof Attacker.fields>;
  readonly #windUp: Timer;
  readonly #hitDice: Random;
  readonly #damageDice: Random;
  /** This tick's hits, as pairs of attacker and damage. */
  readonly #hits: number[] = [];
  #hitWords = 0;

  constructor(world: WorldWith<CombatEvent>, referee: Referee = {}) {
    this.#world = world;
    this.#referee = referee;
    this.gear = new Gear(world);
    this.stats = world.store(Stats);
    this.armor = world.store(ArmorClass);
    this.#attackers = world.store(Attacker);
    this.#windUp = world.timer();
    this.#hitDice = world.random("hit");
    this.#damageDice = world.random("damage");

    const rollAll = this.#windUp.system((attacker) => this.#roll(attacker));
    // Every roll comes before any damage, so that two fighters can kill each other.
    this.system = () => {
      rollAll();
      for (let i = 0; i < this.#hitWords; i += 2) this.#wound(this.#hits[i], this.#hits[i + 1]);
      this.#hitWords = 0;
    };
  }

  /** Makes `entity` a fighter. Each weapon takes up one more entity. */
  enlist(entity: Entity, fighter: Fighter): void {
    const { strength, level, hp, weapons } = fighter;
    const limit = weaponLimit(strength);
    if (weapons.length < 1 || weapons.length > limit) {
      throw new RangeError(`Strength ${strength} carries 1 to ${limit} weapons, not ${weapons.length}.`);
    }
    const ac = armorClass(fighter);
    const dexterity = effectiveDexterity(fighter.dexterity, ac);
    this.#world.add(entity, Stats, { strength, dexterity, level, hp, maxHp: hp });
    this.#world.add(entity, ArmorClass, { ac });
    this.#world.add(entity, Attacker);
    this.#world.add(entity, Inventory);
    for (const weapon of weapons) this.gear.take(entity, this.gear.forge(weapon));
  }

  /** The per-cent chance that `attacker` hits `target`, with the weapon in hand unless another is named. */
  chance(attacker: Entity, target: Entity, weapon = this.gear.wielded(attacker)): number {
    const { strength, dexterity, level } = this.stats;
    const gun = weapon.kind === "gun";
    return chanceToHit(gun, strength[attacker], dexterity[attacker], level[attacker], this.armor.ac[target]);
  }

  /** Ticks until the round of the last attack is over. */
  roundLeft(fighter: Entity): number {
    return Math.max(0, this.#attackers.readyAt[fighter] - this.#world.tick);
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
    const rested = this.#attackers.readyAt[fighter] <= this.#world.tick;
    return rested && this.stats.hp[fighter] > 0 && this.gear.ready(fighter);
  }

  /** Starts a wind-up if `canAttack`, and says whether it did. */
  attack(attacker: Entity, target: Entity): boolean {
    this.#world.assertAlive(attacker);
    this.#world.assertAlive(target);
    if (!this.canAttack(attacker)) return false;
    this.#attackers.target[attacker] = target;
    this.#attackers.readyAt[attacker] = this.#world.tick + TICKS_PER_ROUND;
    this.#windUp.start(attacker, this.gear.wielded(attacker).windUp);
    return true;
  }

  /** Abandons a wind-up. Its round is still spent, but a shot is not. */
  abort(attacker: Entity): void {
    this.#windUp.cancel(attacker);
  }

  /** Restores up to `points`, even to the slain, and returns how many were needed. */
  heal(fighter: Entity, points: number): number {
    this.#world.assertAlive(fighter);
    const { hp, maxHp } = this.stats;
    const healed = Math.min(points, maxHp[fighter] - hp[fighter]);
    if (hp[fighter] === 0 && healed > 0) this.gear.resumeReload(fighter);
    hp[fighter] += healed;
    return healed;
  }

  #roll(attacker: Entity): void {
    const world = this.#world;
    const target = this.#attackers.target[attacker];
    const weapon = this.gear.wielded(attacker);
    if (weapon.kind === "gun") this.gear.discharge(attacker, weapon);
    if (this.stats.hp[target] === 0 || this.#referee.allows?.(attacker, target, weapon) === false) return;

    const chance = this.chance(attacker, target, weapon);
    const roll = this.#hitDice.rollFor(attacker, world.tick, 100);
    const hit = roll <= chance;
    const damage = hit ? this.#damageDice.rollFor(attacker, world.tick, weapon.die) : 0;
    if (hit) {
      this.#hits[this.#hitWords++] = attacker;
      this.#hits[this.#hitWords++] = damage;
    }
    if (world.observed) {
      const { name, kind } = weapon;
      const item = this.gear.held(attacker);
      world.emit({ type: "attack", attacker, target, weapon: name, item, kind, chance, roll, hit, damage });
    }
  }

  #wound(attacker: Entity, damage: number): void {
    const { hp } = this.stats;
    const target = this.#attackers.target[attacker];
    if (hp[target] === 0) return;
    hp[target] = Math.max(0, hp[target] - damage);
    this.#referee.wounded?.(target, attacker);
    if (hp[target] > 0) return;
    this.abort(target);
    this.gear.slacken(target);
    this.#referee.slain?.(target, attacker);
  }
}
