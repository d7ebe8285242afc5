import { component, distance, type Entity, type System, type Timer } from "keelson";
import type { Duel } from "./duel.ts";
import { type Command, type Deed, isDeed, type Refusal, WIELD } from "./protocol.ts";

/** An attack or parry asked for this much too early still happens, as soon as it can. */
const GRACE_TICKS = 12;

const Eager = component("eager", { parry: Uint8Array, until: Int32Array });

/** Carries out commands, by the same rules for both fighters. */
export class Orders {
  /** Obeys the player's seat. */
  readonly system: System;
  readonly #duel: Duel;
  readonly #retry: Timer;
  readonly #eager: { readonly parry: Uint8Array; readonly until: Int32Array };

  constructor(duel: Duel) {
    const { world, player, captain } = duel;
    this.#duel = duel;
    this.#retry = world.timer();
    this.#eager = world.store(Eager);
    for (const fighter of [player, captain]) world.add(fighter, Eager);
    const retries = this.#retry.system((fighter) => this.#attempt(fighter));
    this.system = () => {
      for (const command of world.commands) this.obey(player, command);
      retries();
    };
  }

  obey(fighter: Entity, command: Command): void {
    const { movement, endings } = this.#duel;
    if (endings.surrender.running(fighter)) return;
    if (command !== "halt") this.#retry.cancel(fighter);
    if (isDeed(command)) {
      movement.interrupt(fighter);
      this.#do(fighter, command);
    } else {
      movement.order(fighter, command);
    }
  }

  /** Whether hands and feet are free for something new. */
  free(fighter: Entity): boolean {
    const stance = this.#duel.stance(fighter);
    return stance === "ready" || stance === "fleeing" || stance === "swapping";
  }

  canAttack(fighter: Entity): boolean {
    return this.#duel.combat.canAttack(fighter) && this.free(fighter);
  }

  hasBladeReady(fighter: Entity): boolean {
    return this.#duel.weapon(fighter).kind === "blade" && this.#duel.combat.gear.swapLeft(fighter) === 0;
  }

  #do(fighter: Entity, deed: Deed): void {
    const { world, combat, endings } = this.#duel;
    switch (deed) {
      case "attack":
      case "parry":
        this.#eager.parry[fighter] = Number(deed === "parry");
        this.#eager.until[fighter] = world.tick + GRACE_TICKS;
        this.#attempt(fighter);
        break;
      case "swap":
        this.#swapToNext(fighter);
        break;
      case "take":
        this.#take(fighter);
        break;
      case "flee":
        this.#flee(fighter);
        break;
      case "surrender":
        combat.abort(fighter);
        endings.yield(fighter);
        break;
      default: {
        const item = combat.gear.slot(fighter, WIELD.indexOf(deed));
        if (item) combat.gear.swap(fighter, item);
      }
    }
  }

  #attempt(fighter: Entity): void {
    const settled = this.#eager.parry[fighter] ? this.#parry(fighter) : this.#attack(fighter);
    if (!settled && this.#duel.world.tick < this.#eager.until[fighter]) this.#retry.start(fighter, 1);
  }

  /** False if it is merely too soon. */
  #attack(fighter: Entity): boolean {
    const duel = this.#duel;
    const { combat, movement } = duel;
    if (!duel.loaded(fighter) && !combat.gear.wanted(fighter)) return this.#refuse(fighter, "empty");
    if (!this.canAttack(fighter)) return false;
    const target = duel.opponent(fighter);
    const weapon = duel.weapon(fighter);
    // A blade may swing at where the foe will be, but a shot is too dear to waste on a slip.
    if (weapon.kind === "gun") {
      if (!duel.inSight()) return this.#refuse(fighter, "no shot");
      const range = distance(movement.position(fighter), movement.position(target));
      if (range > weapon.reach) return this.#refuse(fighter, "too far");
    }
    duel.endings.flight.cancel(fighter);
    combat.attack(fighter, target);
    duel.world.emit({
      type: "windup",
      attacker: fighter,
      weapon: weapon.name,
      item: combat.gear.held(fighter),
    });
    return true;
  }

  /** False if it is merely too soon. */
  #parry(fighter: Entity): boolean {
    const duel = this.#duel;
    if (duel.weapon(fighter).kind !== "blade" && !duel.combat.gear.wanted(fighter))
      return this.#refuse(fighter, "no blade");
    if (!this.free(fighter) || !this.hasBladeReady(fighter)) return false;
    duel.endings.flight.cancel(fighter);
    duel.guard.raise(fighter);
    return true;
  }

  #swapToNext(fighter: Entity): void {
    const { gear } = this.#duel.combat;
    const carried = gear.carried(fighter);
    const from = carried.indexOf(gear.wanted(fighter) || gear.held(fighter));
    if (carried.length === 1) this.#refuse(fighter, "one weapon");
    else gear.swap(fighter, carried[(from + 1) % carried.length]);
  }

  #take(fighter: Entity): void {
    const { loot, movement } = this.#duel;
    const spot = loot.at(movement.position(fighter));
    if (!spot) this.#refuse(fighter, "nothing here");
    else if (spot.rum) loot.drink(fighter, spot);
    else if (this.free(fighter)) loot.take(fighter, spot);
  }

  #flee(fighter: Entity): void {
    const { deck, movement, endings } = this.#duel;
    if (deck.map.at(movement.position(fighter)).role !== "exit") this.#refuse(fighter, "no exit");
    else if (this.free(fighter)) endings.flee(fighter);
  }

  #refuse(fighter: Entity, why: Refusal): true {
    this.#duel.world.emit({ type: "refused", fighter, why });
    return true;
  }
}
