import { component, type Entity, oneOf, type Store, type Timer } from "keelson";
import type { ActionCommand, Command } from "./commands.ts";
import { isAction, WIELD } from "./commands.ts";
import type { Duel } from "./duel.ts";
import { duelPlugin } from "./duel.ts";
import type { Refusal } from "./events.ts";
import { START_MOVE } from "./fencing/start-move.ts";
import { targetChoices, targetOf } from "./fencing/targets.ts";
import { explosionsPlugin } from "./hazards/explosions.ts";
import { type Props, propsPlugin } from "./hazards/props.ts";
import { type Loot, lootPlugin } from "./loot.ts";
import type { DuelWorld } from "./world.ts";

/** A move asked for this much too early still happens, as soon as it can. */
const GRACE_TICKS = 12;

const BUFFERED = ["attack", "parry", "feint", "shove"] as const;

const BufferedAction = component("bufferedAction", { deed: oneOf(BUFFERED), until: Int32Array });

export const ordersPlugin = (world: DuelWorld): Orders => new Orders(world);

/** Carries out commands, by the same rules whether they come from a seat or a mind. */
export class Orders {
  readonly #duel: Duel;
  readonly #loot: Loot;
  readonly #props: Props;
  readonly #retry: Timer;
  readonly #buffered: Store<typeof BufferedAction.fields>;

  constructor(world: DuelWorld) {
    this.#duel = world.use(duelPlugin);
    this.#loot = world.use(lootPlugin);
    this.#props = world.use(propsPlugin);
    const { roster } = this.#duel;
    this.#buffered = roster.giveEveryone(BufferedAction);
    const orders = (): void => {
      for (const fighter of roster.seated())
        for (const command of world.commandsFrom(roster.seats[fighter])) this.obey(fighter, command);
    };
    world.schedule(orders);
    this.#retry = world.timer(
      "retry",
      "update",
      (fighter) => this.#able(fighter) && this.#attempt(fighter, true),
    );
  }

  obey(fighter: Entity, command: Command): void {
    if (!this.#able(fighter)) return;
    const { movement, roster } = this.#duel;
    if (typeof command !== "string") {
      const { fighter: wanted } = command;
      roster.chosenTarget[fighter] = roster.stands(wanted) || this.#props.all().includes(wanted) ? wanted : 0;
      return;
    }
    if (command === "target") {
      this.#nextTarget(fighter);
      return;
    }
    if (command !== "halt") this.#retry.cancel(fighter);
    if (isAction(command)) {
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

  #do(fighter: Entity, action: Exclude<ActionCommand, "target">): void {
    const { world, combat, moves, endings } = this.#duel;
    switch (action) {
      case "attack":
      case "parry":
      case "feint":
      case "shove":
        this.#buffered.deed.set(fighter, action);
        this.#buffered.until[fighter] = world.tick + GRACE_TICKS + this.#followUpTicks(fighter, action);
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
        moves.feintOrShove.cancel(fighter);
        endings.yield(fighter);
        break;
      default: {
        const item = combat.gear.slot(fighter, WIELD.indexOf(action));
        if (item) this.#swap(fighter, item);
      }
    }
  }

  /** An attack asked for during a parry, feint or shove waits for the opening that it may win. */
  #followUpTicks(fighter: Entity, action: ActionCommand): number {
    const { guard, moves } = this.#duel;
    if (action !== "attack") return 0;
    return guard.posture(fighter) === "parrying"
      ? guard.left(fighter)
      : moves.feintOrShove.remaining(fighter);
  }

  #attempt(fighter: Entity, again = false): void {
    const duel = this.#duel;
    const action = this.#buffered.deed.get(fighter);
    const result = START_MOVE[action](duel, fighter);
    // Do not report a retried parry as too late, since it was asked for in time.
    if (result === "done" || (again && result === "too late")) return;
    if (result !== "not yet") this.#refuse(fighter, result);
    else if (duel.world.tick < this.#buffered.until[fighter]) this.#retry.start(fighter, 1);
    else if (action === "parry" && duel.stance(fighter) === "winding") this.#refuse(fighter, "mid-swing");
  }

  #nextTarget(fighter: Entity): void {
    const duel = this.#duel;
    const [choices, now] = [targetChoices(duel, fighter), targetOf(duel, fighter)];
    const next = choices[(choices.indexOf(now) + 1) % choices.length];
    if (next && next !== now) duel.roster.chosenTarget[fighter] = next;
    else this.#refuse(fighter, "one target");
  }

  #swapToNext(fighter: Entity): void {
    const { gear } = this.#duel.combat;
    const carried = gear.carried(fighter);
    const from = carried.indexOf(gear.wanted(fighter) || gear.held(fighter));
    if (carried.length < 2) this.#refuse(fighter, "one weapon");
    else this.#swap(fighter, carried[(from + 1) % carried.length]);
  }

  /** It is refused during a feint, which needs the blade until it ends. */
  #swap(fighter: Entity, item: Entity): void {
    const { combat, moves } = this.#duel;
    if (moves.feinting(fighter)) this.#refuse(fighter, "mid-swing");
    else combat.gear.swap(fighter, item);
  }

  /** Picks up what is underfoot, or else lights the keg or cannon at hand. */
  #take(fighter: Entity): void {
    const duel = this.#duel;
    const [loot, props, { movement }] = [this.#loot, this.#props, duel];
    const item = loot.at(movement.position(fighter));
    const prop = props.beside(movement.position(fighter));
    if (!item && !prop) this.#refuse(fighter, "nothing here");
    else if (loot.isRum(item)) loot.drink(fighter, item);
    else if (!duel.free(fighter)) return;
    else if (item) loot.take(fighter, item);
    else duel.world.use(explosionsPlugin).strike(prop, fighter);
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
