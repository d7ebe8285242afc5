import { component, type Entity, oneOf, type Store, type System, type Timer } from "keelson";
import type { Duel } from "./duel.ts";
import { type Command, type Deed, isDeed, type Refusal, WIELD } from "./events.ts";
import { FENCING } from "./fencing/start-move.ts";
import { choicesOf, targetOf } from "./fencing/targets.ts";
import { strikeProp } from "./hazards/explosions.ts";

/** A move asked for this much too early still happens, as soon as it can. */
const GRACE_TICKS = 12;

const BUFFERED = ["attack", "parry", "feint", "shove"] as const;

export const BufferedAction = component("bufferedAction", { deed: oneOf(BUFFERED), until: Int32Array });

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
    const retries = this.#retry.system((fighter) => this.#able(fighter) && this.#attempt(fighter, true));
    const orders: System = () => {
      for (const fighter of roster.seated())
        for (const command of world.commandsFrom(roster.seats[fighter])) this.obey(fighter, command);
      retries();
    };
    this.system = orders;
  }

  obey(fighter: Entity, command: Command): void {
    if (!this.#able(fighter)) return;
    const { movement, roster, props } = this.#duel;
    if (typeof command !== "string") {
      const { fighter: wanted } = command;
      roster.sailors.target[fighter] = roster.stands(wanted) || props.all().includes(wanted) ? wanted : 0;
      return;
    }
    if (command === "target") {
      this.#nextTarget(fighter);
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

  #do(fighter: Entity, deed: Exclude<Deed, "target">): void {
    const { world, combat, gambits, endings } = this.#duel;
    switch (deed) {
      case "attack":
      case "parry":
      case "feint":
      case "shove":
        this.#buffered.deed.set(fighter, deed);
        this.#buffered.until[fighter] = world.tick + GRACE_TICKS + this.#followUpTicks(fighter, deed);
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
        gambits.trick.cancel(fighter);
        endings.yield(fighter);
        break;
      default: {
        const item = combat.gear.slot(fighter, WIELD.indexOf(deed));
        if (item) this.#swap(fighter, item);
      }
    }
  }

  /** An attack asked for during a parry, feint or shove waits for the opening that it may win. */
  #followUpTicks(fighter: Entity, deed: Deed): number {
    const { guard, gambits } = this.#duel;
    if (deed !== "attack") return 0;
    return guard.posture(fighter) === "parrying" ? guard.left(fighter) : gambits.trick.remaining(fighter);
  }

  #attempt(fighter: Entity, again = false): void {
    const duel = this.#duel;
    const deed = this.#buffered.deed.get(fighter);
    const result = FENCING[deed](duel, fighter);
    // A parry that was asked for in time, but could not be raised, was not late.
    if (result === "done" || (again && result === "too late")) return;
    if (result !== "not yet") this.#refuse(fighter, result);
    else if (duel.world.tick < this.#buffered.until[fighter]) this.#retry.start(fighter, 1);
    else if (deed === "parry" && duel.stance(fighter) === "winding") this.#refuse(fighter, "mid-swing");
  }

  #nextTarget(fighter: Entity): void {
    const duel = this.#duel;
    const [choices, now] = [choicesOf(duel, fighter), targetOf(duel, fighter)];
    const next = choices[(choices.indexOf(now) + 1) % choices.length];
    if (next && next !== now) duel.roster.sailors.target[fighter] = next;
    else this.#refuse(fighter, "one target");
  }

  #swapToNext(fighter: Entity): void {
    const { gear } = this.#duel.combat;
    const carried = gear.carried(fighter);
    const from = carried.indexOf(gear.wanted(fighter) || gear.held(fighter));
    if (carried.length < 2) this.#refuse(fighter, "one weapon");
    else this.#swap(fighter, carried[(from + 1) % carried.length]);
  }

  /** Not in mid-feint, which needs its blade to the end. */
  #swap(fighter: Entity, item: Entity): void {
    const { combat, gambits } = this.#duel;
    if (gambits.feinting(fighter)) this.#refuse(fighter, "mid-swing");
    else combat.gear.swap(fighter, item);
  }

  /** Picks up what is underfoot, or else lights the keg or cannon at hand. */
  #take(fighter: Entity): void {
    const duel = this.#duel;
    const { loot, props, movement } = duel;
    const item = loot.at(movement.position(fighter));
    const prop = props.beside(movement.position(fighter));
    if (!item && !prop) this.#refuse(fighter, "nothing here");
    else if (loot.isRum(item)) loot.drink(fighter, item);
    else if (!duel.free(fighter)) return;
    else if (item) loot.take(fighter, item);
    else strikeProp(duel, prop, fighter);
  }

  #flee(fighter: Entity): void {
    const { deck, movement, endings } = this.#duel;
    if (deck.map.at(movement.position(fighter)).role !== "exit") this.#refuse(fighter, "no exit");
    else if (this.#duel.free(fighter)) endings.flee(fighter);
  }

  #refuse(fighter: Entity, why: Refusal): void {
    this.#duel.world.emit({ type: "refused", fighter, why });
  }
}
