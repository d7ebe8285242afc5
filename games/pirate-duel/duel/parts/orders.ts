import { component, distance, type Entity, type Store, type System, type Timer } from "keelson";
import type { Duel } from "../duel.ts";
import { type Command, type Deed, isDeed, type Refusal, WIELD } from "../protocol.ts";

/** An attack or parry asked for this much too early still happens, as soon as it can. */
const GRACE_TICKS = 12;

export const BufferedAction = component("bufferedAction", { parry: Uint8Array, until: Int32Array });

/** Carries out commands, by the same rules whether they come from a seat or a mind. */
export class Orders {
  /** Obeys the seats. */
  readonly system: System;
  readonly #duel: Duel;
  readonly #retry: Timer;
  readonly #buffered: Store<typeof BufferedAction.fields>;

  constructor(duel: Duel) {
    const { world, roster } = duel;
    this.#duel = duel;
    this.#retry = world.timer("retry");
    this.#buffered = world.store(BufferedAction);
    const retries = this.#retry.system((fighter) => this.#able(fighter) && this.#attempt(fighter));
    const system: System = () => {
      for (const fighter of roster.seated())
        for (const command of world.commandsFrom(roster.seats[fighter])) this.obey(fighter, command);
      retries();
    };
    this.system = system;
  }

  obey(fighter: Entity, command: Command): void {
    if (!this.#able(fighter)) return;
    const { movement, roster } = this.#duel;
    if (typeof command !== "string") {
      roster.sailors.target[fighter] = roster.stands(command.fighter) ? command.fighter : 0;
      return;
    }
    if (command !== "halt") this.#retry.cancel(fighter);
    if (isDeed(command)) {
      movement.interrupt(fighter);
      this.#do(fighter, command);
    } else {
      movement.order(fighter, command);
    }
  }

  #able(fighter: Entity): boolean {
    const { roster, endings } = this.#duel;
    return roster.stands(fighter) && !endings.surrender.running(fighter);
  }

  #do(fighter: Entity, deed: Deed): void {
    const { world, combat, endings } = this.#duel;
    switch (deed) {
      case "attack":
      case "parry":
        this.#buffered.parry[fighter] = Number(deed === "parry");
        this.#buffered.until[fighter] = world.tick + GRACE_TICKS;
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
    const settled = this.#buffered.parry[fighter] ? this.#parry(fighter) : this.#attack(fighter);
    if (!settled && this.#duel.world.tick < this.#buffered.until[fighter]) this.#retry.start(fighter, 1);
  }

  /** False if it is merely too soon. */
  #attack(fighter: Entity): boolean {
    const duel = this.#duel;
    const { combat, movement } = duel;
    if (!duel.loaded(fighter) && !combat.gear.wanted(fighter)) return this.#refuse(fighter, "empty");
    if (!duel.canAttack(fighter)) return false;
    const target = duel.target(fighter);
    if (!target) return true;
    const weapon = duel.weapon(fighter);
    // A blade may swing at where the foe will be, but a shot is too dear to waste on a slip.
    if (weapon.kind === "gun") {
      if (!duel.sees(fighter, target)) return this.#refuse(fighter, "no shot");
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
    if (!duel.free(fighter) || !duel.hasBladeReady(fighter)) return false;
    duel.endings.flight.cancel(fighter);
    duel.guard.raise(fighter);
    return true;
  }

  #swapToNext(fighter: Entity): void {
    const { gear } = this.#duel.combat;
    const carried = gear.carried(fighter);
    const from = carried.indexOf(gear.wanted(fighter) || gear.held(fighter));
    if (carried.length < 2) this.#refuse(fighter, "one weapon");
    else gear.swap(fighter, carried[(from + 1) % carried.length]);
  }

  #take(fighter: Entity): void {
    const { loot, movement } = this.#duel;
    const item = loot.at(movement.position(fighter));
    if (!item) this.#refuse(fighter, "nothing here");
    else if (loot.isRum(item)) loot.drink(fighter, item);
    else if (this.#duel.free(fighter)) loot.take(fighter, item);
  }

  #flee(fighter: Entity): void {
    const { deck, movement, endings } = this.#duel;
    if (deck.map.at(movement.position(fighter)).role !== "exit") this.#refuse(fighter, "no exit");
    else if (this.#duel.free(fighter)) endings.flee(fighter);
  }

  #refuse(fighter: Entity, why: Refusal): true {
    this.#duel.world.emit({ type: "refused", fighter, why });
    return true;
  }
}
