import { Combat, distance, type Entity, Movement, type Point, type Weapon } from "keelson";
import { WEAPONS } from "../content/weapons.ts";
import { Charms } from "../trinkets/wearing.ts";
import type { Deck } from "./deck.ts";
import { Endings } from "./endings.ts";
import type { DuelWorld } from "./events.ts";
import { Gambits } from "./fencing/moves-in-progress.ts";
import { CUE_TICKS, Guard, type Posture } from "./guard.ts";
import { Dangers } from "./hazards/dangers.ts";
import { Flames } from "./hazards/fire.ts";
import { Props } from "./hazards/props.ts";
import { Loot } from "./loot.ts";
import { stepTicks } from "./pirate.ts";
import { Roster } from "./roster.ts";

/** What a fighter is doing, as anyone can see. So a feint is `winding`, like the blow that it mimics, unless a trinket calls it out. */
export type Stance =
  Posture | "winding" | "feinting" | "aiming" | "shoving" | "swapping" | "fleeing" | "yielding";

/** What a fighter's wind-up tells a foe: that a blow is coming, or that a parry raised now will meet it. */
export type Cue = "none" | "early" | "now";

/** By night anyone this close is seen. */
export const DARK_SIGHT = 3;
/** Further than any deck is long. */
const FAR = 1000;

/** The rules that the engine's parts ask for as things happen. */
export interface Rulings {
  /** Asked as a wind-up ends: whether the attack is rolled. */
  land(duel: Duel, attacker: Entity, target: Entity, weapon: Weapon): boolean;
  /** `attacker` is 0 for a hazard. */
  wounded(duel: Duel, target: Entity, attacker: Entity): void;
  stepped(duel: Duel, fighter: Entity, to: Point): void;
  /** True if that did something. */
  bumped(duel: Duel, fighter: Entity, cell: Point, occupant: Entity): boolean;
}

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
  readonly charms: Charms;
  readonly props: Props;
  readonly flames: Flames;
  readonly dangers: Dangers;

  constructor(world: DuelWorld, deck: Deck, rulings: Rulings) {
    this.world = world;
    this.deck = deck;
    this.roster = new Roster(world);
    this.combat = new Combat(world, {
      allows: (attacker, target, weapon) => rulings.land(this, attacker, target, weapon),
      wounded: (target, attacker) => rulings.wounded(this, target, attacker),
      slain: (target) => this.endings.die(target),
    });
    this.combat.gear.declare(WEAPONS);
    this.movement = new Movement(world, deck.map, {
      pace: (fighter) => (this.#canWalk(fighter) ? this.pace(fighter) : 0),
      stepped: (fighter, to) => rulings.stepped(this, fighter, to),
      bumped: (fighter, cell, occupant) => occupant !== 0 && rulings.bumped(this, fighter, cell, occupant),
    });
    this.guard = new Guard(world, this.roster);
    this.gambits = new Gambits(world);
    this.charms = new Charms(world, this.roster);
    this.endings = new Endings(world, this.roster, this.combat, this.movement);
    this.loot = new Loot(world, this.combat, this.movement);
    this.props = new Props(world, deck, this.movement);
    this.flames = new Flames(world, this.movement);
    this.dangers = new Dangers(deck, this.movement, this.props, this.flames);
    world.onRestore(() => this.dangers.forget());
  }

  /** The foe that a move would go for. */
  foe(fighter: Entity): Entity {
    let best = 0;
    let lowest = Infinity;
    for (const other of this.roster.standing()) {
      if (!this.roster.foes(fighter, other)) continue;
      const apart = distance(this.movement.position(fighter), this.movement.position(other));
      const rank = FAR * this.#precedence(fighter, other, apart) + apart;
      if (rank >= lowest) continue;
      best = other;
      lowest = rank;
    }
    return best;
  }

  /** The lowest comes first, and among equals the nearest. */
  #precedence(fighter: Entity, foe: Entity, apart: number): number {
    const chosen = foe === this.roster.sailors.target[fighter];
    if (!this.sees(fighter, foe)) return 6;
    if (apart > this.weapon(fighter).reach) return chosen ? 4 : 5;
    if (chosen) return 0;
    if (this.offBalance(foe)) return 1;
    return foe === this.gambits.assailant(fighter) ? 2 : 3;
  }

  /** Whom a fighter is seen to be up against: their foe, or with none left a beaten one, or themselves. */
  opponent(fighter: Entity): Entity {
    const beaten = (): Entity | undefined =>
      this.roster.everyone().find((other) => this.roster.foes(fighter, other));
    return this.foe(fighter) || (beaten() ?? fighter);
  }

  /** Smoke and the dark hide anyone but a gunner who is aiming, or a blade raised at `fighter`: nobody is struck unwarned. */
  sees(fighter: Entity, other: Entity): boolean {
    const { deck, flames, roster, movement } = this;
    const eye = movement.position(fighter);
    const cell = movement.position(other);
    if (!deck.sees(eye, cell)) return false;
    const veiled = flames.veils(eye, cell) && !roster.knacks(fighter).fireproof;
    const dark = deck.night && distance(eye, cell) > DARK_SIGHT && !roster.knacks(fighter).owl;
    if (!veiled && !(dark && (roster.knacks(other).owl || !this.lit(cell)))) return true;
    const stance = this.stance(other);
    return stance === "aiming" || (stance === "winding" && this.gambits.target(other) === fighter);
  }

  /** Whether whoever stands on `cell` can be seen from afar. */
  lit(cell: Point): boolean {
    return this.deck.lit(cell) || this.flames.near(cell, DARK_SIGHT);
  }

  /** Whether something of this reach, used by `fighter` now, would touch `other`. */
  reaches(fighter: Entity, other: Entity, reach: number): boolean {
    const apart = distance(this.movement.position(fighter), this.movement.position(other));
    return apart <= reach && this.sees(fighter, other);
  }

  /** A crowd takes turns: `target` is not busy with another's move, nor left helpless by one. */
  hasTurn(fighter: Entity, target: Entity): boolean {
    const { gambits, roster } = this;
    const [assailant, quarry] = [gambits.assailant(target), gambits.target(target)];
    const helpless = this.offBalance(target);
    const beset = gambits.beset(target, roster.knacks(target).breath);
    if (beset && assailant !== fighter && roster.stands(assailant)) return false;
    return !helpless || assailant === fighter || quarry === fighter;
  }

  offBalance(fighter: Entity): boolean {
    return this.guard.reeling(fighter) || this.guard.posture(fighter) === "open";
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
    if (this.gambits.feinting(fighter)) return this.gambits.called(fighter) ? "feinting" : "winding";
    if (this.gambits.trick.running(fighter)) return "shoving";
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

  #canWalk(fighter: Entity): boolean {
    if (this.free(fighter)) return true;
    return this.offBalance(fighter) && this.guard.left(fighter) < (this.roster.knacks(fighter).nimble ?? 0);
  }

  canAttack(fighter: Entity): boolean {
    return this.combat.canAttack(fighter) && this.free(fighter);
  }

  /** Ticks for a straight step: more in armour, and double while reloading. */
  pace(fighter: Entity): number {
    const reloading = !this.loaded(fighter) && this.combat.gear.swapLeft(fighter) === 0;
    const stride = this.roster.knacks(fighter).stride ?? 0;
    return (
      Math.round((stepTicks(this.combat.armor.ac[fighter]) * (100 - stride)) / 100) * (reloading ? 2 : 1)
    );
  }
}
