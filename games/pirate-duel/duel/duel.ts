import {
  Combat,
  distance,
  type Entity,
  Movement,
  type Point,
  type System,
  type Weapon,
  World,
} from "keelson";
import type { Deck } from "./deck.ts";
import { Endings } from "./endings.ts";
import { Guard, type Posture } from "./guard.ts";
import { Loot } from "./loot.ts";
import { Orders } from "./orders.ts";
import { fighterOf, type Pirate } from "./pirate.ts";
import type { DuelWorld } from "./protocol.ts";

/** Ticks for a straight step with no armour: six cells a second. */
const STEP_TICKS = 10;
/** Two fighters with four weapons each, and what lies on the deck. */
const CAPACITY = 15;

/** How much longer a step takes at this armour class, in per cent. */
export function burden(ac: number): number {
  return 5 * (9 - ac);
}

/** What a fighter is doing, as anyone can see. */
export type Stance = Posture | "winding" | "aiming" | "swapping" | "fleeing" | "yielding";

/** Two fighters on a deck. It is the referee: the parts each keep one rule. */
export class Duel {
  readonly world: DuelWorld;
  readonly deck: Deck;
  readonly player: Entity;
  readonly captain: Entity;
  readonly combat: Combat;
  readonly movement: Movement;
  readonly guard: Guard;
  readonly endings: Endings;
  readonly loot: Loot;
  readonly orders: Orders;
  readonly #pirates: readonly [Pirate, Pirate];

  constructor(seed: string, deck: Deck, player: Pirate, captain: Pirate) {
    const world: DuelWorld = new World(seed, CAPACITY);
    this.world = world;
    this.deck = deck;
    this.#pirates = [player, captain];
    this.player = world.spawn();
    this.captain = world.spawn();
    this.combat = new Combat(world, {
      allows: (attacker, target, weapon) => this.#allows(attacker, target, weapon),
      wounded: (target) => this.endings.flight.cancel(target),
    });
    this.movement = new Movement(world, deck.map, {
      pace: (fighter) => (this.rooted(fighter) ? 0 : this.pace(fighter)),
      stepped: (fighter, to) => this.#stepped(fighter, to),
    });
    for (const side of ["player", "captain"] as const) {
      this.combat.enlist(this[side], fighterOf(this.pirate(this[side])));
      this.movement.place(this[side], deck.marked(side)[0]);
    }
    this.guard = new Guard(world, [this.player, this.captain]);
    this.endings = new Endings(world, this.combat, [this.player, this.captain]);
    this.loot = new Loot(world, this.combat, deck);
    this.orders = new Orders(this);
  }

  /** Fixes the order of a tick. `think` gives the captain's orders, and `talk` has its say on the result. */
  begin(think: System, talk: System): this {
    const { world, combat, guard, orders, movement, endings } = this;
    world.schedule(combat.gear.system, guard.system); // what comes ready
    world.schedule(orders.system, think); // what both fighters decide
    world.schedule(movement.system, combat.system); // steps first, so a last-moment dodge counts
    world.schedule(endings.system, talk, endings.curtain);
    return this;
  }

  /** The fighter as they came aboard. */
  pirate(fighter: Entity): Pirate {
    return this.#pirates[fighter === this.player ? 0 : 1];
  }

  opponent(fighter: Entity): Entity {
    return fighter === this.player ? this.captain : this.player;
  }

  weapon(fighter: Entity): Weapon {
    return this.combat.gear.wielded(fighter);
  }

  loaded(fighter: Entity): boolean {
    return this.combat.gear.loaded(this.combat.gear.held(fighter));
  }

  /** Hit points left, in per cent. */
  health(fighter: Entity): number {
    return Math.ceil((100 * this.combat.stats.hp[fighter]) / this.combat.stats.maxHp[fighter]);
  }

  /** Near enough to death that the screen and the captain remark on it. */
  dying(fighter: Entity): boolean {
    return this.health(fighter) <= 34;
  }

  /** Whether the fighters can see each other. */
  inSight(): boolean {
    return this.deck.sees(this.movement.position(this.player), this.movement.position(this.captain));
  }

  stance(fighter: Entity): Stance {
    if (this.endings.surrender.running(fighter)) return "yielding";
    if (this.combat.windingUp(fighter)) return this.weapon(fighter).kind === "gun" ? "aiming" : "winding";
    const posture = this.guard.posture(fighter);
    if (posture !== "ready") return posture;
    if (this.endings.flight.running(fighter)) return "fleeing";
    return this.combat.gear.swapLeft(fighter) > 0 ? "swapping" : "ready";
  }

  /** Ticks until the stance ends. */
  stanceLeft(fighter: Entity): number {
    const { endings, combat, guard } = this;
    return (
      endings.surrender.remaining(fighter) ||
      combat.windUpLeft(fighter) ||
      guard.left(fighter) ||
      endings.flight.remaining(fighter) ||
      combat.gear.swapLeft(fighter)
    );
  }

  /** Whether the stance keeps a fighter's feet still. */
  rooted(fighter: Entity): boolean {
    const stance = this.stance(fighter);
    return stance !== "ready" && stance !== "recovering" && stance !== "swapping" && stance !== "fleeing";
  }

  /** Ticks for a straight step: more in armour, and double while reloading. */
  pace(fighter: Entity): number {
    const percent = 100 + burden(this.combat.armor.ac[fighter]);
    const reloading = !this.loaded(fighter) && this.combat.gear.swapLeft(fighter) === 0;
    return Math.round((STEP_TICKS * percent) / 100) * (reloading ? 2 : 1);
  }

  #allows(attacker: Entity, target: Entity, weapon: Weapon): boolean {
    const from = this.movement.position(attacker);
    const to = this.movement.position(target);
    const parries = this.guard.posture(target) === "parrying" && this.orders.hasBladeReady(target);
    let by: "parry" | "cover" | "reach";
    if (!this.deck.threatens(from, to, weapon.reach))
      by = distance(from, to) > weapon.reach ? "reach" : "cover";
    else if (weapon.kind === "blade" && parries) by = "parry";
    else return true;
    if (by === "parry") this.guard.turn(target, attacker);
    const item = this.combat.gear.held(attacker);
    this.world.emit({ type: "foiled", attacker, weapon: weapon.name, item, kind: weapon.kind, by });
    return false;
  }

  #stepped(fighter: Entity, to: Point): void {
    this.endings.flight.cancel(fighter);
    const spot = this.loot.at(to);
    if (spot?.rum) this.loot.drink(fighter, spot);
  }
}
