import { Combat, distance, type Entity, Movement, type Point, type Weapon } from "keelson";
import { WEAPONS } from "../content/weapons.ts";
import type { Deck } from "./deck.ts";
import { Endings } from "./parts/endings.ts";
import { Gambits } from "./parts/gambits.ts";
import { CUE_TICKS, Guard, type Posture } from "./parts/guard.ts";
import { Loot } from "./parts/loot.ts";
import { Roster } from "./parts/roster.ts";
import { stepTicks } from "./pirate.ts";
import type { DuelWorld } from "./protocol.ts";

/** What a fighter is doing, as anyone can see. So a feint is `winding`, like the blow that it mimics. */
export type Stance = Posture | "winding" | "aiming" | "shoving" | "swapping" | "fleeing" | "yielding";

/** What a fighter's wind-up tells a foe: that a blow is coming, or that a parry raised now will meet it. */
export type Cue = "none" | "early" | "now";

/**
 * Teams of fighters on a deck. The parts each keep one rule, and this answers what takes several of them.
 * It holds no state: that is all in the world.
 */
export class Duel {
  readonly world: DuelWorld;
  readonly deck: Deck;
  readonly roster: Roster;
  readonly combat: Combat;
  readonly movement: Movement;
  readonly guard: Guard;
  readonly gambits: Gambits;
  readonly endings: Endings;
  readonly loot: Loot;

  /** `land` is asked as a wind-up ends, and says whether the attack is rolled. */
  constructor(
    world: DuelWorld,
    deck: Deck,
    land: (duel: Duel, attacker: Entity, target: Entity, weapon: Weapon) => boolean,
  ) {
    this.world = world;
    this.deck = deck;
    this.roster = new Roster(world);
    this.combat = new Combat(world, {
      allows: (attacker, target, weapon) => land(this, attacker, target, weapon),
      wounded: (target) => this.endings.flight.cancel(target),
      slain: (target) => this.endings.die(target),
    });
    this.combat.gear.declare(WEAPONS);
    this.movement = new Movement(world, deck.map, {
      pace: (fighter) => (this.free(fighter) ? this.pace(fighter) : 0),
      stepped: (fighter, to) => this.#stepped(fighter, to),
    });
    this.guard = new Guard(world);
    this.gambits = new Gambits(world);
    this.endings = new Endings(world, this.roster, this.combat, this.movement);
    this.loot = new Loot(world, this.combat, this.movement);
  }

  /** Whom an attack would go for: the chosen foe if in sight, or the nearest in sight, or the nearest. */
  target(fighter: Entity): Entity {
    const { roster, movement, deck } = this;
    const here = movement.position(fighter);
    let best = 0;
    let lowest = Infinity;
    for (const other of roster.standing()) {
      if (!roster.foes(fighter, other)) continue;
      const there = movement.position(other);
      const seen = deck.sees(here, there);
      if (seen && other === roster.sailors.target[fighter]) return other;
      const remoteness = distance(here, there) + (seen ? 0 : deck.map.width + deck.map.height);
      if (remoteness >= lowest) continue;
      best = other;
      lowest = remoteness;
    }
    return best;
  }

  /** Whom a fighter is seen to be up against: their target, or with none left a beaten foe, or themselves. */
  opponent(fighter: Entity): Entity {
    const beaten = (): Entity | undefined =>
      this.roster.everyone().find((other) => this.roster.foes(fighter, other));
    return this.target(fighter) || (beaten() ?? fighter);
  }

  sees(fighter: Entity, other: Entity): boolean {
    return this.deck.sees(this.movement.position(fighter), this.movement.position(other));
  }

  /** Whether something of this reach, used by `fighter` now, would touch `other`. */
  reaches(fighter: Entity, other: Entity, reach: number): boolean {
    return this.deck.threatens(this.movement.position(fighter), this.movement.position(other), reach);
  }

  weapon(fighter: Entity): Weapon {
    return this.combat.gear.wielded(fighter);
  }

  loaded(fighter: Entity): boolean {
    return this.combat.gear.loaded(this.combat.gear.held(fighter));
  }

  hasBladeReady(fighter: Entity): boolean {
    return this.weapon(fighter).kind === "blade" && this.combat.gear.drawn(fighter);
  }

  /** Hit points left, in per cent. */
  health(fighter: Entity): number {
    return Math.ceil((100 * this.combat.stats.hp[fighter]) / this.combat.stats.maxHp[fighter]);
  }

  /** Near enough to death that the screen and the captain remark on it. */
  dying(fighter: Entity): boolean {
    return this.health(fighter) <= 34;
  }

  stance(fighter: Entity): Stance {
    if (this.endings.surrender.running(fighter)) return "yielding";
    if (this.combat.windingUp(fighter)) return this.weapon(fighter).kind === "gun" ? "aiming" : "winding";
    if (this.gambits.trick.running(fighter))
      return this.gambits.move(fighter) === "feint" ? "winding" : "shoving";
    const posture = this.guard.posture(fighter);
    if (posture !== "ready") return posture;
    if (this.endings.flight.running(fighter)) return "fleeing";
    return this.combat.gear.swapLeft(fighter) > 0 ? "swapping" : "ready";
  }

  /** Ticks until the stance ends. */
  stanceLeft(fighter: Entity): number {
    const { endings, combat, gambits, guard } = this;
    return (
      endings.surrender.remaining(fighter) ||
      combat.windUpLeft(fighter) ||
      gambits.trick.remaining(fighter) ||
      guard.left(fighter) ||
      endings.flight.remaining(fighter) ||
      combat.gear.swapLeft(fighter)
    );
  }

  cue(fighter: Entity): Cue {
    if (this.stance(fighter) !== "winding") return "none";
    return this.stanceLeft(fighter) <= CUE_TICKS ? "now" : "early";
  }

  /** Whether hands and feet are free for something new. */
  free(fighter: Entity): boolean {
    const stance = this.stance(fighter);
    return stance === "ready" || stance === "fleeing" || stance === "swapping";
  }

  canAttack(fighter: Entity): boolean {
    return this.combat.canAttack(fighter) && this.free(fighter);
  }

  /** Ticks for a straight step: more in armour, and double while reloading. */
  pace(fighter: Entity): number {
    const reloading = !this.loaded(fighter) && this.combat.gear.swapLeft(fighter) === 0;
    return stepTicks(this.combat.armor.ac[fighter]) * (reloading ? 2 : 1);
  }

  #stepped(fighter: Entity, to: Point): void {
    this.endings.flight.cancel(fighter);
    const item = this.loot.at(to);
    if (this.loot.isRum(item)) this.loot.drink(fighter, item);
  }
}
